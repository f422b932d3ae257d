import { defineGame, pickEdition, type Game, type LoadOptions } from '@orbit-arcade/game-kit';
import {
  parseAction,
  type PatternLightAction,
  type PatternLightEvent,
  type PatternLightReason,
} from './actions.js';
import { dealGame } from './deal.js';
import { modeOf } from './mode.js';
import { parseOptions, type PatternLightOptions } from './options.js';
import { act, expire, onResume } from './rules.js';
import type { PatternLightState } from './state.js';
import { outcome, view, type PatternLightOutcome, type PatternLightView } from './view.js';

export type PatternLight = Game<
  PatternLightOptions,
  PatternLightState,
  PatternLightAction,
  PatternLightEvent,
  PatternLightReason,
  PatternLightView,
  PatternLightOutcome
>;

const EDITIONS = ['1'];

/** PatternLight. It has no words to load. */
export function createPatternLight({ edition }: LoadOptions = {}): PatternLight {
  return defineGame({
    id: 'patternlight',
    edition: pickEdition(EDITIONS, edition),
    parseOptions,
    parseAction,
    mode: modeOf,
    deal: dealGame,
    act,
    deadline: (state) => state.until,
    expire,
    view,
    outcome,
    onResume,
  });
}
