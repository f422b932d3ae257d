import { accept, hash, oneOf, parseFields, reject, type Parsed } from '@orbit-arcade/game-kit';
import { keyboardFor } from './alphabet.js';
import { readOwnWords, type OwnWord } from './own-words.js';

export interface SpacemanOptions {
  readonly difficulty: 'beginner' | 'medium' | 'expert';
  /** 4 to 10. */
  readonly length: number | 'any';
  /** Time for each word, 10 to 600. */
  readonly seconds: number | null;
  /** 1 to 200, or until the first lost word. */
  readonly rounds: number | 'streak';
  /** The host's own list of up to 200. `difficulty` and `length` then do not apply. */
  readonly words?: readonly OwnWord[];
  /** The language of an own list, such as `'es'`. */
  readonly language: string;
}

const MOST_KEYS = 100;

function readLanguage(input: unknown): Parsed<string> {
  return typeof input === 'string' && /^[a-z]{2,3}(-[a-z\d]{1,8}){0,4}$/i.test(input)
    ? accept(input.toLowerCase())
    : reject('bad-value', 'must be a language code such as "en" or "pt-BR"');
}

export function parseOptions(input: unknown = {}): Parsed<SpacemanOptions> {
  const parsed = parseFields<Omit<SpacemanOptions, 'rounds'> & Partial<Pick<SpacemanOptions, 'rounds'>>>(
    input,
    {
      difficulty: { ...oneOf(['beginner', 'medium', 'expert']), fallback: 'medium' },
      length: { ...oneOf(['any'], [4, 10]), fallback: 5 },
      seconds: { ...oneOf([null], [10, 600]), fallback: null },
      rounds: { ...oneOf(['streak'], [1, 200]), fallback: undefined },
      words: {
        read: (words) => (words === null ? accept(undefined) : readOwnWords(words)),
        fallback: undefined,
      },
      language: { read: readLanguage, fallback: 'en' },
    },
  );
  if (!parsed.ok) return parsed;

  const { words, language, rounds = words?.length ?? 1 } = parsed.value;
  if (
    words &&
    keyboardFor(
      words.map(({ word }) => word),
      language,
    ).length > MOST_KEYS
  ) {
    return reject('bad-value', `words would need a keyboard of more than ${MOST_KEYS} letters.`);
  }
  return accept({ ...parsed.value, rounds });
}

export function modeOf({ difficulty, length, seconds, rounds, words, language }: SpacemanOptions): string {
  const list = words?.map(({ word, clue }) => JSON.stringify([word, clue])).sort();
  const source = list ? `own-${hash(language + list.join())}` : `${difficulty}-${length}`;
  return `${source}-${seconds ? `${seconds}s` : 'untimed'}-${rounds}`;
}
