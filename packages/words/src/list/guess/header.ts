// Finds what stands above a list: a header row, or titles.
import { MOST_COLUMNS, type Row } from '../reading.js';
import { countWords, filled, isHeading, isMarked, tidyText } from '../tidy.js';
import { judgeColumns, kindOf, mostly, type Column } from './columns.js';
import { isPlainHeading, roleOf, type Role } from './headings.js';

const TITLE =
  /\b(week|unit|lesson|chapter|year|grade|class|term|set|list|semaine|semana|woche) ?\d|\b(spellings?|vocabulary|words|word ?list)\b|:$|^#/i;
/** Headings that are just as likely to be the first word of a list. */
const EVERYDAY_WORD = /^(answer|question|front|back|phrase|prompt)$/;
const LATIN = /\p{sc=Latin}/u;
const MOST_ROWS_ABOVE = 12;

function headingsOf(row: Row | undefined): Role[] {
  const cells = new Set(row?.cells.slice(0, MOST_COLUMNS).map(tidyText));
  return [...cells].flatMap((cell) =>
    countWords(cell) < 3 || isPlainHeading(cell) ? (roleOf(cell) ?? []) : [],
  );
}

/** Whether a cell is a name above cells of another sort: dates, ids, sounds, or words in another script. */
function standsOut(cell: string, { kind, cells }: Column): boolean {
  if (cells.length < 2 || kindOf([cell]) !== 'text' || /\d/.test(cell)) return false;
  if (kind === 'text')
    return LATIN.test(cell) ? !cells.some((each) => LATIN.test(each)) : mostly(cells, /^[a-z ]+$/i);
  return kind !== 'repeated' && cells.every((each) => kindOf([each]) === kind);
}

function isHeader(row: Row, above: readonly Row[], below: readonly Row[]): boolean {
  const cells = filled(row).slice(0, MOST_COLUMNS).map(tidyText);
  if (isHeading(row.cells[0] ?? '') || isMarked(row.cells[0] ?? '')) return false;

  const isTitle = (each: Row): boolean => filled(each).length === 1 && countWords(each.cells.join(' ')) > 1;
  const untitled = above.filter((each) => !isTitle(each));

  // "front, back" may be one of a list of opposites, and "French, français" one of a list of languages.
  const isEntry = (each: Row): boolean => filled(each).length > 1 && /^[\p{L} ]*$/u.test(each.cells.join(''));
  const isUnderEntries = untitled.length > 0 && untitled.every(isEntry);
  const headings = headingsOf(row);
  const isOneOfMany = [above.at(-1), below[0]].some((next) => headingsOf(next).join() === headings.join());
  if (headings.length > 1 && !isUnderEntries && !isOneOfMany) return true;

  // Any lesser sign counts only if nothing but titles is above it.
  if (untitled.length > 0 || below.length === 0) return false;
  const isShort = cells.every((cell) => countWords(cell) < 3);
  const isNamed = cells.some((cell) => isPlainHeading(cell) && !EVERYDAY_WORD.test(cell) && !/\d/.test(cell));
  if (cells.length === 1) return isShort && isNamed && below.every((each) => filled(each).length === 1);
  if (isShort && isNamed) return true;
  return judgeColumns(below).some((column) => {
    const cell = tidyText(row.cells[column.place] ?? '');
    return countWords(cell) < 4 && standsOut(cell, column);
  });
}

/** The header's place among the rows, or -1. */
export function findHeader(rows: readonly Row[]): number {
  return rows
    .slice(0, MOST_ROWS_ABOVE)
    .findIndex((row, index) => isHeader(row, rows.slice(0, index), rows.slice(index + 1)));
}

/** How many rows at the top of a list with no header are titles. */
export function countTitles(rows: readonly Row[]): number {
  const isItem = ({ cells: [first = ''] }: Row): boolean => isMarked(first);
  const hasClue = (row: Row): boolean => filled(row).length > 1;
  const top = Math.min(4, Math.ceil(rows.length / 2));
  const body = rows.slice(top);
  const isSpacedOut = body.some((row, index) => index > 0 && row.line > (body[index - 1]?.line ?? 0) + 1);

  function isTitle(row: Row, index: number): boolean {
    const text = filled(row).join(' ');
    if (isHeading(text)) return true;
    if (index >= top || body.length === 0 || isItem(row)) return false;
    if (body.length > 1 && body.every(isItem)) return true;
    if (hasClue(row)) return !body.some(hasClue) && TITLE.test(text);

    const standsApart = body.length > 1 && !isSpacedOut && (rows[index + 1]?.line ?? 0) > row.line + 1;
    if (countWords(text) > 1)
      return TITLE.test(text) || standsApart || (body.length > 1 && body.every(hasClue));
    return (
      text.endsWith(':') ||
      (standsApart && /^\p{Lu}/u.test(text)) ||
      (body.every(hasClue) && isPlainHeading(text))
    );
  }
  return Math.max(
    0,
    rows.findIndex((row, index) => !isTitle(row, index)),
  );
}
