export type { WordMark } from '@orbit-arcade/game-kit';
export type { SpacemanAction, SpacemanEvent, SpacemanReason } from './actions.js';
export { clueToShow, hasUsableClue } from './clues.js';
export { loadDaily, storyOf, type SpacemanDaily } from './daily.js';
export { createSpaceman, loadSpaceman, type Spaceman, type SpacemanLoadOptions } from './game.js';
export {
  FULL_STREAK,
  gradeOf,
  isKnown,
  isMissed,
  markWords,
  SPACEMAN_GRADING,
  type Grade,
} from './grading.js';
export { acceptedAnswers } from './judge.js';
export { markAttempts, type SpellingMark } from './marks.js';
export { readSpacemanMode, type SpacemanMode } from './mode.js';
export { SPACEMAN_OPTIONS, type SpacemanOptions } from './options.js';
export type { OwnWord } from './own-words.js';
export { LIVES, wordsPlayed, type SpacemanState, type WordResult } from './state.js';
export { tilesOf } from './tiles.js';
export type { SpacemanOutcome, SpacemanView } from './view.js';
