import { AnagramIndex, LONGEST, SHORTEST } from './anagram-index.js';
import { yieldToPage } from './yield-to-page.js';
import { openPack, writePack } from './pack.js';

/** Words of 4 to 8 letters, a to z. Every method takes either case. */
export interface Lexicon {
  /** A hash of all the words and their standing. */
  readonly fingerprint: string;
  /** Whether the word is accepted when a player submits it. */
  has(word: string): boolean;
  /** Whether the word is familiar and fit for children, so that a game may choose or show it. */
  isCommon(word: string): boolean;
  /** Every accepted word that up to 16 letters can make, the most familiar first. */
  solve(letters: string, only?: 'common'): string[];
  /** One inoffensive, fairly familiar word for each different set of `size` letters. */
  sources(size: number): readonly string[];
  /** Whether a word unfit for children runs anywhere across these letters. */
  spellsRude(letters: string): boolean;
}

/** A word's standing, as the tags of a lexicon's pack. The first four are common. `blocked` is never accepted. */
export const TIERS = [
  'everyday',
  'frequent',
  'known',
  'common',
  'fair',
  'rare',
  'unsuitable',
  'blocked',
] as const;
const [COMMON, FAIR, UNSUITABLE, BLOCKED] = [3, 4, 6, 7];
const MOST_LETTERS = 16;

function lexiconOf(index: AnagramIndex, fingerprint: string): Lexicon {
  const sources: string[][] = [];
  const tierOf = (word: string): number => index.tagOf(word.toLowerCase());

  return {
    fingerprint,
    has: (word) => tierOf(word) <= UNSUITABLE,
    isCommon: (word) => tierOf(word) <= COMMON,
    solve(letters, only) {
      if (letters.length > MOST_LETTERS) throw new RangeError(`A rack has at most ${MOST_LETTERS} letters.`);
      return index.within(letters.toLowerCase(), only ? COMMON : UNSUITABLE);
    },
    sources: (size) =>
      size < SHORTEST || size > LONGEST ? [] : (sources[size] ??= index.distinct(size, FAIR)),
    spellsRude(letters) {
      for (let start = 0; start < letters.length; start++) {
        for (let end = start + 3; end <= Math.min(letters.length, start + LONGEST); end++) {
          const tier = tierOf(letters.slice(start, end));
          if (tier === UNSUITABLE || tier === BLOCKED) return true;
        }
      }
      return false;
    },
  };
}

export function readLexicon(text: string): Lexicon {
  const pack = openPack(text);
  const index = new AnagramIndex(pack);
  while (index.fill());
  return lexiconOf(index, pack.checksum);
}

/** The same, but it lets a page respond between slices. */
export async function readLexiconGently(text: string): Promise<Lexicon> {
  const pack = openPack(text);
  const index = new AnagramIndex(pack);
  do await yieldToPage();
  while (index.fill());
  const lexicon = lexiconOf(index, pack.checksum);
  for (const size of [7, 8]) {
    lexicon.sources(size);
    await yieldToPage();
  }
  return lexicon;
}

/**
 * A lexicon of your own words. `rare` ones are accepted but never chosen or shown.
 * Words outside 4 to 8 letters are left out. Anything but the letters a to z throws.
 */
export function createLexicon(common: Iterable<string>, rare: Iterable<string> = []): Lexicon {
  const seen = new Set<string>();
  const clean = (words: Iterable<string>): string[] =>
    [...words].flatMap((typed) => {
      const word = typed.trim().toLowerCase();
      if (/[^a-z]/.test(word)) throw new TypeError(`"${typed}" has something other than the letters a to z.`);
      if (word.length < SHORTEST || word.length > LONGEST || seen.has(word)) return [];
      seen.add(word);
      return word;
    });
  const empty = Object.fromEntries(TIERS.map((tier) => [tier, []]));
  return readLexicon(writePack({ ...empty, common: clean(common), rare: clean(rare) }));
}
