import { WordfinderGame } from '@orbit-arcade/elements/wordfinder';
import { loadWordfinder } from '@orbit-arcade/wordfinder-core';
import { WORDFINDER_GRADING } from '../../games/wordfinder/engine.js';
import { openGame } from '../../features/standalone/open.js';

void openGame(WordfinderGame, loadWordfinder, WORDFINDER_GRADING);
