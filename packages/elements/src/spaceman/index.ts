import { ArcadeFrame } from '../shell/frame.js';
import { register } from '../shell/register.js';
import { SpacemanGame } from './element.js';

export type { GameEventMap, Notice } from '../shell/events.js';
export { SpacemanGame, type SpacemanMessages } from './element.js';

register('arcade-frame', ArcadeFrame);
register('spaceman-game', SpacemanGame);

declare global {
  interface HTMLElementTagNameMap {
    'spaceman-game': SpacemanGame;
  }
}
