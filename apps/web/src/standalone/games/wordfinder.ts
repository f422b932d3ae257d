import { WordfinderGame } from '@orbit-arcade/elements/wordfinder';
import { loadWordfinder } from '@orbit-arcade/wordfinder-core';
import { WORDFINDER_GRADING } from '../../scorm/games/wordfinder.js';
import { openGame } from '../open.js';

void openGame(WordfinderGame, loadWordfinder, WORDFINDER_GRADING);
