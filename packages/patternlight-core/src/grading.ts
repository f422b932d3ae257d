import type { Grading } from '@orbit-arcade/game-kit';
import type { PatternLightState } from './state.js';

/** There is no last level, so getting through this many earns full marks. */
export const FULL_LEVELS = 10;

/** A game is worth the levels that were got through. */
export const PATTERNLIGHT_GRADING: Grading<PatternLightState> = {
  shareOf: ({ level, training }) => (training?.longest ?? level - 1) / FULL_LEVELS,
};
