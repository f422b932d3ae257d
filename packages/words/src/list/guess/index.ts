// The second step: a guess at where a table's words and clues are, for whatever has not been chosen.
import type { ListChoices } from '../model/choices.js';
import type { Guess, Row, Table } from '../model/reading.js';
import { filled, isHeading, wholeText } from '../model/rows.js';
import { countWords, DELIMITERS, excerpt, LETTER } from '../model/tidy.js';
import type { ListDetail } from '../model/wording.js';
import { isFull, judgeColumns, textColumns } from './columns.js';
import { doubtsOf } from './doubts.js';
import { findHeader, headsLists } from './header.js';
import { countTitles } from './titles.js';
import { guessClueColumn, guessWordColumn } from './word-and-clue.js';

function guessAbove(
  { rows, separator }: Table,
  { header, rowsAbove }: ListChoices,
): Pick<Guess, 'header' | 'rowsAbove'> {
  const found = header === false ? -1 : findHeader(rows, isRunOfWords(rows, separator));
  if (rowsAbove !== undefined)
    return { header: rowsAbove > 0 && (header ?? found === rowsAbove - 1), rowsAbove };
  if (found >= 0) return { header: true, rowsAbove: found + 1 };
  return header
    ? { header, rowsAbove: countTitles(rows) + 1 }
    : { header: false, rowsAbove: countTitles(rows) };
}

/** Whether the separator parts one word from the next, as in "cat, dog, fish", and not a word from its clue. */
function isRunOfWords(body: readonly Row[], separator: string): boolean {
  const runs = body.map(filled).filter((cells) => cells.length > 1);
  const [first, second] = runs;
  // Bars are typed with spaces too, but only to draw a table.
  if (!first || separator === '|' || ![...DELIMITERS, ' '].includes(separator)) return false;
  if (!second && first.length > 2) return first.every((cell) => countWords(cell) < 6);
  if (!second) return body.length === 1 && countWords(first[1] ?? '') < 3;
  const areShort = runs.flat().every((cell) => countWords(cell) < 3 && LETTER.test(cell));
  if (separator === ' ') return runs.filter((cells) => cells.length > 3).length > runs.length / 2;
  // No program writes this comma, and nobody types a space after it.
  if (separator === '、' && first.length > 2) return areShort;
  // People type a space after a comma, and programs do not.
  const areTyped = runs.filter((cells) => cells[1]?.startsWith(' ')).length > runs.length / 2;
  const goesOn = ({ cells }: Row): boolean => cells.length > 2;
  return areShort && areTyped && body.some(goesOn);
}

function noteRowsAbove(rows: readonly Row[], { header, rowsAbove }: Guess, notes: ListDetail[]): void {
  for (const [index, row] of rows.slice(0, rowsAbove).entries()) {
    const code = header && index === rowsAbove - 1 ? 'header' : 'title';
    notes.push({ code, values: { line: row.line, text: excerpt(wholeText(row)) } });
  }
}

export function guessLayout(table: Table, choices: ListChoices, notes: ListDetail[]): Guess {
  const { rows, separator } = table;
  const { header, rowsAbove } = guessAbove(table, choices);
  const body = rows.slice(rowsAbove).filter((row) => !isHeading(row));
  const headerRow = header ? rows[rowsAbove - 1] : undefined;
  const columns = judgeColumns(body, headerRow);
  const wordColumn = choices.wordColumn ?? guessWordColumn(columns, choices.clueColumn);
  const clueColumn =
    choices.clueColumn === undefined ? guessClueColumn(columns, wordColumn) : choices.clueColumn;

  const areColumnsChosen = choices.wordColumn !== undefined || choices.clueColumn !== undefined;
  const everyCell =
    choices.everyCell ??
    (!areColumnsChosen && (headerRow ? headsLists(headerRow) : isRunOfWords(body, separator)));
  const usable = everyCell ? [] : textColumns(columns).filter(isFull);
  const guess = {
    header,
    rowsAbove,
    wordColumn,
    clueColumn,
    everyCell,
    usableColumns: usable.map(({ place }) => place),
  };
  noteRowsAbove(rows, guess, notes);
  notes.push(...doubtsOf({ ...guess, separator, body, columns, headings: headerRow?.cells ?? [] }, choices));
  return guess;
}
