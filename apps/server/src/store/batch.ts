import { setImmediate as nextTurn } from 'node:timers/promises';

const BIGGEST_BATCH = 64;

/** Gathers calls that arrive together, or while the last batch is being done, and does them as one. */
export function batched<Item, Answer>(
  work: (items: Item[]) => Promise<(item: Item) => Answer>,
): (item: Item) => Promise<Answer> {
  const queue: { item: Item; resolve: (answer: Answer) => void; reject: (error: unknown) => void }[] = [];
  let isWorking = false;

  async function drain(): Promise<void> {
    isWorking = true;
    while (queue.length > 0) {
      await nextTurn();
      const batch = queue.splice(0, BIGGEST_BATCH);
      try {
        const answerFor = await work(batch.map(({ item }) => item));
        for (const { item, resolve } of batch) resolve(answerFor(item));
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    isWorking = false;
  }

  return (item) =>
    new Promise((resolve, reject) => {
      queue.push({ item, resolve, reject });
      if (!isWorking) void drain();
    });
}
