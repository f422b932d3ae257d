// Turns a table into words and clues.
import { countTitles, findHeader, PERIOD } from './header.js';
import { MOST_ENTRIES, MOST_ROWS, tooMany, type Row, type Table, type WordListEntry } from './reading.js';
import { countWords, excerpt, tidyText, tidyWord, withoutMarker } from './tidy.js';
import type { ListDetail } from './wording.js';

const LONGEST_WORD = 40;
const LONGEST_CLUE = 200;
const LETTER = /\p{L}/u;

interface Layout {
  readonly body: readonly Row[];
  readonly wordColumn: number;
  readonly clueColumn: number;
  /** How many columns the list is meant to have. */
  readonly width: number;
}

function widthOf({ cells }: Row): number {
  return cells.findLastIndex((cell) => cell.trim()) + 1;
}

function layOut(rows: readonly Row[], notes: ListDetail[]): Layout {
  const header = findHeader(rows);
  const titles = header?.index ?? countTitles(rows);
  for (const { line, cells } of rows.slice(0, titles)) {
    notes.push({ code: 'title', values: { line, text: excerpt(tidyText(cells.join(' '))) } });
  }

  const headings = header && rows[header.index];
  if (headings) {
    const text = tidyText(headings.cells.join(' '));
    const width = widthOf(headings);
    const body = rows.slice(titles + 1).filter(({ line, cells }) => {
      const repeats = width > 1 && tidyText(cells.join(' ')) === text;
      if (repeats) notes.push({ code: 'header-again', values: { line } });
      return !repeats;
    });
    notes.push({ code: 'header', values: { line: headings.line, text: excerpt(text) } });
    return { ...header, body, width };
  }

  // Columns of numbers, bullets or nothing may stand before the words.
  const body = rows.slice(titles);
  const firstWords = body
    .map(({ cells }) => cells.findIndex((cell) => LETTER.test(cell)))
    .filter((column) => column >= 0);
  const wordColumn = firstWords.sort((a, b) => a - b)[(firstWords.length - 1) >> 1] ?? 0;
  const lengthOf = (column: number): number =>
    body.reduce((sum, { cells }) => sum + countWords(cells[column] ?? ''), 0) / body.length;
  if (
    body.length > 2 &&
    lengthOf(wordColumn) >= 3 &&
    lengthOf(wordColumn + 1) >= 1 &&
    lengthOf(wordColumn + 1) < 1.5
  ) {
    notes.push({ code: 'clue-first', values: { line: body[0]?.line ?? 1 } });
    return { body, wordColumn: wordColumn + 1, clueColumn: wordColumn, width: Infinity };
  }
  const isGrid = body.length > 1 && body.every(({ cells }) => cells.length === body[0]?.cells.length);
  return { body, wordColumn, clueColumn: wordColumn + 1, width: isGrid ? Infinity : wordColumn + 2 };
}

export function collectEntries({ rows: allRows, glue }: Table, notes: ListDetail[]): WordListEntry[] {
  const rows = allRows.filter((row) => widthOf(row) > 0);
  if (rows.length > MOST_ROWS) throw tooMany();
  const { body, wordColumn, clueColumn, width } = layOut(rows, notes);
  const clueRunsOn = glue !== undefined && clueColumn === width - 1;

  const isExtra = (cell: string, column: number): boolean =>
    column !== wordColumn &&
    column !== clueColumn &&
    !(clueRunsOn && column > clueColumn) &&
    LETTER.test(cell);
  const wide = body.find(({ cells }) => cells.some(isExtra));
  if (wide) notes.push({ code: 'extra-columns', values: { line: wide.line } });

  const mostHaveClues = body.filter(({ cells }) => cells[clueColumn]?.trim()).length > body.length * 0.7;
  const entries: WordListEntry[] = [];
  const lineOf = new Map<string, number>();
  for (const row of body) {
    const { line } = row;
    const clueCells = row.cells.slice(clueColumn, clueRunsOn ? widthOf(row) : clueColumn + 1);
    const typed = tidyWord(tidyText(withoutMarker(row.cells[wordColumn] ?? '')));
    const [, word = typed, aside = ''] = /^(.+?) \(([^()]+)\)$/.exec(typed) ?? [];
    let clue = tidyText(clueCells.join(glue)) || aside;
    const earlier = lineOf.get(word.toLowerCase());
    const values = { line, text: excerpt(word || tidyText(row.cells.join(' '))) };

    if (!word) notes.push({ code: 'no-word', values });
    else if (PERIOD.test(word) && !clue) notes.push({ code: 'title', values });
    else if (!LETTER.test(word)) notes.push({ code: 'no-letter', values });
    else if (word.includes('\ufffd')) notes.push({ code: 'damaged-letter', values });
    else if (word.length > LONGEST_WORD)
      notes.push({ code: 'word-too-long', values: { ...values, most: LONGEST_WORD } });
    else if (earlier) notes.push({ code: 'duplicate', values: { ...values, earlier } });
    else {
      if (aside) notes.push({ code: 'aside', values: { line, text: excerpt(`(${aside})`) } });
      if (!clue && mostHaveClues) notes.push({ code: 'no-clue', values });
      if (clueCells.length > 1) notes.push({ code: 'clue-runs-on', values });
      if (clue.length > LONGEST_CLUE) {
        clue = `${clue.slice(0, LONGEST_CLUE - 1).replace(/\p{Cs}$/u, '')}…`;
        notes.push({ code: 'clue-cut', values: { ...values, most: LONGEST_CLUE } });
      }
      lineOf.set(word.toLowerCase(), line);
      if (entries.push(clue ? { word, clue } : { word }) > MOST_ENTRIES) throw tooMany();
    }
  }
  return entries;
}
