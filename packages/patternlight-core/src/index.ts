export type { PatternLightAction, PatternLightEvent, PatternLightReason } from './actions.js';
export { loadDaily, storyOf } from './daily.js';
export { createPatternLight, type PatternLight } from './game.js';
export { FULL_LEVELS, PATTERNLIGHT_GRADING } from './grading.js';
export { readPatternLightMode, type PatternLightMode } from './mode.js';
export { PATTERNLIGHT_OPTIONS, type PatternLightOptions } from './options.js';
export type { PatternLightState } from './state.js';
export type { PatternLightOutcome, PatternLightView } from './view.js';
