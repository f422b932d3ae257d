/** One clock for all of a device's tabs. It stands still until a test moves it, and leaves Node's timers alone. */
export function createClock(start) {
  const timers = new Map();
  let lastId = 0;
  const clock = { now: start };

  const soonest = () => [...timers].sort(([, a], [, b]) => a.at - b.at)[0];

  /** When the next timer is due. */
  clock.nextAt = () => soonest()?.[1].at ?? Infinity;

  /** Runs one timer that is due, and says whether there was one. */
  clock.runOne = () => {
    if (clock.nextAt() > clock.now) return false;
    const [id, timer] = soonest();
    if (timer.repeats) timer.at = clock.now + timer.delay;
    else timers.delete(id);
    timer.wake();
    return true;
  };

  /** The globals of a page that loads now. Its timers end with `signal`. */
  clock.globals = (signal) => {
    const loadedAt = clock.now;
    const set =
      (repeats) =>
      (wake, delay = 0) => {
        if (!signal.aborted) timers.set(++lastId, { at: clock.now + delay, delay, repeats, wake, signal });
        return lastId;
      };
    const clear = (id) => void timers.delete(id);
    signal.addEventListener('abort', () =>
      timers.forEach((timer, id) => timer.signal === signal && clear(id)),
    );
    return {
      setTimeout: set(false),
      setInterval: set(true),
      clearTimeout: clear,
      clearInterval: clear,
      requestAnimationFrame: (wake) => set(false)(wake),
      performance: { now: () => clock.now - loadedAt },
      Date: class extends Date {
        static now = () => clock.now;
        constructor(...given) {
          super(...(given.length > 0 ? given : [clock.now]));
        }
      },
    };
  };
  return clock;
}
