import { PatternLightGame } from '@orbit-arcade/elements/patternlight';
import { createPatternLight } from '@orbit-arcade/patternlight-core';
import { PATTERNLIGHT_GRADING } from '../../games/patternlight/engine.js';
import { openGame } from '../../features/standalone/open.js';

void openGame(PatternLightGame, createPatternLight, PATTERNLIGHT_GRADING);
