import { setImmediate as nextTurn } from 'node:timers/promises';

/** Long work goes on for this many milliseconds at a time, so that other requests get their turns. */
const SLICE_TIME = 2;
const ITEMS_A_LOOK = 16;

/** Makes a function for a long loop to await at each step. It waits only when a slice of time is used up. */
export function inSlices(): () => Promise<void> {
  let start = performance.now();
  return async () => {
    if (performance.now() - start < SLICE_TIME) return;
    await nextTurn();
    start = performance.now();
  };
}

/** Does something with each of many items, and lets other requests have their turns meanwhile. */
export async function forEachInSlices<Item>(
  items: Iterable<Item>,
  work: (item: Item) => unknown,
): Promise<void> {
  const yieldToEventLoop = inSlices();
  let count = 0;
  for (const item of items) {
    work(item);
    if (++count % ITEMS_A_LOOK === 0) await yieldToEventLoop();
  }
}
