import type { Lexicon } from '@orbit-arcade/words';
import { bansOf } from './bans.js';
import { endOf } from './rules.js';
import { canSpell, WORDS_A_RACK, type WordfinderState } from './state.js';

export interface WordfinderView {
  readonly phase: 'playing' | 'over';
  /** Lower-case letters, in the order dealt. */
  readonly rack: readonly string[];
  /** How many racks have been dealt, this one included. */
  readonly rackCount: number;
  /** The words found in this rack, and how many of them deal the next. */
  readonly found: readonly string[];
  readonly goal: number;
  readonly score: number;
  readonly wordCount: number;
  readonly endsAt: number | null;
}

export interface WordfinderOutcome {
  readonly score: number;
  readonly wordCount: number;
  /** To one decimal place. */
  readonly pointsPerWord: number;
}

/** One rack of a finished game. */
export interface RackReview {
  readonly rack: readonly string[];
  readonly found: readonly string[];
  /** The host's extra words, then the common words, the most familiar first. */
  readonly missed: readonly string[];
}

export function view({ phase, rack, rackCount, score, wordCount, options }: WordfinderState): WordfinderView {
  const { letters, found } = rack;
  return {
    phase,
    rack: Array.from(letters),
    rackCount,
    found,
    goal: WORDS_A_RACK,
    score,
    wordCount,
    endsAt: endOf(options),
  };
}

export function outcome({ phase, score, wordCount }: WordfinderState): WordfinderOutcome | null {
  if (phase !== 'over') return null;
  return { score, wordCount, pointsPerWord: wordCount && Math.round((score / wordCount) * 10) / 10 };
}

export function review(lexicon: Lexicon, state: WordfinderState, most?: number): RackReview[] {
  if (state.phase !== 'over') return [];
  const banned = bansOf(state.options.ban);
  return [...state.earlier.flat(), state.rack].slice(0, most).map(({ letters, found }) => {
    const extra = state.options.allow.filter((word) => canSpell(word, letters));
    const words = [...new Set([...extra, ...lexicon.solve(letters, 'common')])];
    return {
      rack: Array.from(letters),
      found,
      missed: words.filter((word) => !banned.has(word) && !found.includes(word)),
    };
  });
}
