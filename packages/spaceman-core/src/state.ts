import type { Journal } from '@orbit-arcade/game-kit';
import type { SpacemanOptions } from './options.js';
import type { OwnWord } from './own-words.js';

const LIVES = 5;

/** How one word went. */
export interface WordResult extends OwnWord {
  readonly result: 'won' | 'lost';
  /** The wrong letters, in the order tried. */
  readonly misses: readonly string[];
  readonly hints: number;
}

export interface Round {
  readonly options: SpacemanOptions;
  readonly seed: string;
  readonly keyboard: readonly string[];
  /** Counts from 1. */
  readonly round: number;
  readonly entry: OwnWord;
  /** The key that uncovers each character of the word, or `null` for one that always shows. */
  readonly keys: readonly (string | null)[];
  readonly guessed: readonly string[];
  readonly hints: number;
  readonly score: number;
  readonly results: Journal<WordResult>;
}

export type Guessing = Round & { readonly phase: 'guessing'; readonly endsAt: number | null };

/** Plain JSON. Its fields hold the answer and are not part of the interface: read `view`. */
export type SpacemanState =
  Guessing | (Round & { readonly phase: 'decided' }) | (Round & { readonly phase: 'over' });

export function missesOf({ guessed, keys }: Round): string[] {
  return guessed.filter((letter) => !keys.includes(letter));
}

export function livesLeft(state: Round): number {
  return LIVES - missesOf(state).length - state.hints;
}

export function hiddenKeys({ guessed, keys }: Round): string[] {
  return [...new Set(keys)].filter((key): key is string => key !== null && !guessed.includes(key));
}

export function whyNoHint(state: Round): 'last-life' | 'last-letter' | null {
  if (livesLeft(state) <= 1) return 'last-life';
  return hiddenKeys(state).length <= 1 ? 'last-letter' : null;
}
