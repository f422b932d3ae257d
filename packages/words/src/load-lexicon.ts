import { addAccents, type Accents } from './accents.js';
import { editionLoader, type Sources, type WordOptions } from './editions.js';
import { indexGently, readyLexicon, type IndexedPack, type Lexicon } from './lexicon.js';
import { loadOnce, type DataModule } from './load-once.js';
import { readWords } from './pack-words.js';

/** A language's pack and, if its tiles leave accents off, how its words are spelled. */
type Spelled = IndexedPack & Partial<Accents>;

function accented(
  importLexicon: () => Promise<DataModule>,
  importAccents: () => Promise<DataModule>,
): () => Promise<Spelled> {
  const loaders = [loadOnce(importLexicon, indexGently), loadOnce(importAccents, readWords)] as const;
  let joined: Promise<Spelled> | undefined;
  return async () => {
    const [indexed, words] = await Promise.all([loaders[0](), loaders[1]()]);
    return (joined ??= addAccents(indexed, words));
  };
}

const SOURCES: Sources<Spelled> = {
  en: {
    pack: /* @__PURE__ */ loadOnce(() => import('../data/lexicon.js'), indexGently),
    withdrawn: /* @__PURE__ */ loadOnce(() => import('../data/lexicon-withdrawn.js'), readWords),
  },
  es: {
    pack: /* @__PURE__ */ accented(
      () => import('@orbit-arcade/words-es/lexicon'),
      () => import('@orbit-arcade/words-es/accents'),
    ),
    withdrawn: /* @__PURE__ */ loadOnce(() => import('@orbit-arcade/words-es/lexicon-withdrawn'), readWords),
  },
  fr: {
    pack: /* @__PURE__ */ accented(
      () => import('@orbit-arcade/words-fr/lexicon'),
      () => import('@orbit-arcade/words-fr/accents'),
    ),
    withdrawn: /* @__PURE__ */ loadOnce(() => import('@orbit-arcade/words-fr/lexicon-withdrawn'), readWords),
  },
};

const load = /* @__PURE__ */ editionLoader(SOURCES, async ({ withAccents, ...indexed }, withdrawn) => ({
  ...(await readyLexicon(indexed, withdrawn)),
  ...(withAccents && { withAccents }),
}));

/** Loads a lexicon, once. A failed load can be tried again, and an unknown edition is a `RangeError`. */
export function loadLexicon(options: WordOptions = {}): Promise<Lexicon> {
  return load(options);
}
