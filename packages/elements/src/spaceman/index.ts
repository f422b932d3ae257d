import type { Spaceman } from '@orbit-arcade/spaceman-core';
import type { EventsOf } from '../events.js';
import { register } from '../shell/register.js';
import { SpacemanGame } from './element.js';

export type { GameEventMap, Notice } from '../events.js';
export type { GameElement } from '../shell/game-element.js';
export { SpacemanGame, type SpacemanMessages } from './element.js';

/** The events of `<spaceman-game>`, by name. */
export type SpacemanEventMap = EventsOf<Spaceman>;

register('spaceman-game', SpacemanGame);

declare global {
  interface HTMLElementTagNameMap {
    'spaceman-game': SpacemanGame;
  }
}
