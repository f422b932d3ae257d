// The third step: a table, and its layout, to words and clues.
import { MOST_ENTRIES, tooMany, type Guess, type Row, type Table, type WordListEntry } from './reading.js';
import {
  countWords,
  DELIMITERS,
  excerpt,
  filled,
  isHeading,
  isMarked,
  LETTER,
  spread,
  tidyText,
  tidyWord,
  withoutMarker,
} from './tidy.js';
import type { ListDetail } from './wording.js';

const LONGEST_WORD = 40;
const LONGEST_CLUE = 200;
const LINK = /]\(|https?:\/\//;
const PERIOD = /^\W*(week|unit|lesson|chapter|semaine|leçon|semana|unidad|woche|lektion|εβδομάδα) ?\d/i;

/** A row with its word and clue picked out. */
interface Line extends Row {
  readonly word: string;
  /** What stood in brackets after the word. */
  readonly aside: string;
  readonly clueCells: readonly string[];
}

function textOf(row: Row): string {
  return tidyText(row.cells.join(' '));
}

/** Tells the lines that stand between a list's entries from the entries, by how they differ from most. */
function remarkTest(body: readonly Row[]): (row: Row) => boolean {
  const isItem = ({ cells: [first = ''] }: Row): boolean => isMarked(first);
  const isPair = (row: Row): boolean => filled(row).length > 1;
  const areItems = body.filter(isItem).length > body.length / 2;
  const arePairs = body.filter(isPair).length > body.length / 2;
  return (row) => {
    const text = textOf(row);
    if (isHeading(text)) return true;
    if (isPair(row)) return false;
    if (LINK.test(text)) return true;
    return !isItem(row) && ((areItems && countWords(text) > 2) || (arePairs && / \d+$/.test(text)));
  };
}

/** Leaves out headings and remarks between the entries, and the header if it comes again. */
function withoutHeadings(body: readonly Row[], header: Row | undefined, notes: ListDetail[]): Row[] {
  const isRemark = remarkTest(body);
  const headings = header && filled(header).length > 1 ? textOf(header) : undefined;
  const kept: Row[] = [];
  for (const row of body) {
    const { line } = row;
    if (textOf(row) === headings) notes.push({ code: 'header-again', values: { line } });
    else if (isRemark(row)) notes.push({ code: 'title', values: { line, text: excerpt(textOf(row)) } });
    else kept.push(row);
  }
  return kept;
}

/** In a table that a program saved, each row has as many cells as the next. Elsewhere a clue may hold the separator. */
function clueRunsOn(
  body: readonly Row[],
  header: Row | undefined,
  separator: string,
  clueColumn: number,
): boolean {
  if (header) return clueColumn === header.cells.findLastIndex((cell) => cell.trim());
  const isGrid = body.length > 1 && body.every(({ cells }) => cells.length === body[0]?.cells.length);
  return !isGrid || !DELIMITERS.includes(separator);
}

function pickCells(table: Table, guess: Guess, notes: ListDetail[]): Line[] {
  const header = guess.header ? table.rows[guess.rowsAbove - 1] : undefined;
  const body = withoutHeadings(table.rows.slice(guess.rowsAbove), header, notes);
  const { wordColumn, clueColumn } = guess.everyCell ? { wordColumn: 0, clueColumn: null } : guess;
  const runsOn =
    clueColumn !== null && clueColumn > wordColumn && clueRunsOn(body, header, table.separator, clueColumn);

  const lines = (guess.everyCell ? spread(body) : body).map((row) => {
    const typed = tidyWord(tidyText(withoutMarker(row.cells[wordColumn] ?? '')));
    const [, word = typed, aside = ''] = /^(.+?) \(([^()]+)\)$/.exec(typed) ?? [];
    const rest = row.cells.slice(clueColumn ?? Infinity, row.cells.findLastIndex((cell) => cell.trim()) + 1);
    return { ...row, word, aside, clueCells: runsOn && row.glue !== undefined ? rest : rest.slice(0, 1) };
  });
  const hasMore = ({ cells, clueCells }: Line): boolean =>
    countLettered(cells) > 1 + countLettered(clueCells);
  const wide = lines.find(hasMore);
  if (wide) notes.push({ code: 'extra-columns', values: { line: wide.line } });
  return lines;
}

function countLettered(cells: readonly string[]): number {
  return cells.filter((cell) => LETTER.test(cell)).length;
}

function whySkipped(row: Line, clue: string, earlier: number | undefined): ListDetail | undefined {
  const { line, word } = row;
  const values = { line, text: excerpt(word || textOf(row)) };
  if (!word) return { code: 'no-word', values };
  if (PERIOD.test(word) && !clue) return { code: 'title', values };
  if (!LETTER.test(word)) return { code: 'no-letter', values };
  if (word.includes('\ufffd')) return { code: 'damaged-letter', values };
  if (word.length > LONGEST_WORD) return { code: 'word-too-long', values: { ...values, most: LONGEST_WORD } };
  return earlier ? { code: 'duplicate', values: { ...values, earlier } } : undefined;
}

function toEntry(row: Line, clue: string, notes: ListDetail[]): WordListEntry {
  const { line, word, aside } = row;
  const values = { line, text: excerpt(word) };
  if (aside) notes.push({ code: 'aside', values: { line, text: excerpt(`(${aside})`) } });
  if (row.clueCells.length > 1) notes.push({ code: 'clue-runs-on', values });
  if (clue.length <= LONGEST_CLUE) return clue ? { word, clue } : { word };
  notes.push({ code: 'clue-cut', values: { ...values, most: LONGEST_CLUE } });
  return { word, clue: `${clue.slice(0, LONGEST_CLUE - 1).replace(/\p{Cs}$/u, '')}…` };
}

export function collectEntries(table: Table, guess: Guess, notes: ListDetail[]): WordListEntry[] {
  const lines = pickCells(table, guess, notes);
  const [first] = lines;
  if (first && lines.every(({ cells, word }) => cells.length === 1 && countWords(word) > 2))
    notes.push({ code: 'lines-are-phrases', values: { line: first.line } });

  const mostHaveClues = lines.filter(({ clueCells }) => clueCells.length > 0).length > lines.length * 0.7;
  const entries: WordListEntry[] = [];
  const lineOf = new Map<string, number>();
  for (const row of lines) {
    const { line, word } = row;
    const typed = row.clueCells.join(row.glue);
    const clue = tidyText(guess.clueColumn === 0 ? withoutMarker(typed) : typed) || row.aside;
    const skipped = whySkipped(row, clue, lineOf.get(word.toLowerCase()));
    if (skipped) {
      notes.push(skipped);
      continue;
    }
    if (!clue && mostHaveClues) notes.push({ code: 'no-clue', values: { line, text: excerpt(word) } });
    lineOf.set(word.toLowerCase(), line);
    entries.push(toEntry(row, clue, notes));
    if (entries.length > MOST_ENTRIES) throw tooMany();
  }
  return entries;
}
