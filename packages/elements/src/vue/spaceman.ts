import type { Spaceman as Engine } from '@orbit-arcade/spaceman-core';
import { SpacemanGame } from '../games/spaceman/index.js';
import { gameComponent, type GameComponent } from './component.js';

/** `<spaceman-game>` for Vue, on a server or in a browser. */
export const Spaceman: GameComponent<SpacemanGame, Engine> = gameComponent('spaceman-game', SpacemanGame);
