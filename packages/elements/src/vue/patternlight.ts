import { PatternLightGame } from '../games/patternlight/index.js';
import { gameComponent, type GameComponent } from './component.js';

/** `<patternlight-game>` for Vue, on a server or in a browser. */
export const PatternLight: GameComponent<PatternLightGame> = gameComponent(
  'patternlight-game',
  PatternLightGame,
);
