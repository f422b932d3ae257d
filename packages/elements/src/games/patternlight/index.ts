import type { PatternLight } from '@orbit-arcade/patternlight-core';
import { register } from '../../host/index.js';
import type { EventsOf } from '../../lifecycle/events.js';
import { PatternLightGame } from './element.js';

export type { GameEventMap, Notice } from '../../lifecycle/events.js';
export type { GameElement } from '../../host/game-element.js';
export { PatternLightGame, type PatternLightMessages } from './element.js';

/** The events of `<patternlight-game>`, by name. */
export type PatternLightEventMap = EventsOf<PatternLight>;

register('patternlight-game', PatternLightGame);

declare global {
  interface HTMLElementTagNameMap {
    'patternlight-game': PatternLightGame;
  }
}
