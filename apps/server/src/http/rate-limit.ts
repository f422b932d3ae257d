/** A burst, and a steady rate a second. A whole school shares one address, so those allowances are far wider, and those without a key are for each route. */
const ALLOWANCES = {
  player: [120, 3],
  addressWithKey: [6000, 200],
  address: [1200, 20],
  doors: [6000, 400],
  joins: [2000, 5],
  rooms: [40, 1 / 60],
  misses: [300, 1 / 30],
} as const;

type Allowance = keyof typeof ALLOWANCES;
export type Bucket = readonly [Allowance, who: string];

const FORGET_EVERY = 60_000;

/** Token buckets, in this instance's memory alone, so no address is ever stored. */
export class RateLimiter {
  /** When each bucket will be full again. */
  readonly #fullAt = new Map<string, number>();
  readonly #scale: number;
  #forgotAt = 0;

  constructor(scale: number) {
    this.#scale = scale;
  }

  /**
   * Takes a token from every bucket and returns 0, or takes none and returns the seconds to wait.
   * So a flooding player, once refused, uses up nothing of their neighbours' allowance.
   */
  take(buckets: readonly Bucket[], now: number, { isOnlyLooking = false } = {}): number {
    if (now - this.#forgotAt > FORGET_EVERY) {
      this.#forgotAt = now;
      for (const [name, fullAt] of this.#fullAt) if (fullAt < now) this.#fullAt.delete(name);
    }
    const draws = buckets.map(([allowance, who]) => {
      const [burst, perSecond] = ALLOWANCES[allowance];
      const name = `${allowance} ${who}`;
      const fullAt = Math.max(now, this.#fullAt.get(name) ?? 0) + 1000 / perSecond / this.#scale;
      return { name, fullAt, wait: fullAt - now - (burst / perSecond) * 1000 };
    });
    const wait = Math.max(...draws.map((draw) => draw.wait));
    if (wait > 0) return Math.ceil(wait / 1000);
    if (!isOnlyLooking) for (const { name, fullAt } of draws) this.#fullAt.set(name, fullAt);
    return 0;
  }
}
