// The second step: a guess at where a table's words and clues are, for whatever has not been chosen.
import type { Guess, ListChoices, Row, Table } from '../reading.js';
import { filled, isHeading, wholeText } from '../rows.js';
import { countWords, DELIMITERS, excerpt, LETTER } from '../tidy.js';
import type { ListDetail } from '../wording.js';
import { isFull, judgeColumns, textColumns } from './columns.js';
import { findHeader } from './header.js';
import { countTitles } from './titles.js';
import { guessClueColumn, guessWordColumn } from './word-and-clue.js';

function guessAbove(
  rows: readonly Row[],
  { header, rowsAbove }: ListChoices,
): Pick<Guess, 'header' | 'rowsAbove'> {
  const found = header === false ? -1 : findHeader(rows);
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
  if (!first || ![...DELIMITERS, ' '].includes(separator)) return false;
  if (!second && first.length > 2) return first.every((cell) => countWords(cell) < 6);
  if (!second) return body.length === 1 && countWords(first[1] ?? '') < 3;
  const areShort = runs.flat().every((cell) => countWords(cell) < 3 && LETTER.test(cell));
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

/** Says so if the columns were guessed to be anything but a word and then its clue. */
function noteColumns({ rows, separator }: Table, guess: Guess, notes: ListDetail[]): void {
  const values = { line: rows[guess.rowsAbove]?.line ?? 1 };
  if (guess.everyCell) notes.push({ code: separator === ' ' ? 'split-at-spaces' : 'all-words', values });
  else if (guess.clueColumn !== null && guess.clueColumn < guess.wordColumn)
    notes.push({ code: 'clue-first', values });
}

export function guessLayout(table: Table, choices: ListChoices, notes: ListDetail[]): Guess {
  const { rows, separator } = table;
  const { header, rowsAbove } = guessAbove(rows, choices);
  const body = rows.slice(rowsAbove).filter((row) => !isHeading(row));
  const columns = judgeColumns(body, header ? rows[rowsAbove - 1] : undefined);
  const wordColumn = choices.wordColumn ?? guessWordColumn(columns, choices.clueColumn);
  const clueColumn =
    choices.clueColumn === undefined ? guessClueColumn(columns, wordColumn) : choices.clueColumn;

  const areColumnsKnown = header || choices.wordColumn !== undefined || choices.clueColumn !== undefined;
  const everyCell = choices.everyCell ?? (!areColumnsKnown && isRunOfWords(body, separator));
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
  if (!areColumnsKnown) noteColumns(table, guess, notes);
  return guess;
}
