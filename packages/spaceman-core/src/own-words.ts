import { accept, parseFields, reject, text, type Parsed } from '@orbit-arcade/game-kit';

/** One word of a host's own list: up to 40 characters, with a clue of up to 200. */
export interface OwnWord {
  readonly word: string;
  readonly clue?: string;
}

export const MOST_WORDS = 200;

/** Scripts that are written with no spaces, or with endings joined on, where a whole word has letters beside it. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Thai}]/u;

function tidy(typed: string): string {
  return typed.normalize().replace(/\s+/g, ' ').trim();
}

export function readOwnWords(input: unknown): Parsed<readonly OwnWord[]> {
  if (!Array.isArray(input) || input.length === 0 || input.length > MOST_WORDS) {
    const detail = { code: 'bad-list', values: { most: MOST_WORDS } };
    return reject('bad-value', `must be a list of 1 to ${MOST_WORDS} words`, detail);
  }
  const words = new Map<string, OwnWord>();
  for (const [index, item] of (input as unknown[]).entries()) {
    const parsed = parseFields<{ word: string; clue: string }>(
      typeof item === 'string' ? { word: item } : item,
      {
        word: text(40),
        clue: { ...text(200), fallback: '' },
      },
    );
    const entry = index + 1;
    const where = `has a problem at entry ${entry}:`;
    if (!parsed.ok) {
      const detail = { code: 'bad-entry', values: { entry } };
      return reject('bad-value', `${where} ${parsed.message.slice(0, -1)}`, detail);
    }
    const [word, clue] = [tidy(parsed.value.word), tidy(parsed.value.clue)];
    if (!/\p{L}/u.test(word)) {
      const detail = { code: 'no-letter', values: { entry, word } };
      return reject('bad-value', `${where} "${word}" has no letter to guess`, detail);
    }
    if (!words.has(word.toLowerCase())) words.set(word.toLowerCase(), clue ? { word, clue } : { word });
  }
  return accept([...words.values()]);
}

/** The clue, with the word blanked wherever it stands whole. */
export function safeClue({ word, clue }: OwnWord): string | null {
  if (!clue) return null;
  const spelling = Array.from(
    word
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .replace(/[^\p{L}\d]+/gu, ' ')
      .trim(),
    (character) => (character === ' ' ? '[^\\p{L}\\p{M}\\d]{0,3}' : `${character}\\p{M}*`),
  ).join('');
  const pattern = UNSPACED.test(word) ? spelling : `(?<![\\p{L}\\p{M}])${spelling}(?![\\p{L}\\p{M}])`;
  return clue.normalize('NFD').replace(new RegExp(pattern, 'giu'), '___').normalize();
}
