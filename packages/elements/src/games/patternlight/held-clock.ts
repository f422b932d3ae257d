import { systemClock, type Clock } from '@orbit-arcade/game-kit';

/** Game time is rounded to milliseconds, so the clock stops this many short of a deadline. */
const MARGIN = 2;

/** Real time, which can be held back from the game's next deadline. The rules and the recording know nothing of the wait. */
export class HeldClock implements Clock {
  #lost = 0;
  #limit = Infinity;
  #next: { readonly wake: () => void; readonly at: number } | undefined;

  get isHeld(): boolean {
    return this.#limit < Infinity;
  }

  now(): number {
    return Math.min(systemClock.now() - this.#lost, this.#limit);
  }

  schedule(wake: () => void, delay: number): () => void {
    const next = (this.#next = { wake, at: this.now() + delay });
    const cancel = systemClock.schedule(() => this.isHeld || wake(), delay);
    return () => {
      cancel();
      if (this.#next === next) this.#next = undefined;
    };
  }

  hold(): void {
    if (this.#next && !this.isHeld) this.#limit = Math.max(this.now(), this.#next.at - MARGIN);
  }

  release(): void {
    if (!this.isHeld) return;
    this.#lost = systemClock.now() - this.now();
    this.#limit = Infinity;
    this.#next?.wake();
  }
}
