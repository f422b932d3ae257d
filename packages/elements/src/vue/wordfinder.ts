import type { Wordfinder as Engine } from '@orbit-arcade/wordfinder-core';
import { WordfinderGame } from '../games/wordfinder/index.js';
import { gameComponent, type GameComponent } from './component.js';

/** `<wordfinder-game>` for Vue, on a server or in a browser. */
export const Wordfinder: GameComponent<WordfinderGame, Engine> = gameComponent(
  'wordfinder-game',
  WordfinderGame,
);
