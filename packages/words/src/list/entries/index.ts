// The third step: a table, and its layout, to words and clues.
import {
  MOST_ENTRIES,
  tooMany,
  type Guess,
  type Row,
  type Table,
  type WordListEntry,
} from '../model/reading.js';
import { spread, spreadByColumn, wholeText } from '../model/rows.js';
import { DELIMITERS, excerpt, LETTER, PERIOD, tidyText, withoutMarker } from '../model/tidy.js';
import type { ListDetail } from '../model/wording.js';
import { withoutRemarks } from './remarks.js';
import { titlesAmong, unitsOfRows, type EntryInUnit } from './units.js';
import { readWord, type WordCell } from './word.js';
import { noteOddities } from './oddities.js';

const LONGEST_WORD = 40;
const LONGEST_CLUE = 200;
const MOST_ANSWERS = 9;

interface Columns {
  readonly wordColumn: number;
  readonly clueColumn: number | null;
  /** Whether the cells after the clue's are the rest of it, cut at a separator that it holds. */
  readonly runsOn: boolean;
}

/** A row with its word and its clue picked out. */
interface Candidate extends Row, WordCell {
  /** The usual answer or, if there is none, whatever the cell holds. */
  readonly word: string;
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
  const clueCells = clueCellsOf(row, columns);
  const clue = tidyText(clueCells.join(row.glue));
  const cell = readWord(row.cells[columns.wordColumn] ?? '', clue);
  return { ...row, ...cell, word: cell.answers[0] ?? cell.text, clueCells, clue: clue || cell.bracketed };
}

/** A word's other spelling may have run over to the next line: "harbor", and then "OR harbour". */
function withRunOversJoined(candidates: readonly Candidate[]): Candidate[] {
  const joined: Candidate[] = [];
  for (const candidate of candidates) {
    const above = candidate.word.startsWith('OR ') && !candidate.clue ? joined.pop() : undefined;
    const answers = [
      ...(above?.answers ?? []),
      ...candidate.answers.map((answer) => answer.replace(/^OR /, '')),
    ];
    joined.push(above ? { ...above, answers, text: `${above.text} ${candidate.text}` } : candidate);
  }
  return joined;
}

function noteExtraColumns(candidates: readonly Candidate[], notes: ListDetail[]): void {
  const lettered = (cells: readonly string[]): number => cells.filter((cell) => LETTER.test(cell)).length;
  const wide = candidates.find(({ cells, clueCells }) => lettered(cells) > 1 + lettered(clueCells));
  if (wide) notes.push({ code: 'extra-columns', values: { line: wide.line } });
}

function whySkipped(candidate: Candidate, earlier: number | undefined): ListDetail | undefined {
  const { line, word, clue } = candidate;
  const values = { line, text: excerpt(word || wholeText(candidate)) };
  if (!word) return { code: 'no-word', values };
  if (!clue && word.replace(/^\P{L}+/u, '').search(PERIOD) === 0) return { code: 'title', values };
  if (!LETTER.test(word)) return { code: 'no-letter', values };
  if (word.includes('\ufffd')) return { code: 'damaged-letter', values };
  if (candidate.answers.some(({ length }) => length > LONGEST_WORD))
    return { code: 'word-too-long', values: { ...values, most: LONGEST_WORD } };
  if (candidate.answers.length > MOST_ANSWERS)
    return { code: 'too-many-answers', values: { ...values, most: MOST_ANSWERS } };
  return earlier ? { code: 'duplicate', values: { ...values, earlier } } : undefined;
}

function toEntry(candidate: Candidate, notes: ListDetail[]): WordListEntry {
  const { line, word, text, answers, asides, clue, clueCells } = candidate;
  const values = { line, text: excerpt(word) };
  const also = answers.slice(1);
  for (const aside of asides) notes.push({ code: 'aside', values: { line, text: excerpt(aside) } });
  if (text !== word)
    notes.push({
      code: 'answers',
      values: { line, text: excerpt(text), answers: answers.map(excerpt).join(', ') },
    });
  if (clueCells.length > 1) notes.push({ code: 'clue-runs-on', values });
  const isCut = clue.length > LONGEST_CLUE;
  if (isCut) notes.push({ code: 'clue-cut', values: { ...values, most: LONGEST_CLUE } });
  return {
    word,
    ...(also.length > 0 && { also }),
    ...(clue && { clue: isCut ? `${clue.slice(0, LONGEST_CLUE - 1).replace(/\p{Cs}$/u, '')}…` : clue }),
  };
}

export function collectEntries({ rows, separator }: Table, guess: Guess, notes: ListDetail[]): EntryInUnit[] {
  const header = guess.header ? rows[guess.rowsAbove - 1] : undefined;
  const body = withoutRemarks(rows.slice(guess.rowsAbove), header, notes);
  const columns = columnsOf(guess, body, header, separator);
  // Under headings, as for each week, a list runs down its columns.
  const spreadCells = (): Row[] => (header ? spreadByColumn(body, header) : spread(body));
  const candidates = withRunOversJoined(
    (guess.everyCell ? spreadCells() : body).map((row) => toCandidate(row, columns)),
  );
  noteExtraColumns(candidates, notes);

  const mostHaveClues = candidates.filter(({ clue }) => clue).length > candidates.length * 0.7;
  const kept: Candidate[] = [];
  const entries: WordListEntry[] = [];
  const firsts = new Map<string, Candidate>();
  for (const candidate of candidates) {
    const { line, word, clue } = candidate;
    const earlier = firsts.get(word) ?? firsts.get(word.toLowerCase());
    // "March" and "march" are two words if each has a clue of its own.
    const isOther = earlier?.word !== word && earlier?.clue && clue && earlier.clue !== clue;
    const skipped = whySkipped(candidate, isOther ? undefined : earlier?.line);
    if (skipped) {
      notes.push(skipped);
      continue;
    }
    if (!clue && mostHaveClues) notes.push({ code: 'no-clue', values: { line, text: excerpt(word) } });
    firsts.set(word, candidate);
    if (!earlier) firsts.set(word.toLowerCase(), candidate);
    kept.push(candidate);
    entries.push(toEntry(candidate, notes));
    if (entries.length > MOST_ENTRIES) throw tooMany();
  }
  noteOddities(kept, notes);
  const units = unitsOfRows(kept, header, titlesAmong(rows, notes));
  return entries.map((entry, place) => ({ ...entry, unit: units[place] ?? '' }));
}
