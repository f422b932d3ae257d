import { expect, test } from 'vitest';
import { pack, unpack } from '../src/links.js';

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
