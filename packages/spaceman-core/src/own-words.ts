import { accept, parseFields, reject, text, type Field, type Parsed } from '@orbit-arcade/game-kit';

/** One word of a host's own list: up to 40 characters, with a clue of up to 200. */
export interface OwnWord {
  readonly word: string;
  /** Up to 8 other spellings that are right too. */
  readonly also?: readonly string[];
  readonly clue?: string;
}

export const MOST_WORDS = 200;
const MOST_OTHER_SPELLINGS = 8;
/** Of all of a list's other spellings together. That is four for each of 200 words of ten letters. */
const MOST_OTHER_CHARACTERS = 8000;

/** The length is checked before Unicode normalisation, which is slow on long text, and after, as that can add to it. */
function tidyText(longest: number): Field<string> {
  const field = text(longest);
  return {
    read(input) {
      const typed = field.read(input);
      return typed.ok ? field.read(typed.value.normalize().replace(/\s+/g, ' ').trim()) : typed;
    },
  };
}

const WORD = tidyText(40);

function readOtherSpellings(input: unknown): Parsed<string[]> {
  if (!Array.isArray(input) || input.length > MOST_OTHER_SPELLINGS)
    return reject('bad-value', `must be a list of at most ${MOST_OTHER_SPELLINGS} spellings`);
  const spellings: string[] = [];
  for (const item of input) {
    const parsed = WORD.read(item);
    if (!parsed.ok) return parsed;
    spellings.push(parsed.value);
  }
  return accept(spellings);
}

const ENTRY = {
  word: WORD,
  also: { read: readOtherSpellings, fallback: [] },
  clue: { ...tidyText(200), fallback: '' },
};

/** `entry` is its place in the list, from 1. */
function readEntry(item: unknown, entry: number): Parsed<OwnWord> {
  const where = `has a problem at entry ${entry}:`;
  const parsed = parseFields<Required<OwnWord>>(typeof item === 'string' ? { word: item } : item, ENTRY);
  if (!parsed.ok)
    return reject('bad-value', `${where} ${parsed.message.slice(0, -1)}`, {
      code: 'bad-entry',
      values: { entry },
    });

  const { word, clue } = parsed.value;
  const also = [...new Set(parsed.value.also)].filter((other) => other && other !== word);
  const unwritten = [word, ...also].find((spelling) => !/\p{L}/u.test(spelling));
  if (unwritten !== undefined) {
    const detail = { code: 'no-letter', values: { entry, word: unwritten } };
    return reject('bad-value', `${where} "${unwritten}" has no letter to guess`, detail);
  }
  return accept({ word, ...(also.length > 0 && { also }), ...(clue && { clue }) });
}

export function readOwnWords(input: unknown): Parsed<readonly OwnWord[]> {
  if (!Array.isArray(input) || input.length === 0 || input.length > MOST_WORDS) {
    const detail = { code: 'bad-list', values: { most: MOST_WORDS } };
    return reject('bad-value', `must be a list of 1 to ${MOST_WORDS} words`, detail);
  }
  const words: OwnWord[] = [];
  let otherCharacters = 0;
  for (const [index, item] of (input as unknown[]).entries()) {
    const entry = readEntry(item, index + 1);
    if (!entry.ok) return entry;
    otherCharacters += entry.value.also?.join('').length ?? 0;
    if (otherCharacters > MOST_OTHER_CHARACTERS) {
      const detail = { code: 'too-many-answers', values: { most: MOST_OTHER_CHARACTERS } };
      return reject('bad-value', `has over ${MOST_OTHER_CHARACTERS} characters of other spellings`, detail);
    }
    words.push(entry.value);
  }
  return accept(words);
}

/** The first of each word stays. Where capitals count, "Sie" and "sie" are two words. */
export function withoutRepeats<Entry extends OwnWord>(
  words: readonly Entry[],
  countsCapitals: boolean,
): Entry[] {
  const keys = words.map(({ word }) => (countsCapitals ? word : word.toLowerCase()));
  return words.filter((_, place) => keys.indexOf(keys[place] ?? '') === place);
}

/** An entry's word, and then its other spellings. */
export function spellingsOf({ word, also = [] }: OwnWord): string[] {
  return [word, ...also];
}
