import type { Wordfinder } from '@orbit-arcade/wordfinder-core';
import { register } from '../../host/index.js';
import type { EventsOf } from '../../lifecycle/events.js';
import { WordfinderGame } from './element.js';

export type { GameEventMap, Notice } from '../../lifecycle/events.js';
export type { GameElement } from '../../host/game-element.js';
export { WordfinderGame, type WordfinderMessages } from './element.js';

/** The events of `<wordfinder-game>`, by name. */
export type WordfinderEventMap = EventsOf<Wordfinder>;

register('wordfinder-game', WordfinderGame);

declare global {
  interface HTMLElementTagNameMap {
    'wordfinder-game': WordfinderGame;
  }
}
