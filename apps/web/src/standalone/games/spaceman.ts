import { SpacemanGame } from '@orbit-arcade/elements/spaceman';
import { loadSpaceman } from '@orbit-arcade/spaceman-core';
import { SPACEMAN_GRADING } from '../../games/spaceman/engine.js';
import { openGame } from '../../features/standalone/open.js';

// Grading reads no clue.
void openGame(SpacemanGame, (options) => loadSpaceman({ ...options, meanings: new Map() }), SPACEMAN_GRADING);
