import { createPatternLight, PATTERNLIGHT_GRADING } from '@orbit-arcade/patternlight-core';
import type { GameEngine } from '../contract/engine.js';

export const engine: GameEngine = { load: createPatternLight, grading: PATTERNLIGHT_GRADING };
