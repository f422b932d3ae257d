import { ArcadeFrame } from '../shell/frame.js';
import { register } from '../shell/register.js';
import { WordfinderGame } from './element.js';

export type { GameEventMap, Notice } from '../events.js';
export type { GameElement } from '../shell/game-element.js';
export { WordfinderGame, type WordfinderMessages } from './element.js';

register('arcade-frame', ArcadeFrame);
register('wordfinder-game', WordfinderGame);

declare global {
  interface HTMLElementTagNameMap {
    'wordfinder-game': WordfinderGame;
  }
}
