/** A screen reader is told when this many seconds are left. */
const WARNINGS = [60, 10];

interface Timed {
  /** Milliseconds, or `null` if no clock is running. */
  readonly timeLeft: () => number | null;
  readonly onSecond: () => void;
  readonly onWarning: (seconds: number) => void;
}

/** Wakes as each second of a timed game passes. */
export class Countdown {
  readonly #timed: Timed;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(timed: Timed) {
    this.#timed = timed;
  }

  /** Call it whenever the clock may have started, stopped or been set. */
  follow(): void {
    clearTimeout(this.#timer);
    const left = this.#timed.timeLeft();
    if (left) this.#timer = setTimeout(() => this.#wake(left), left % 1000 || 1000);
  }

  #wake(leftBefore: number): void {
    const seconds = Math.ceil((this.#timed.timeLeft() ?? 0) / 1000);
    if (WARNINGS.includes(seconds) && seconds < leftBefore / 1000) this.#timed.onWarning(seconds);
    this.#timed.onSecond();
    this.follow();
  }
}
