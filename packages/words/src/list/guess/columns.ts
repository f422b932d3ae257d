// Judges a column by what it holds.
import { MOST_COLUMNS, type Row } from '../reading.js';
import { countWords, LETTER, tidyText, withoutMarker } from '../tidy.js';

/** Cells that are neither words nor clues, by kind. */
const ASIDES = {
  date: /^\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}|^\d{1,2}[ -]\p{L}{3,9}[ -]\d{2,4}$|^\p{L}{3,9} \d{1,2}, \d{4}$/u,
  number: /^\P{L}+$/u,
  link: /^https?:|\.(mp3|wav|ogg|jpe?g|png|gif|svg|webp)]?$/i,
  id: /^[\w+]+[_#:.-]\d[\w.-]*$|^\p{L}+0\d+$|^(?=.*\d)[\da-f-]{8,}$/iu,
  sound: /^[[/].*[\]/]$|^\S*[ˈˌːɪʊʃʒɒʌ]/,
  grammar:
    /^\(?(n?[mfn]|[av]|pl|v[it]|adj(ective)?|adv(erb)?|noun|verb|prep(osition)?|pron(oun)?|conj|der|die|das|le|la|l'|el)\.?\)?$/i,
};

type Kind = keyof typeof ASIDES | 'empty' | 'repeated' | 'text';

export interface Column {
  readonly place: number;
  readonly kind: Kind;
  /** Its first cells that are not empty. */
  readonly cells: readonly string[];
  /** The share of the rows in which it is not empty. */
  readonly fullness: number;
  /** How many words a cell has, on average. */
  readonly length: number;
}

const ROWS_JUDGED = 200;

export function mostly(cells: readonly string[], pattern: RegExp): boolean {
  return cells.filter((cell) => pattern.test(cell)).length > cells.length * 0.7;
}

export function kindOf(cells: readonly string[]): Kind {
  if (cells.length === 0) return 'empty';
  const aside = Object.entries(ASIDES).find(([, pattern]) => mostly(cells, pattern));
  if (aside) return aside[0] as Kind;
  return cells.length > 2 && new Set(cells).size <= cells.length / 2 ? 'repeated' : 'text';
}

export function judgeColumns(body: readonly Row[]): Column[] {
  const rows = body.slice(0, ROWS_JUDGED);
  const width = Math.min(MOST_COLUMNS, Math.max(0, ...rows.map(({ cells }) => cells.length)));
  return Array.from({ length: width }, (_, place) => {
    const cells = rows.map((row) => tidyText(withoutMarker(row.cells[place] ?? ''))).filter(Boolean);
    const length = countWords(cells.join(' ')) / cells.length;
    return { place, kind: kindOf(cells), cells, fullness: cells.length / rows.length, length };
  });
}

/** The columns that could be words or clues. A list that has none may still be of words that look like something else. */
export function usableColumns(columns: readonly Column[]): Column[] {
  const text = columns.filter(({ kind }) => kind === 'text');
  // Codes such as q1 and q2 are ids, unless the list has nothing else, as a list of formulas may not.
  const plain = text.filter(({ cells }) => !mostly(cells, /^\p{L}+\d+$/u));
  if (plain.length > 1) return plain;
  return text.some(({ fullness }) => fullness > 0.5)
    ? text
    : columns.filter(({ cells }) => cells.some((cell) => LETTER.test(cell)));
}
