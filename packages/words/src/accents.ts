import { plainLetters } from './alphabet.js';
import type { IndexedPack } from './lexicon.js';
import { yieldToPage } from './yield-to-page.js';

const WORDS_IN_A_SLICE = 2000;

export interface Accents {
  readonly withAccents: (word: string) => string;
}

/** The same pack, able to put the accents back on its words. */
export async function addAccents(
  indexed: IndexedPack,
  accented: readonly string[],
): Promise<IndexedPack & Accents> {
  const spellings = new Map<string, string>();
  for (const [place, word] of accented.entries()) {
    spellings.set(plainLetters(word, indexed.pack.alphabet), word);
    if (place % WORDS_IN_A_SLICE === 0) await yieldToPage();
  }
  return { ...indexed, withAccents: (word) => spellings.get(word) ?? word };
}
