import {
  accept,
  addedChoiceOf,
  choiceOf,
  parseFields,
  reject,
  text,
  type Option,
  type OptionTable,
  type Parsed,
} from '@orbit-arcade/game-kit';
import { plainLetters } from '@orbit-arcade/words';

/** How a game of Wordfinder is set up. */
export interface WordfinderOptions {
  /** Ten words of each rack, or all the common words of one, with no clock. Parsed options leave `ten` out. */
  readonly goal?: 'ten' | 'all';
  readonly letters: 7 | 8;
  readonly minutes: 3 | 5 | 10 | null;
  /** With the goal `all`: the letters to deal, in any order, in place of a rack from the seed. */
  readonly rack?: string;
  /** Up to 1,000 extra words that score. */
  readonly allow: readonly string[];
  /** Up to 1,000 words that neither score nor show. A ban wins. */
  readonly ban: readonly string[];
}

const MOST_WORDS = 1000;
/** Eight letters, each with two accents that are typed apart from it. */
const LONGEST_WITH_ACCENTS = 24;

/** Words that no rack could spell are dropped, so that they do not make a mode of their own. */
function wordList(shortest: number, alphabet?: string): Option<readonly string[]> {
  const spellable = new RegExp(`^[${alphabet ?? 'a-z'}]{${shortest},8}$`);
  return {
    kind: 'list',
    most: MOST_WORDS,
    fallback: [],
    read(input) {
      const isWord = (word: unknown): word is string => typeof word === 'string' && word.length <= 100;
      if (!Array.isArray(input) || input.length > MOST_WORDS || !input.every(isWord)) {
        const detail = { code: 'bad-list', values: { most: MOST_WORDS } };
        return reject('bad-value', `must be a list of at most ${MOST_WORDS} words`, detail);
      }
      const short = input.filter((word) => word.trim().length <= LONGEST_WITH_ACCENTS);
      return accept(
        [...new Set(short.map((word) => plainLetters(word, alphabet)))]
          .filter((word) => spellable.test(word))
          .sort(),
      );
    },
  };
}

/** Wordfinder's options, with their choices and defaults. */
export const WORDFINDER_OPTIONS: OptionTable<WordfinderOptions> = {
  goal: { ...addedChoiceOf(['ten', 'all'], 'ten'), replaces: ['minutes'] },
  letters: choiceOf([7, 8], 7),
  minutes: choiceOf([3, 5, 10, null], 5),
  rack: { kind: 'text', ...text(LONGEST_WITH_ACCENTS), fallback: undefined },
  allow: wordList(4),
  ban: wordList(3),
};

export function parseOptions(input: unknown = {}, alphabet?: string): Parsed<WordfinderOptions> {
  const lists = alphabet && { allow: wordList(4, alphabet), ban: wordList(3, alphabet) };
  const parsed = parseFields<WordfinderOptions>(input, { ...WORDFINDER_OPTIONS, ...lists });
  if (!parsed.ok) return parsed;
  const { rack, ...options } = parsed.value;
  if (options.goal !== 'all') return accept(options);
  return accept({ ...options, minutes: null, ...(rack && { rack: plainLetters(rack, alphabet) }) });
}
