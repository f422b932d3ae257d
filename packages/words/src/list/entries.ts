// Turns a table into words and clues.
import { countTitles, findHeader, PERIOD } from './header.js';
import { MOST_ENTRIES, MOST_ROWS, tooMany, type Row, type Table, type WordListEntry } from './reading.js';
import { countWords, excerpt, tidyText, tidyWord, withoutMarker } from './tidy.js';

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

function layOut(rows: readonly Row[], notes: string[]): Layout {
  const header = findHeader(rows);
  const titles = header?.index ?? countTitles(rows);
  for (const { line, cells } of rows.slice(0, titles)) {
    notes.push(`Line ${line}: ${excerpt(tidyText(cells.join(' ')))} was taken for a title, and skipped.`);
  }

  const headings = header && rows[header.index];
  if (headings) {
    const text = tidyText(headings.cells.join(' '));
    const width = widthOf(headings);
    const body = rows.slice(titles + 1).filter(({ line, cells }) => {
      const repeats = width > 1 && tidyText(cells.join(' ')) === text;
      if (repeats) notes.push(`Line ${line}: the header comes again, and was skipped.`);
      return !repeats;
    });
    notes.push(`Line ${headings.line}: ${excerpt(text)} was taken for a header.`);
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
    notes.push(
      `Line ${body[0]?.line ?? 1}: the longer text comes first, so it was taken for the clue, here and below.`,
    );
    return { body, wordColumn: wordColumn + 1, clueColumn: wordColumn, width: Infinity };
  }
  const isGrid = body.length > 1 && body.every(({ cells }) => cells.length === body[0]?.cells.length);
  return { body, wordColumn, clueColumn: wordColumn + 1, width: isGrid ? Infinity : wordColumn + 2 };
}

export function collectEntries({ rows: allRows, glue }: Table, notes: string[]): WordListEntry[] {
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
  if (wide)
    notes.push(`Line ${wide.line}: columns other than the word and its clue were left out, here and below.`);

  const mostHaveClues = body.filter(({ cells }) => cells[clueColumn]?.trim()).length > body.length * 0.7;
  const entries: WordListEntry[] = [];
  const lineOf = new Map<string, number>();
  for (const row of body) {
    const note = (text: string): void => void notes.push(`Line ${row.line}: ${text}.`);
    const clueCells = row.cells.slice(clueColumn, clueRunsOn ? widthOf(row) : clueColumn + 1);
    const typed = tidyWord(tidyText(withoutMarker(row.cells[wordColumn] ?? '')));
    const [, word = typed, aside = ''] = /^(.+?) \(([^()]+)\)$/.exec(typed) ?? [];
    let clue = tidyText(clueCells.join(glue)) || aside;
    const earlier = lineOf.get(word.toLowerCase());

    if (!word) note(`${excerpt(tidyText(row.cells.join(' ')))} has no word, and was skipped`);
    else if (PERIOD.test(word) && !clue) note(`${excerpt(word)} was taken for a title, and skipped`);
    else if (!LETTER.test(word)) note(`${excerpt(word)} has no letter to guess, and was skipped`);
    else if (word.includes('\ufffd')) note(`${excerpt(word)} has a damaged letter, and was skipped`);
    else if (word.length > LONGEST_WORD)
      note(`${excerpt(word)} is over ${LONGEST_WORD} characters, and was skipped`);
    else if (earlier) note(`${excerpt(word)} is already on line ${earlier}, and was skipped`);
    else {
      if (aside) note(`${excerpt(`(${aside})`)} was taken out of the word`);
      if (!clue && mostHaveClues)
        note(`${excerpt(word)} has no clue. Check that it is not the end of the line above`);
      if (clueCells.length > 1) note(`everything after ${excerpt(word)} was taken for its clue`);
      if (clue.length > LONGEST_CLUE) {
        clue = `${clue.slice(0, LONGEST_CLUE - 1).replace(/\p{Cs}$/u, '')}…`;
        note(`the clue for ${excerpt(word)} was cut to ${LONGEST_CLUE} characters`);
      }
      lineOf.set(word.toLowerCase(), row.line);
      if (entries.push(clue ? { word, clue } : { word }) > MOST_ENTRIES) throw tooMany();
    }
  }
  return entries;
}
