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

/** The rank of a score in a timed game. The minutes are the whole game's, so a rank that has been reached is never lost. */
export function rankOfScore(score: number, minutes: number): WordfinderRank {
  const steps = WORDFINDER_RANKS.map(({ pointsAMinute }) => pointsAMinute * minutes);
  return standing(score, steps);
}

/** A game with no end has no rank. */
export function rankOf(state: WordfinderState): WordfinderRank | null {
  const { goal, minutes } = state.options;
  if (goal === 'all') {
    const steps = WORDFINDER_RANKS.map(({ percent }) => Math.ceil((percent * state.slots.length) / 100));
    return standing(countFilled(state), steps);
  }
  return minutes === null ? null : rankOfScore(state.score, minutes);
}
