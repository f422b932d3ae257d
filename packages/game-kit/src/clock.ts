/** Where `Play` gets its time. */
export interface Clock {
  /** Milliseconds since any fixed moment. */
  now(): number;
  /** Calls `wake` once after `delay` milliseconds, and returns a way to cancel that. */
  schedule(wake: () => void, delay: number): () => void;
}

// Browsers, workers and Node all have these. Declaring them here keeps their types out of the cores.
declare const performance: { now(): number };
declare function setTimeout(wake: () => void, delay: number): unknown;
declare function clearTimeout(timer: unknown): void;

/** Real time, which `Play` uses unless it is given another clock. */
export const systemClock: Clock = {
  now: () => performance.now(),
  schedule(wake, delay) {
    const timer = setTimeout(wake, delay);
    return () => clearTimeout(timer);
  },
};
