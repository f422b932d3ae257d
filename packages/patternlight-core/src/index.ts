export type { PatternLightAction, PatternLightEvent, PatternLightReason } from './actions.js';
export { createPatternLight, type PatternLight } from './game.js';
export type { PatternLightOptions } from './options.js';
export type { PatternLightState } from './state.js';
export type { PatternLightOutcome, PatternLightView } from './view.js';
