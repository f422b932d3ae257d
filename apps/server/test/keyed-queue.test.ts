import { expect, test } from 'vitest';
import { KeyedQueue } from '../src/http/keyed-queue.js';

test("one key's work is done in turn, another key's does not wait for it, and a long line is refused", async () => {
  const queues = new KeyedQueue();
  const done = [];
  let finish;
  const first = queues
    .run('busy', () => new Promise((_, fail) => (finish = fail)))
    .catch(() => done.push('first'));
  const waiting = Array.from({ length: 29 }, (_, place) => queues.run('busy', async () => done.push(place)));
  await expect(queues.run('busy', async () => done.push('too many'))).rejects.toMatchObject({
    reason: 'too-many-requests',
  });
  await queues.run('other', async () => done.push('other'));
  expect(done).toEqual(['other']);

  finish(new Error('The first one failed.'));
  await Promise.all([first, ...waiting]);
  expect(done.filter(Number.isInteger)).toEqual(waiting.map((_, place) => place));
  expect(await queues.run('busy', async () => 'again')).toBe('again');
});
