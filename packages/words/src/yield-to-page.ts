declare const scheduler: { yield?: () => Promise<void> } | undefined;

/** Awaiting this lets a page respond in the middle of long work, where the browser has a way to. */
export function yieldToPage(): unknown {
  return typeof scheduler === 'object' && scheduler.yield?.();
}
