import type { Lexicon } from '@orbit-arcade/words';
import { bansOf } from './bans.js';
import { countFilled } from './puzzle.js';
import { rankOf, type WordfinderRank } from './rank.js';
import { endOf } from './rules.js';
import { canSpell, WORDS_A_RACK, type Slot, type WordfinderState } from './state.js';

/** One of the words to find, when the goal is all of them. */
export interface WordfinderSlot {
  readonly length: number;
  /** A letter for each position, or `null` for a blank. */
  readonly pattern: readonly (string | null)[];
  readonly isFound: boolean;
}

export interface WordfinderView {
  readonly phase: 'playing' | 'over';
  /** Lower-case letters, in the order dealt. */
  readonly rack: readonly string[];
  /** How many racks have been dealt, this one included. */
  readonly rackCount: number;
  /** The words found in this rack, and how many of them deal the next. A puzzle's goal is its number of slots. */
  readonly found: readonly string[];
  readonly goal: number;
  readonly score: number;
  readonly wordCount: number;
  readonly endsAt: number | null;
  /** Empty unless the goal is `all`. The shortest come first, and then they go by the alphabet. */
  readonly slots: readonly WordfinderSlot[];
  /** `null` in a game with neither a clock nor slots. */
  readonly rank: WordfinderRank | null;
}

export interface WordfinderOutcome {
  readonly score: number;
  readonly wordCount: number;
  /** To one decimal place. */
  readonly pointsPerWord: number;
  /** With the goal `all`: how many slots there were, and how many were filled. */
  readonly slots?: { readonly count: number; readonly filled: number };
}

/** One rack of a finished game. */
export interface RackReview {
  readonly rack: readonly string[];
  readonly found: readonly string[];
  /** The host's extra words, then the common words, the most familiar first. */
  readonly missed: readonly string[];
  /** A word that uses every tile, common or not. It is one that was found, if any was, and empty if it is banned. */
  readonly longWord: string;
}

function slotView({ word, hints }: Slot, found: readonly string[]): WordfinderSlot {
  const isFound = found.includes(word);
  const pattern = Array.from(word, (letter, place) => (isFound || place < hints ? letter : null));
  return { length: word.length, pattern, isFound };
}

export function view(state: WordfinderState): WordfinderView {
  const { phase, rack, slots, rackCount, score, wordCount, options } = state;
  const { letters, found } = rack;
  return {
    phase,
    rack: Array.from(letters),
    rackCount,
    found,
    goal: options.goal === 'all' ? slots.length : WORDS_A_RACK,
    score,
    wordCount,
    endsAt: endOf(options),
    slots: slots.map((slot) => slotView(slot, found)),
    rank: rankOf(state),
  };
}

export function outcome(state: WordfinderState): WordfinderOutcome | null {
  const { phase, options, score, wordCount, slots } = state;
  if (phase !== 'over') return null;
  const totals = { score, wordCount, pointsPerWord: wordCount && Math.round((score / wordCount) * 10) / 10 };
  return options.goal === 'all'
    ? { ...totals, slots: { count: slots.length, filled: countFilled(state) } }
    : totals;
}

export function review(lexicon: Lexicon, state: WordfinderState, most?: number): RackReview[] {
  if (state.phase !== 'over') return [];
  const banned = bansOf(state.options.ban);
  return [...state.earlier.flat(), state.rack].slice(0, most).map(({ letters, found }) => {
    const extra = state.options.allow.filter((word) => canSpell(word, letters));
    const words = [...new Set([...extra, ...lexicon.solve(letters, 'common')])];
    const isLong = (word: string): boolean => word.length === letters.length;
    // A rack is dealt from a word that is fit to show, so its most familiar long word is fit too. A later one may not be.
    const fit = [...found, ...words, lexicon.solve(letters).find(isLong) ?? ''];
    const longWord = fit.find((word) => isLong(word) && !banned.has(word));
    return {
      longWord: longWord ?? '',
      rack: Array.from(letters),
      found,
      missed: words.filter((word) => !banned.has(word) && !found.includes(word)),
    };
  });
}
