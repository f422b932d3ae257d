import type { PatternLightState } from '@orbit-arcade/patternlight-core';
import type { Grading } from '../listing/engine.js';

/** There is no last level, so getting through this many earns full marks. */
export const FULL_LEVELS = 10;

export const PATTERNLIGHT_GRADING: Grading<PatternLightState> = {
  shareOf: ({ level }) => (level - 1) / FULL_LEVELS,
  answersOf: () => [],
};
