export { systemClock, type Clock } from './clock.js';
export {
  dailyNumber,
  dailySeed,
  dateOf,
  dayBefore,
  isDate,
  streakUpTo,
  type Daily,
  type DailyOptions,
} from './daily.js';
export { defineGame, type Rules } from './define-game.js';
export { languageOfEdition, pickEdition, type LoadOptions } from './edition.js';
export type { Game, Outcome, Step } from './game.js';
export {
  verdictOf,
  WORD_GRADES,
  wrongAttemptsOf,
  type Answer,
  type Grading,
  type ListedWord,
  type WordMark,
} from './grading.js';
export { append, type Journal } from './journal.js';
export { addedChoiceOf, choiceOf, withImplied, type Option, type OptionTable } from './option-table.js';
export {
  accept,
  actionParser,
  oneOf,
  parseFields,
  reject,
  text,
  type Detail,
  type Field,
  type Parsed,
} from './parse.js';
export { Play, type Change } from './play.js';
export { createRandom, drawCard, hash, type Random } from './random.js';
export { parseRecording, type Recording } from './recording.js';
export { replay, ReplayCursor } from './replay-cursor.js';
