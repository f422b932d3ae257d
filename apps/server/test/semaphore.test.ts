import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Semaphore } from '../src/http/semaphore.js';

test('no more jobs run than it allows, the rest follow in order, and a failure frees its place', async () => {
  const semaphore = new Semaphore(2);
  const begun = [];
  const endings = [];
  const jobs = [0, 1, 2, 3].map((job) =>
    semaphore.run(() => {
      begun.push(job);
      return new Promise((done, fail) => endings.push({ done, fail }));
    }),
  );
  const settled = Promise.allSettled(jobs);
  await nextTurn();
  expect(begun).toEqual([0, 1]);

  endings[1].fail(new Error('It failed.'));
  await nextTurn();
  expect(begun).toEqual([0, 1, 2]);

  endings[0].done();
  await nextTurn();
  for (const { done } of endings) done();
  expect((await settled).map(({ status }) => status)).toEqual([
    'fulfilled',
    'rejected',
    'fulfilled',
    'fulfilled',
  ]);
  expect(await Promise.all([semaphore.run(async () => 'a'), semaphore.run(async () => 'b')])).toEqual([
    'a',
    'b',
  ]);
});
