import { readAnswers, withoutAnswers, type AnswerPack } from './answers.js';
import { editionLoader, type Sources, type WordOptions } from './editions.js';
import { loadOnce } from './load-once.js';
import { readWords } from './pack-words.js';

const SOURCES: Sources<AnswerPack> = {
  en: {
    pack: /* @__PURE__ */ loadOnce(() => import('../data/answers.js'), readAnswers),
    withdrawn: /* @__PURE__ */ loadOnce(() => import('../data/answers-withdrawn.js'), readWords),
  },
  es: {
    pack: /* @__PURE__ */ loadOnce(() => import('@orbit-arcade/words-es/answers'), readAnswers),
    withdrawn: /* @__PURE__ */ loadOnce(() => import('@orbit-arcade/words-es/answers-withdrawn'), readWords),
  },
  fr: {
    pack: /* @__PURE__ */ loadOnce(() => import('@orbit-arcade/words-fr/answers'), readAnswers),
    withdrawn: /* @__PURE__ */ loadOnce(() => import('@orbit-arcade/words-fr/answers-withdrawn'), readWords),
  },
};

const load = /* @__PURE__ */ editionLoader(SOURCES, withoutAnswers);

/** Loads the words for guessing, once, without the lexicon. A failed load can be tried again, and an unknown edition is a `RangeError`. */
export function loadAnswers(options: WordOptions = {}): Promise<AnswerPack> {
  return load(options);
}
