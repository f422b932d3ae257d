export type { SpacemanAction, SpacemanEvent, SpacemanReason } from './actions.js';
export { createSpaceman, loadSpaceman, type Spaceman } from './game.js';
export { markAttempts, type SpellingMark } from './marks.js';
export { readSpacemanMode, type SpacemanMode } from './mode.js';
export { SPACEMAN_OPTIONS, type SpacemanOptions } from './options.js';
export type { OwnWord } from './own-words.js';
export { isKnown, wordsPlayed, type SpacemanState, type WordResult } from './state.js';
export type { SpacemanOutcome, SpacemanView } from './view.js';
