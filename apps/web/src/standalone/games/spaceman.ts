import { SpacemanGame } from '@orbit-arcade/elements/spaceman';
import { loadSpaceman } from '@orbit-arcade/spaceman-core';
import { SPACEMAN_GRADING } from '../../scorm/games/spaceman.js';
import { openGame } from '../open.js';

void openGame(SpacemanGame, loadSpaceman, SPACEMAN_GRADING);
