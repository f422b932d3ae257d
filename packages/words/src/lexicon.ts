import { A_TO_Z, plainLetters } from './alphabet.js';
import { AnagramIndex, LONGEST, SHORTEST } from './anagram-index.js';
import { yieldToPage } from './yield-to-page.js';
import { checksumOf, openPack, writePack, type Pack } from './pack.js';

/** Words of 4 to 8 letters. Every method takes either case and, in a lexicon with an `alphabet`, accents too. */
export interface Lexicon {
  /** Its letters. The English lexicon names none, and has a to z. */
  readonly alphabet?: string | undefined;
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
  /** The usual spelling of a word that is given as tiles have it: `élève` for `eleve`. Only a lexicon with accents has it. */
  withAccents?(word: string): string;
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
const LONGEST_ALPHABET = 100;

/** A pack that has been read. The editions of one language share it. */
export interface IndexedPack {
  readonly pack: Pack;
  readonly index: AnagramIndex;
}

/** The `withdrawn` words are unsuitable, whatever the pack says. */
function lexiconOf({ pack, index }: IndexedPack, withdrawn: readonly string[] = []): Lexicon {
  const { checksum, alphabet } = pack;
  const tags = index.tags.slice();
  for (const word of withdrawn) tags[index.idOf(word)] = UNSUITABLE;
  const sources: string[][] = [];
  const plain = (word: string): string => (alphabet ? plainLetters(word, alphabet) : word.toLowerCase());

  function tierOf(word: string): number {
    const id = index.idOf(plain(word));
    return id ? (tags[id] ?? Infinity) : Infinity;
  }

  return {
    fingerprint: withdrawn.length > 0 ? `${checksum}-${checksumOf(withdrawn.join())}` : checksum,
    ...(alphabet && { alphabet }),
    has: (word) => tierOf(word) <= UNSUITABLE,
    isCommon: (word) => tierOf(word) <= COMMON,
    solve(letters, only) {
      if (letters.length > MOST_LETTERS) throw new RangeError(`A rack has at most ${MOST_LETTERS} letters.`);
      return index.within(plain(letters), tags, only ? COMMON : UNSUITABLE);
    },
    sources: (size) =>
      size < SHORTEST || size > LONGEST ? [] : (sources[size] ??= index.distinct(size, tags, FAIR)),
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
  return lexiconOf({ pack, index });
}

/** Reads a pack, and lets a page respond between slices. */
export async function indexGently(text: string): Promise<IndexedPack> {
  const pack = openPack(text);
  const index = new AnagramIndex(pack);
  do await yieldToPage();
  while (index.fill());
  return { pack, index };
}

/** A lexicon whose racks have been found, in slices too. */
export async function readyLexicon(indexed: IndexedPack, withdrawn: readonly string[]): Promise<Lexicon> {
  const lexicon = lexiconOf(indexed, withdrawn);
  for (const size of [7, 8]) {
    lexicon.sources(size);
    await yieldToPage();
  }
  return lexicon;
}

function checkAlphabet(alphabet: string): void {
  const letters = Array.from(alphabet);
  const isSmall = (letter: string): boolean =>
    /^\p{L}$/u.test(letter) && letter.length === 1 && letter === letter.toLowerCase();
  if (
    !alphabet ||
    letters.length > LONGEST_ALPHABET ||
    !letters.every(isSmall) ||
    new Set(letters).size < letters.length
  )
    throw new TypeError(
      `An alphabet is 1 to ${LONGEST_ALPHABET} different small letters, with nothing between them.`,
    );
}

/**
 * A lexicon of your own words. `rare` ones are accepted but never chosen or shown. Words outside 4 to 8 letters are
 * left out. Anything but the letters a to z throws, unless you give an `alphabet`. Then other accents are taken off.
 */
export function createLexicon(
  common: Iterable<string>,
  rare: Iterable<string> = [],
  options: { readonly alphabet?: string } = {},
): Lexicon {
  const alphabet = options.alphabet?.normalize();
  if (alphabet !== undefined) checkAlphabet(alphabet);
  const seen = new Set<string>();
  const clean = (words: Iterable<string>): string[] =>
    [...words].flatMap((typed) => {
      const word = alphabet ? plainLetters(typed, alphabet) : typed.trim().toLowerCase();
      if (Array.from(word).some((letter) => !(alphabet ?? A_TO_Z).includes(letter)))
        throw new TypeError(`"${typed}" has something other than the letters ${alphabet ?? 'a to z'}.`);
      if (word.length < SHORTEST || word.length > LONGEST || seen.has(word)) return [];
      seen.add(word);
      return word;
    });
  const empty = Object.fromEntries(TIERS.map((tier) => [tier, []]));
  return readLexicon(writePack({ ...empty, common: clean(common), rare: clean(rare) }, alphabet));
}
