import { loadEdition, type Loaders, type WordOptions } from './editions.js';
import { readLexiconGently, type Lexicon } from './lexicon.js';
import { loadOnce } from './load-once.js';

const LOADERS: Loaders<Lexicon> = {
  'en-1': /* @__PURE__ */ loadOnce(() => import('../data/lexicon.js'), readLexiconGently),
  'es-1': /* @__PURE__ */ loadOnce(() => import('@orbit-arcade/words-es/lexicon'), readLexiconGently),
  'fr-1': /* @__PURE__ */ loadOnce(() => import('@orbit-arcade/words-fr/lexicon'), readLexiconGently),
};

/** Loads a lexicon, once. A failed load can be tried again, and an unknown edition is a `RangeError`. */
export function loadLexicon(options: WordOptions = {}): Promise<Lexicon> {
  return loadEdition(LOADERS, options);
}
