import { streakUpTo } from '@orbit-arcade/game-kit';
import { isScore, type LocalStore } from '../storage/local-store.js';

/** How a day's first try stands: begun, quit, or its score. */
export type Result = 'started' | 'quit' | number;

interface Notes {
  /** When the try was last played. */
  readonly at?: number;
  /** It is kept, because practice replaces the saved game. */
  readonly story?: unknown;
}

function isResult(data: unknown): data is Result {
  return data === 'started' || data === 'quit' || isScore(data);
}

/** A player's first tries at one game's dailies, in one language. The site keeps its own in the same form. */
export class FirstTries {
  readonly #store: LocalStore;
  readonly #family: string;

  constructor(store: LocalStore, series: string) {
    this.#store = store;
    this.#family = `daily/${series}/`;
  }

  resultOn(date: string): Result | undefined {
    return this.#store.read(this.#family + date, isResult);
  }

  storyOn(date: string): string[] {
    const { story } = this.#notesOn(date);
    return Array.isArray(story) ? story.map(String) : [];
  }

  /** Whether a try is unfinished, and was played at this time or after. */
  isOpenSince(date: string, time: number): boolean {
    return this.resultOn(date) === 'started' && (this.#notesOn(date).at ?? 0) >= time;
  }

  /** A try that has ended is never changed. */
  record(date: string, result: Result, story?: readonly string[]): void {
    const isOpen = (this.resultOn(date) ?? 'started') === 'started';
    if (isOpen) this.#store.write(this.#family + date, result, { at: Date.now(), story });
  }

  /** Today's puzzle counts once it is over, and an earlier one if it was begun. */
  streakUpTo(today: string): number {
    return streakUpTo(today, (date) => {
      const result = this.resultOn(date);
      return result !== undefined && (date < today || result !== 'started');
    });
  }

  #notesOn(date: string): Notes {
    return Object(this.#store.notesOn(this.#family + date)) as Notes;
  }
}
