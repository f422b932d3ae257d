import { loadWordfinder, WORDFINDER_GRADING } from '@orbit-arcade/wordfinder-core';
import type { GameEngine } from '../listing/engine.js';

export const engine: GameEngine = { load: loadWordfinder, grading: WORDFINDER_GRADING };
