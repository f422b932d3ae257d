// The third step: a table, and its layout, to words and clues.
import { MOST_ENTRIES, tooMany, type Guess, type Row, type Table, type WordListEntry } from '../reading.js';
import { spread, wholeText } from '../rows.js';
import { countWords, DELIMITERS, excerpt, LETTER, PERIOD, tidyText, withoutMarker } from '../tidy.js';
import type { ListDetail } from '../wording.js';
import { withoutRemarks } from './remarks.js';
import { readWord } from './word.js';

const LONGEST_WORD = 40;
const LONGEST_CLUE = 200;

interface Columns {
  readonly wordColumn: number;
  readonly clueColumn: number | null;
  /** Whether the cells after the clue's are the rest of it, cut at a separator that it holds. */
  readonly runsOn: boolean;
}

/** A row with its word and its clue picked out. */
interface Candidate extends Row {
  readonly word: string;
  readonly bracketed: string;
  readonly clue: string;
  readonly clueCells: readonly string[];
}

function widthOf({ cells }: Row): number {
  return cells.findLastIndex((cell) => cell.trim()) + 1;
}

function columnsOf(guess: Guess, body: readonly Row[], header: Row | undefined, separator: string): Columns {
  const { wordColumn, clueColumn, everyCell } = guess;
  if (everyCell) return { wordColumn: 0, clueColumn: null, runsOn: false };
  if (clueColumn === null || clueColumn < wordColumn) return { wordColumn, clueColumn, runsOn: false };
  if (header) return { wordColumn, clueColumn, runsOn: clueColumn === widthOf(header) - 1 };
  // A program saves as many cells in each row as in the next, and quotes a clue that holds its separator.
  const isGrid = body.length > 1 && body.every(({ cells }) => cells.length === body[0]?.cells.length);
  return { wordColumn, clueColumn, runsOn: !isGrid || !DELIMITERS.includes(separator) };
}

function clueCellsOf(row: Row, { clueColumn, runsOn }: Columns): string[] {
  if (clueColumn === null) return [];
  const rest = row.cells.slice(clueColumn, widthOf(row));
  if (clueColumn === 0) return rest.slice(0, 1).map(withoutMarker);
  return runsOn && row.glue !== undefined ? rest : rest.slice(0, 1);
}

function toCandidate(row: Row, columns: Columns): Candidate {
  const { word, bracketed } = readWord(row.cells[columns.wordColumn] ?? '');
  const clueCells = clueCellsOf(row, columns);
  return { ...row, word, bracketed, clueCells, clue: tidyText(clueCells.join(row.glue)) || bracketed };
}

function noteShape(candidates: readonly Candidate[], notes: ListDetail[]): void {
  const lettered = (cells: readonly string[]): number => cells.filter((cell) => LETTER.test(cell)).length;
  const wide = candidates.find(({ cells, clueCells }) => lettered(cells) > 1 + lettered(clueCells));
  if (wide) notes.push({ code: 'extra-columns', values: { line: wide.line } });
  const [first] = candidates;
  if (first && candidates.every(({ cells, word }) => cells.length === 1 && countWords(word) > 2))
    notes.push({ code: 'lines-are-phrases', values: { line: first.line } });
}

function whySkipped(candidate: Candidate, earlier: number | undefined): ListDetail | undefined {
  const { line, word, clue } = candidate;
  const values = { line, text: excerpt(word || wholeText(candidate)) };
  if (!word) return { code: 'no-word', values };
  if (!clue && word.replace(/^\P{L}+/u, '').search(PERIOD) === 0) return { code: 'title', values };
  if (!LETTER.test(word)) return { code: 'no-letter', values };
  if (word.includes('\ufffd')) return { code: 'damaged-letter', values };
  if (word.length > LONGEST_WORD) return { code: 'word-too-long', values: { ...values, most: LONGEST_WORD } };
  return earlier ? { code: 'duplicate', values: { ...values, earlier } } : undefined;
}

function toEntry({ line, word, bracketed, clue, clueCells }: Candidate, notes: ListDetail[]): WordListEntry {
  const values = { line, text: excerpt(word) };
  if (bracketed) notes.push({ code: 'aside', values: { line, text: excerpt(`(${bracketed})`) } });
  if (clueCells.length > 1) notes.push({ code: 'clue-runs-on', values });
  if (clue.length <= LONGEST_CLUE) return clue ? { word, clue } : { word };
  notes.push({ code: 'clue-cut', values: { ...values, most: LONGEST_CLUE } });
  return { word, clue: `${clue.slice(0, LONGEST_CLUE - 1).replace(/\p{Cs}$/u, '')}…` };
}

export function collectEntries(
  { rows, separator }: Table,
  guess: Guess,
  notes: ListDetail[],
): WordListEntry[] {
  const header = guess.header ? rows[guess.rowsAbove - 1] : undefined;
  const body = withoutRemarks(rows.slice(guess.rowsAbove), header, notes);
  const columns = columnsOf(guess, body, header, separator);
  const candidates = (guess.everyCell ? spread(body) : body).map((row) => toCandidate(row, columns));
  noteShape(candidates, notes);

  const mostHaveClues = candidates.filter(({ clue }) => clue).length > candidates.length * 0.7;
  const entries: WordListEntry[] = [];
  const lineOf = new Map<string, number>();
  for (const candidate of candidates) {
    const { line, word, clue } = candidate;
    const skipped = whySkipped(candidate, lineOf.get(word.toLowerCase()));
    if (skipped) {
      notes.push(skipped);
      continue;
    }
    if (!clue && mostHaveClues) notes.push({ code: 'no-clue', values: { line, text: excerpt(word) } });
    lineOf.set(word.toLowerCase(), line);
    entries.push(toEntry(candidate, notes));
    if (entries.length > MOST_ENTRIES) throw tooMany();
  }
  return entries;
}
