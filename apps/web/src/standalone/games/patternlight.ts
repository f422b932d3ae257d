import { PatternLightGame } from '@orbit-arcade/elements/patternlight';
import { createPatternLight } from '@orbit-arcade/patternlight-core';
import { PATTERNLIGHT_GRADING } from '../../scorm/games/patternlight.js';
import { openGame } from '../open.js';

void openGame(PatternLightGame, createPatternLight, PATTERNLIGHT_GRADING);
