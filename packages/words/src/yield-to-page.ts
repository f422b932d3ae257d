declare const scheduler: { yield?: () => Promise<void> } | undefined;
declare const setImmediate: ((next: (value: unknown) => void) => unknown) | undefined;

/** Awaiting this lets a page, or a server, respond in the middle of long work, where there is a way to. */
export function yieldToPage(): unknown {
  if (typeof setImmediate === 'function') return new Promise((next) => setImmediate(next));
  return typeof scheduler === 'object' && scheduler.yield?.();
}
