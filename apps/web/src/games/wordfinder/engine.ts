import { loadWordfinder, WORDFINDER_GRADING } from '@orbit-arcade/wordfinder-core';
import type { GameEngine } from '../contract/engine.js';

export const engine: GameEngine = { load: loadWordfinder, grading: WORDFINDER_GRADING };
