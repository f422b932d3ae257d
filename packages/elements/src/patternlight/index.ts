import { ArcadeFrame } from '../shell/frame.js';
import { register } from '../shell/register.js';
import { PatternLightGame } from './element.js';

export type { GameEventMap, Notice } from '../events.js';
export type { GameElement } from '../shell/game-element.js';
export { PatternLightGame, type PatternLightMessages } from './element.js';

register('arcade-frame', ArcadeFrame);
register('patternlight-game', PatternLightGame);

declare global {
  interface HTMLElementTagNameMap {
    'patternlight-game': PatternLightGame;
  }
}
