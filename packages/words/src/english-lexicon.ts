import { readLexiconGently, type Lexicon } from './lexicon.js';
import { loadOnce } from './load-once.js';

/** Loads the English lexicon, once. A failed load can be tried again. */
export const loadLexicon: () => Promise<Lexicon> = /* @__PURE__ */ loadOnce(
  () => import('../data/lexicon.js'),
  readLexiconGently,
);
