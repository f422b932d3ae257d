import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Lanes } from '../src/http/semaphore.js';

test('no more jobs run than there are lanes, the rest follow in order, and a failure frees its lane', async () => {
  const lanes = new Lanes(2);
  const begun = [];
  const endings = [];
  const jobs = [0, 1, 2, 3].map((job) =>
    lanes.run(() => {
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
  expect(await Promise.all([lanes.run(async () => 'a'), lanes.run(async () => 'b')])).toEqual(['a', 'b']);
});
