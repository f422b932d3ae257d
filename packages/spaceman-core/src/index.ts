export type { SpacemanAction, SpacemanEvent, SpacemanReason } from './actions.js';
export { createSpaceman, loadSpaceman, type Spaceman } from './game.js';
export { readSpacemanMode, type SpacemanMode } from './mode.js';
export { SPACEMAN_OPTIONS, type SpacemanOptions } from './options.js';
export type { OwnWord } from './own-words.js';
export type { SpacemanState, WordResult } from './state.js';
export type { SpacemanOutcome, SpacemanView } from './view.js';
