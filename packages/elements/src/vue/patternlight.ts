import type { PatternLight as Engine } from '@orbit-arcade/patternlight-core';
import { PatternLightGame } from '../games/patternlight/index.js';
import { gameComponent, type GameComponent } from './component.js';

/** `<patternlight-game>` for Vue, on a server or in a browser. */
export const PatternLight: GameComponent<PatternLightGame, Engine> = gameComponent(
  'patternlight-game',
  PatternLightGame,
);
