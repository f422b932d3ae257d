import { countFilled } from './puzzle.js';
import type { WordfinderState } from './state.js';

/** The steps of the ladder, from the lowest. A timed game climbs by points a minute, and a puzzle by its share found. */
export const WORDFINDER_RANKS = [
  { name: 'cadet', pointsAMinute: 0, percent: 0 },
  { name: 'pilot', pointsAMinute: 3, percent: 10 },
  { name: 'navigator', pointsAMinute: 8, percent: 25 },
  { name: 'captain', pointsAMinute: 16, percent: 50 },
  { name: 'commander', pointsAMinute: 30, percent: 75 },
  { name: 'legend', pointsAMinute: 50, percent: 100 },
] as const;

/** Where a game stands on the ladder. Its amounts are points in a timed game, and filled slots in a puzzle. */
export interface WordfinderRank {
  /** A place in `WORDFINDER_RANKS`. */
  readonly step: number;
  /** What the player has. */
  readonly amount: number;
  /** What each step takes in this game. */
  readonly steps: readonly number[];
}

function standing(amount: number, steps: readonly number[]): WordfinderRank {
  return { step: steps.findLastIndex((needed) => needed <= amount), amount, steps };
}

/** The minutes are the whole game's, so a rank that has been reached is never lost. A game with no end has none. */
export function rankOf(state: WordfinderState): WordfinderRank | null {
  const { goal, minutes } = state.options;
  if (goal === 'all') {
    const steps = WORDFINDER_RANKS.map(({ percent }) => Math.ceil((percent * state.slots.length) / 100));
    return standing(countFilled(state), steps);
  }
  if (minutes === null) return null;
  const steps = WORDFINDER_RANKS.map(({ pointsAMinute }) => pointsAMinute * minutes);
  return standing(state.score, steps);
}
