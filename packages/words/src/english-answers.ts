import { readAnswers, type AnswerPack } from './answers.js';
import { loadOnce } from './load-once.js';

/** Loads the English words for guessing, once, without the lexicon. A failed load can be tried again. */
export const loadAnswers: () => Promise<AnswerPack> = /* @__PURE__ */ loadOnce(
  () => import('../data/answers.js'),
  readAnswers,
);
