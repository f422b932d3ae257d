import { plainLetters } from './alphabet.js';
import type { Lexicon } from './lexicon.js';
import { readPackWords } from './pack-words.js';
import { yieldToPage } from './yield-to-page.js';

const WORDS_IN_A_SLICE = 2000;

export async function readAccentedWords(text: string): Promise<string[]> {
  return (await readPackWords(text)).flatMap(({ words }) => words);
}

/** The same lexicon, able to put the accents back on its words. */
export async function addAccents(lexicon: Lexicon, accented: readonly string[]): Promise<Lexicon> {
  const spellings = new Map<string, string>();
  for (const [place, word] of accented.entries()) {
    spellings.set(plainLetters(word, lexicon.alphabet), word);
    if (place % WORDS_IN_A_SLICE === 0) await yieldToPage();
  }
  return { ...lexicon, withAccents: (word) => spellings.get(word) ?? word };
}
