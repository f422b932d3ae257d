import { readAccentedWords, addAccents } from './accents.js';
import { loadEdition, type Loaders, type WordOptions } from './editions.js';
import { readLexiconGently, type Lexicon } from './lexicon.js';
import { loadOnce, type DataModule } from './load-once.js';

function accented(
  importLexicon: () => Promise<DataModule>,
  importAccents: () => Promise<DataModule>,
): () => Promise<Lexicon> {
  const loaders = [
    loadOnce(importLexicon, readLexiconGently),
    loadOnce(importAccents, readAccentedWords),
  ] as const;
  let joined: Promise<Lexicon> | undefined;
  return async () => {
    const [lexicon, words] = await Promise.all([loaders[0](), loaders[1]()]);
    return (joined ??= addAccents(lexicon, words));
  };
}

const LOADERS: Loaders<Lexicon> = {
  'en-1': /* @__PURE__ */ loadOnce(() => import('../data/lexicon.js'), readLexiconGently),
  'es-1': /* @__PURE__ */ accented(
    () => import('@orbit-arcade/words-es/lexicon'),
    () => import('@orbit-arcade/words-es/accents'),
  ),
  'fr-1': /* @__PURE__ */ accented(
    () => import('@orbit-arcade/words-fr/lexicon'),
    () => import('@orbit-arcade/words-fr/accents'),
  ),
};

/** Loads a lexicon, once. A failed load can be tried again, and an unknown edition is a `RangeError`. */
export function loadLexicon(options: WordOptions = {}): Promise<Lexicon> {
  return loadEdition(LOADERS, options);
}
