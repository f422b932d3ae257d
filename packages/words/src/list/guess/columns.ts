// Judges a column by what it holds.
import { MOST_COLUMNS, type Row } from '../model/reading.js';
import { countWords, LETTER, tidyText, withoutMarker } from '../model/tidy.js';
import { roleOf, type Role } from './headings.js';

/** Cells that are neither words nor clues, by kind. */
const NOT_WORDS = {
  date: /^\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}|^\d{1,2}[ -]\p{L}{3,9}[ -]\d{2,4}$|^\p{L}{3,9} \d{1,2}, \d{4}$/u,
  number: /^\P{L}+$/u,
  link: /^https?:|\.(mp3|wav|ogg|jpe?g|png|gif|svg|webp)]?$/i,
  id: /^[\w+]+[_#:.-]\d[\w.-]*$|^\p{L}+0\d+$|^(?=.*\d)[\da-f-]{8,}$/iu,
  sound: /^[[/].*[\]/]$|^\S*[ˈˌːɪʊʃʒɒʌ]/,
  level: /^(easy|medium|hard|beginner|intermediate|advanced|[abc][12])$/i,
  grammar:
    /^\(?(n?[mfn]|[av]|pl|v[it]|adj(ective)?|adv(erb)?|noun|verb|prep(osition)?|pron(oun)?|conj|der|die|das|le|la|l'|el)\.?\)?$/i,
};

type Kind = keyof typeof NOT_WORDS | 'empty' | 'repeated' | 'text';

export interface Column {
  readonly place: number;
  readonly kind: Kind;
  /** What its heading says that it is. */
  readonly role: Role | undefined;
  /** Its first cells that are not empty. */
  readonly cells: readonly string[];
  /** The share of the rows in which it is not empty. */
  readonly fullness: number;
  readonly wordsPerCell: number;
}

const ROWS_JUDGED = 200;

export function mostly(cells: readonly string[], pattern: RegExp): boolean {
  return cells.filter((cell) => pattern.test(cell)).length > cells.length * 0.7;
}

export function kindOf(cells: readonly string[]): Kind {
  if (cells.length === 0) return 'empty';
  const found = Object.entries(NOT_WORDS).find(([, pattern]) => mostly(cells, pattern));
  if (found) return found[0] as Kind;
  return cells.length > 2 && new Set(cells).size <= cells.length / 2 ? 'repeated' : 'text';
}

export function judgeColumns(body: readonly Row[], header?: Row): Column[] {
  const rows = body.slice(0, ROWS_JUDGED);
  const width = Math.min(MOST_COLUMNS, Math.max(0, ...rows.map(({ cells }) => cells.length)));
  return Array.from({ length: width }, (_, place) => {
    const cells = rows.map((row) => tidyText(withoutMarker(row.cells[place] ?? ''))).filter(Boolean);
    return {
      place,
      cells,
      kind: kindOf(cells),
      role: roleOf(header?.cells[place] ?? ''),
      fullness: cells.length / rows.length,
      wordsPerCell: countWords(cells.join(' ')) / cells.length,
    };
  });
}

export function isFull({ fullness }: Column): boolean {
  return fullness >= 0.5;
}

/** The columns that could be words or clues. */
export function textColumns(columns: readonly Column[]): Column[] {
  const wanted = columns.filter(({ role }) => role !== 'ignored');
  const text = wanted.filter(({ kind }) => kind === 'text');
  // Codes such as q1 and q2 are ids, unless the list needs them, as one of formulas does.
  const withoutCodes = text.filter(({ cells }) => !mostly(cells, /^\p{L}+\d+$/u));
  if (withoutCodes.length > 1) return withoutCodes;
  if (text.some(isFull)) return text;
  // The words must be somewhere, even if they look like something else.
  return wanted.filter(({ cells }) => cells.some((cell) => LETTER.test(cell)));
}
