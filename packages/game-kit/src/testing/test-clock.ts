import type { Clock } from '../clock.js';

/** A clock that moves only when told to. */
export interface TestClock extends Clock {
  /** Moves time on, firing each timer when it is due. */
  advance(milliseconds: number): void;
  /** Moves time on and fires no timer, as a frozen page does. */
  freeze(milliseconds: number): void;
}

/** A test clock that reads zero. */
export function createTestClock(): TestClock {
  const timers = new Set<{ due: number; wake: () => void }>();
  let now = 0;
  return {
    now: () => now,
    schedule(wake, delay) {
      const timer = { due: now + delay, wake };
      timers.add(timer);
      return () => void timers.delete(timer);
    },
    advance(milliseconds) {
      const end = now + milliseconds;
      for (;;) {
        const [next] = [...timers].sort((a, b) => a.due - b.due);
        if (!next || next.due > end) break;
        timers.delete(next);
        now = Math.max(now, next.due);
        next.wake();
      }
      now = end;
    },
    freeze(milliseconds) {
      now += milliseconds;
    },
  };
}
