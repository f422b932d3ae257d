export type { WordfinderAction, WordfinderEvent, WordfinderReason } from './actions.js';
export { extrasThatComeUp } from './extras.js';
export { createWordfinder, loadWordfinder, type Wordfinder } from './game.js';
export { readWordfinderMode, type WordfinderMode } from './mode.js';
export { WORDFINDER_OPTIONS, type WordfinderOptions } from './options.js';
export { rankOfScore, WORDFINDER_RANKS, type WordfinderRank } from './rank.js';
export type { WordfinderState } from './state.js';
export { createTray, reduceTray, type Tray, type TrayAction } from './tray.js';
export type { RackReview, WordfinderOutcome, WordfinderSlot, WordfinderView } from './view.js';
