import { ArcadeFrame } from '../shell/frame.js';
import { register } from '../shell/register.js';
import { SpacemanGame } from './element.js';

export type { GameEventMap, Notice } from '../events.js';
export type { GameElement } from '../shell/game-element.js';
export { SpacemanGame, type SpacemanMessages } from './element.js';

register('arcade-frame', ArcadeFrame);
register('spaceman-game', SpacemanGame);

declare global {
  interface HTMLElementTagNameMap {
    'spaceman-game': SpacemanGame;
  }
}
