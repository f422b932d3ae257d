import { accept, hash, oneOf, parseFields, reject, type Field, type Parsed } from '@orbit-arcade/game-kit';

export interface WordfinderOptions {
  readonly letters: 7 | 8;
  readonly minutes: 3 | 5 | 10 | null;
  /** Up to 1,000 extra words that score. */
  readonly allow: readonly string[];
  /** Up to 1,000 words that neither score nor show. A ban wins. */
  readonly ban: readonly string[];
}

const MOST_WORDS = 1000;

/** A word as tiles spell it: lower case, with no accents. */
export function plain(word: string): string {
  if (/^[a-z]*$/.test(word)) return word;
  return word.trim().toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');
}

/** Words that no rack could spell are dropped, so that they do not make a mode of their own. */
function wordList(spellable: RegExp): Field<readonly string[]> {
  return {
    fallback: [],
    read(input) {
      const isWord = (word: unknown): word is string => typeof word === 'string' && word.length <= 100;
      if (!Array.isArray(input) || input.length > MOST_WORDS || !input.every(isWord)) {
        return reject('bad-value', `must be a list of at most ${MOST_WORDS} words`);
      }
      return accept([...new Set(input.map(plain))].filter((word) => spellable.test(word)).sort());
    },
  };
}

export function parseOptions(input: unknown = {}): Parsed<WordfinderOptions> {
  return parseFields<WordfinderOptions>(input, {
    letters: { ...oneOf([7, 8]), fallback: 7 },
    minutes: { ...oneOf([3, 5, 10, null]), fallback: 5 },
    allow: wordList(/^[a-z]{4,8}$/),
    ban: wordList(/^[a-z]{3,8}$/),
  });
}

export function modeOf({ letters, minutes, allow, ban }: WordfinderOptions): string {
  const own = allow.length + ban.length > 0 ? `-own-${hash(JSON.stringify([allow, ban]))}` : '';
  return `${letters}-${minutes ? `${minutes}min` : 'untimed'}${own}`;
}
