import { loadEdition, type Loaders, type WordOptions } from './editions.js';
import { readAnswers, type AnswerPack } from './answers.js';
import { loadOnce } from './load-once.js';

const LOADERS: Loaders<AnswerPack> = {
  'en-1': /* @__PURE__ */ loadOnce(() => import('../data/answers.js'), readAnswers),
  'es-1': /* @__PURE__ */ loadOnce(() => import('@orbit-arcade/words-es/answers'), readAnswers),
  'fr-1': /* @__PURE__ */ loadOnce(() => import('@orbit-arcade/words-fr/answers'), readAnswers),
};

/** Loads the words for guessing, once, without the lexicon. A failed load can be tried again, and an unknown edition is a `RangeError`. */
export function loadAnswers(options: WordOptions = {}): Promise<AnswerPack> {
  return loadEdition(LOADERS, options);
}
