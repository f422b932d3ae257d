// A list's rows, and the entries that a game gets from them.
import type { ListedWord } from '@orbit-arcade/game-kit';
import { answersIn, type WordListEntry } from '@orbit-arcade/words/list';
import type { Row } from '../../services/storage/lists.js';

export interface Merged {
  readonly rows: Row[];
  readonly added: number;
  /** How many words that were there already got another clue or answer. */
  readonly changed: number;
}

/** As the engine tells words apart. */
function keyOf(word: string, countsCapitals = false): string {
  const key = word.normalize().replace(/\s+/g, ' ').trim();
  return countsCapitals ? key : key.toLowerCase();
}

export const LONGEST_WORD = 40;

/** A semicolon says that any comma is part of an answer. */
function listed(answers: readonly string[]): string {
  return answers.join('; ') + (answers.length === 1 && answers[0]?.includes(',') ? ';' : '');
}

function readAnswers({ word, also, clue }: Row): string[] {
  if (also !== undefined)
    return [word, ...also.split(also.includes(';') ? ';' : ',').flatMap((answer) => answer.trim() || [])];
  const answers = word.length > 2 * LONGEST_WORD ? [] : answersIn(word, clue.trim());
  return answers.length > 1 ? answers : [word];
}

/** Every keystroke asks about each of up to 5,000 rows, of which one has changed. */
const answersOfRows = new WeakMap<Row, readonly string[]>();

/** A row's word, and then its other right answers. */
export function answersOf(row: Row): readonly string[] {
  const answers = answersOfRows.get(row) ?? readAnswers(row);
  answersOfRows.set(row, answers);
  return answers;
}

/** Adds entries to rows. New words are picked for as long as a game of `most` words has room for them. */
export function merge(
  before: readonly Row[],
  entries: readonly (ListedWord & Pick<Row, 'unit'>)[],
  most: number,
): Merged {
  const rows = [...before];
  const places = new Map(rows.map((row, place) => [keyOf(answersOf(row)[0] ?? ''), place]));
  let picked = entriesOf(rows).length;
  let changed = 0;
  for (const { word, also = [], clue = '', unit } of entries) {
    const place = places.get(keyOf(word)) ?? rows.length;
    const row = rows[place];
    if (!row) {
      rows.push({
        word,
        ...(also.length > 0 && { also: listed(also) }),
        clue,
        isPicked: picked < most,
        ...(unit && { unit }),
      });
      picked++;
      continue;
    }
    const [first = word, ...others] = answersOf(row);
    const added = also.filter((answer) => !others.includes(answer));
    const answers = added.length > 0 && { word: first, also: listed([...others, ...added]) };
    rows[place] = { ...row, ...answers, clue: clue || row.clue };
    if (answers || (clue && clue !== row.clue)) changed++;
  }
  return { rows, added: rows.length - before.length, changed };
}

export function entriesOf(rows: readonly Row[]): WordListEntry[] {
  return rows
    .filter(({ word, isPicked }) => isPicked && word.trim())
    .map((row) => {
      const [word = '', ...also] = answersOf(row);
      return { word, ...(also.length > 0 && { also }), ...(row.clue.trim() && { clue: row.clue }) };
    });
}

/** A row with no clue stays as it is. */
export function swapped(row: Row): Row {
  const { word, also, clue, ...rest } = row;
  return clue.trim() ? { ...rest, word: clue, clue: also ? answersOf(row).join(' / ') : word } : row;
}

/** The first row whose word an earlier row has too. Places count from 1. */
export function findRepeat(
  rows: readonly Row[],
  countsCapitals: boolean,
): { place: number; earlier: number } | undefined {
  const places = new Map<string, number>();
  for (const [index, row] of rows.entries()) {
    const [word = ''] = answersOf(row);
    const earlier = places.get(keyOf(word, countsCapitals));
    if (earlier && word.trim()) return { place: index + 1, earlier };
    places.set(keyOf(word, countsCapitals), index + 1);
  }
  return undefined;
}
