// The goal `all`: one rack, with a slot for each of its common words.
import type { Lexicon } from '@orbit-arcade/words';
import { bansOf } from './bans.js';
import type { WordfinderOptions } from './options.js';
import type { Slot, WordfinderState } from './state.js';

const FEWEST_SLOTS = 15;
const MOST_SLOTS = 40;

function wordsToFind(lexicon: Lexicon, letters: string, { ban }: WordfinderOptions): string[] {
  const banned = bansOf(ban);
  return lexicon.solve(letters, 'common').filter((word) => !banned.has(word));
}

/** Whether these letters hold enough words, few enough to finish, and one that uses them all. */
export function makesPuzzle(lexicon: Lexicon, letters: string, options: WordfinderOptions): boolean {
  const words = wordsToFind(lexicon, letters, options);
  const hasLongWord = words.some((word) => word.length === letters.length);
  return hasLongWord && words.length >= FEWEST_SLOTS && words.length <= MOST_SLOTS;
}

/** The shortest first, and then by the alphabet, so that a found word says something of its neighbours. */
export function slotsOf(lexicon: Lexicon, letters: string, options: WordfinderOptions): Slot[] {
  if (options.goal !== 'all') return [];
  return wordsToFind(lexicon, letters, options)
    .sort((a, b) => a.length - b.length || (a < b ? -1 : 1))
    .map((word) => ({ word, hints: 0 }));
}

export function countFilled({ slots, rack }: WordfinderState): number {
  return slots.filter(({ word }) => rack.found.includes(word)).length;
}

/** Hints stay with the first unfound word, and move on when only its last letter is hidden. */
export function slotToHint({ slots, rack }: WordfinderState): Slot | undefined {
  return slots.find(({ word, hints }) => !rack.found.includes(word) && hints < word.length - 1);
}
