import type { Journal } from '@orbit-arcade/game-kit';
import type { WordfinderOptions } from './options.js';

export const SHORTEST_WORD = 4;
export const WORDS_A_RACK = 10;

/** One of the words to find, when the goal is all of them. */
export interface Slot {
  readonly word: string;
  /** How many of its letters, from the first, hints have uncovered. */
  readonly hints: number;
}

export interface Rack {
  /** The rack's place in the seed's deck. Racks with too few words are passed over. */
  readonly turn: number;
  readonly letters: string;
  readonly found: readonly string[];
}

interface Table {
  readonly options: WordfinderOptions;
  readonly seed: string;
  readonly rack: Rack;
  readonly earlier: Journal<Rack>;
  /** Empty unless the goal is `all`. */
  readonly slots: readonly Slot[];
  readonly rackCount: number;
  readonly score: number;
  readonly wordCount: number;
}

/** Plain JSON. Its fields are not part of the interface: read `view`. */
export type WordfinderState = (Table & { readonly phase: 'playing' }) | (Table & { readonly phase: 'over' });

export function canSpell(word: string, letters: string): boolean {
  let used = 0;
  for (const letter of word) {
    let tile = letters.indexOf(letter);
    while (tile >= 0 && used & (1 << tile)) tile = letters.indexOf(letter, tile + 1);
    if (tile < 0) return false;
    used |= 1 << tile;
  }
  return true;
}
