import type { Spaceman } from '@orbit-arcade/spaceman-core';
import { register } from '../../host/index.js';
import type { EventsOf } from '../../lifecycle/events.js';
import { SpacemanGame } from './element.js';

export type { GameEventMap, Notice } from '../../lifecycle/events.js';
export type { GameElement } from '../../host/game-element.js';
export { SpacemanGame, type SpacemanMessages } from './element.js';

/** The events of `<spaceman-game>`, by name. */
export type SpacemanEventMap = EventsOf<Spaceman>;

register('spaceman-game', SpacemanGame);

declare global {
  interface HTMLElementTagNameMap {
    'spaceman-game': SpacemanGame;
  }
}
