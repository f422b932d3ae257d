import { expect, test } from 'vitest';
import { readFragment } from '../../../lib/fragment.js';
import { pack, unpack } from '../packing.js';

test('a packed value comes back whole, also with a full stop after it', async () => {
  const value = { words: ['élève', 'λόγος', '🚀'] };
  expect([await unpack(await pack(value)), await unpack(`${await pack(value)}.`)]).toEqual([value, value]);
});

test('a link that is cut off or changed anywhere is called damaged, or still means the same', async () => {
  const value = { words: ['comet', 'nebula'] };
  const packed = await pack(value);
  for (let place = 2; place < packed.length; place++) {
    await expect(unpack(packed.slice(0, place))).rejects.toThrow(/damaged/);
    const changed = packed.slice(0, place) + (packed[place] === 'A' ? 'B' : 'A') + packed.slice(place + 1);
    expect(await unpack(changed).catch(({ message }) => (/damaged/.test(message) ? value : message))).toEqual(
      value,
    );
  }
});

test('a link that is too long, packed or unpacked, or from a newer version, says so', async () => {
  await expect(unpack(`1.${'A'.repeat(200_000)}`)).rejects.toThrow(/too long/);
  await expect(unpack(await pack('a'.repeat(5e6)))).rejects.toThrow(/too long/);
  await expect(unpack('2.AAAA')).rejects.toThrow(/newer version/);
});

test.each(['.', '...', ').', '!', ',', '%22', '%3E', '*', '%E2%80%A6', '%20see%20you'])(
  'every kind of link is read the same with %s after it',
  (tail) => {
    for (const fragment of [
      '#daily',
      '#daily=2027-01-01',
      '#room=0a1b',
      '#replay=0a1b.KEY',
      '#own=1.eJ-_',
      '#',
    ])
      expect(readFragment(fragment + tail)).toEqual(readFragment(fragment));
  },
);

test('a link whose last underscore was cut off, or whose underscores were escaped, still opens', async () => {
  let count = 0;
  while (!(await pack({ count })).endsWith('_')) count++;
  const packed = await pack({ count });
  for (const mangled of [packed.slice(0, -1), packed.replaceAll('_', '%5C_')])
    expect(await unpack(readFragment(`#own=${mangled}`).value)).toEqual({ count });
});
