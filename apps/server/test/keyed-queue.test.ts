import { expect, test } from 'vitest';
import { Turns } from '../src/http/keyed-queue.js';

test("one key's work is done in turn, another key's does not wait for it, and a long line is refused", async () => {
  const turns = new Turns();
  const done = [];
  let finish;
  const first = turns
    .take('busy', () => new Promise((_, fail) => (finish = fail)))
    .catch(() => done.push('first'));
  const waiting = Array.from({ length: 29 }, (_, place) => turns.take('busy', async () => done.push(place)));
  await expect(turns.take('busy', async () => done.push('too many'))).rejects.toMatchObject({ status: 429 });
  await turns.take('other', async () => done.push('other'));
  expect(done).toEqual(['other']);

  finish(new Error('The first one failed.'));
  await Promise.all([first, ...waiting]);
  expect(done.filter(Number.isInteger)).toEqual(waiting.map((_, place) => place));
  expect(await turns.take('busy', async () => 'again')).toBe('again');
});
