import type { Journal } from '@orbit-arcade/game-kit';
import type { Writing } from './alphabet.js';
import type { SpacemanOptions } from './options.js';
import type { OwnWord } from './own-words.js';

const LIVES = 5;

/** How one word went. */
export interface WordResult extends OwnWord {
  readonly result: 'won' | 'lost';
  /** The wrong letters, in the order tried. */
  readonly misses: readonly string[];
  readonly hints: number;
  /** In spelling: what was written, in order. */
  readonly attempts?: readonly string[];
}

/** The wrong attempts at a word, and the places in it that hints have uncovered. */
export interface Spelling {
  readonly wrong: readonly string[];
  readonly uncovered: readonly number[];
}

export interface Round {
  readonly options: SpacemanOptions;
  readonly seed: string;
  readonly writing: Writing;
  readonly keyboard: readonly string[];
  /** Counts from 1. */
  readonly round: number;
  readonly entry: OwnWord;
  /** The key that uncovers each character of the word, or `null` for one that always shows. */
  readonly keys: readonly (string | null)[];
  readonly guessed: readonly string[];
  readonly hints: number;
  /** Only a game of spelling has it. */
  readonly spelling?: Spelling;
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
  return LIVES - missesOf(state).length - state.hints - (state.spelling?.wrong.length ?? 0);
}

export function hiddenKeys({ guessed, keys }: Round): string[] {
  return [...new Set(keys)].filter((key): key is string => key !== null && !guessed.includes(key));
}

export function whyNoHint(state: Round): 'last-life' | 'last-letter' | null {
  if (livesLeft(state) <= 1) return 'last-life';
  const hidden = state.spelling ? state.keys.length - state.hints : hiddenKeys(state).length;
  return hidden <= 1 ? 'last-letter' : null;
}

/** The words that have been decided so far, in a game that need not be over. */
export function wordsPlayed(state: SpacemanState): WordResult[] {
  return state.results.flat();
}

/** Whether the player knew a word: they won it and, in spelling, at the first attempt and with no hint. */
export function isKnown({ result, attempts, hints }: WordResult): boolean {
  return result === 'won' && (!attempts || (attempts.length === 1 && hints === 0));
}
