import type { Journal } from '@orbit-arcade/game-kit';
import type { Writing } from './alphabet.js';
import type { SpacemanOptions } from './options.js';
import type { OwnWord } from './own-words.js';
import { markedPlaces } from './spelling.js';

/** The wrong guesses, wrong spellings and hints that lose a word. */
export const LIVES = 5;

/** How one word went. */
export interface WordResult extends OwnWord {
  readonly result: 'won' | 'lost';
  /** The wrong letters, in the order tried. */
  readonly misses: readonly string[];
  readonly hints: number;
  /** In spelling: what was written, in order. */
  readonly attempts?: readonly string[];
  /** In spelling: the word was on show, when it should have been heard or clued. */
  readonly wasShown?: true;
  /** In guessing: it took a hint, and so is not known. Editions before `en-3`, `es-2` and `fr-2` forgive that. */
  readonly wasHinted?: true;
  /** In a test: it was answered or passed on before its time ran out. */
  readonly wasHandedIn?: true;
}

/** The wrong attempts at a word, and the places in it that are uncovered. */
export interface Spelling {
  readonly wrong: readonly string[];
  readonly uncovered: readonly number[];
  /** Whether it is shown in place of its cue, for want of a voice or a clue. */
  readonly isShown?: boolean;
  /** Whether it is lost, and waits to be copied. */
  readonly isCopying?: boolean;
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
  /** Whether the player has asked for the topic. */
  readonly isTopicTold?: boolean | undefined;
  readonly score: number;
  readonly results: Journal<WordResult>;
}

export type Guessing = Round & { readonly phase: 'guessing'; readonly endsAt: number | null };

/** Plain JSON. Its fields hold the answer and are not part of the interface: read `view`. */
export type SpacemanState =
  Guessing | (Round & { readonly phase: 'decided' }) | (Round & { readonly phase: 'over' });

function missesOf({ guessed, keys }: Round): string[] {
  return guessed.filter((letter) => !keys.includes(letter));
}

export function livesLeft(state: Round): number {
  return LIVES - missesOf(state).length - state.hints - (state.spelling?.wrong.length ?? 0);
}

export function hiddenKeys({ guessed, keys }: Round): string[] {
  return [...new Set(keys)].filter((key): key is string => key !== null && !guessed.includes(key));
}

export function hiddenPlaces({ entry, writing }: Round, { uncovered }: Spelling): number[] {
  return markedPlaces(entry.word, writing).filter((place) => !uncovered.includes(place));
}

export function whyNoHint(state: Round): 'wrong-task' | 'last-life' | 'last-letter' | null {
  if (state.options.task === 'test' || state.spelling?.isCopying) return 'wrong-task';
  if (livesLeft(state) <= 1) return 'last-life';
  const hidden = state.spelling ? hiddenPlaces(state, state.spelling) : hiddenKeys(state);
  return hidden.length <= 1 ? 'last-letter' : null;
}

/** The words that have been decided so far, in a game that need not be over. */
export function wordsPlayed(state: SpacemanState): WordResult[] {
  return state.results.flat();
}

/** What is kept of the word that is being played, once it is decided. `last` is an attempt that is not among its wrong ones. */
export function resultOf(state: Round, result: WordResult['result'], last?: string): WordResult {
  const { entry, hints, spelling, writing } = state;
  return {
    ...entry,
    result,
    misses: missesOf(state),
    hints,
    ...(spelling && { attempts: spelling.wrong.concat(last ?? []) }),
    ...(spelling?.isShown && { wasShown: true }),
    ...(!spelling && hints > 0 && writing.rules >= 3 && { wasHinted: true }),
  };
}
