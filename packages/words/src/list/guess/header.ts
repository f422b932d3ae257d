// Finds a list's header row. There are four signs of one.
import { MOST_COLUMNS, type Row } from '../model/reading.js';
import { filled, firstCell, hasSeveralCells, isHeading, isItem, wholeText } from '../model/rows.js';
import { countWords, PERIOD, tidyText } from '../model/tidy.js';
import { judgeColumns, kindOf, mostly, type Column } from './columns.js';
import { plainRoleOf, roleOf, type Role } from './headings.js';

const LATIN = /\p{sc=Latin}/u;
const CAPITAL = /^\p{Lu}/u;
const MOST_ROWS_ABOVE = 12;
const LONGEST_HEADING = 8;

function rolesIn(row: Row | undefined): Role[] {
  const cells = new Set(row?.cells.slice(0, MOST_COLUMNS).map(tidyText));
  return [...cells].flatMap((cell) => (countWords(cell) < 3 ? roleOf(cell) : plainRoleOf(cell)) ?? []);
}

function looksLikeTitle(row: Row): boolean {
  return !hasSeveralCells(row) && countWords(wholeText(row)) > 1;
}

/** "Word, Clue" or "French, English". But "front, back" may be among opposites, and "French, français" among languages. */
function hasTwoNames(row: Row, above: readonly Row[], below: readonly Row[]): boolean {
  const roles = rolesIn(row);
  const others = above.filter((each) => !looksLikeTitle(each));
  const isEntry = (each: Row): boolean => hasSeveralCells(each) && /^[\p{L} ]*$/u.test(each.cells.join(''));
  const isUnderEntries = others.length > 0 && others.every(isEntry);
  const isLikeNeighbour = [above.at(-1), below[0]].some((each) => rolesIn(each).join() === roles.join());
  return roles.length > 1 && roles.some((role) => role !== 'ignored') && !isUnderEntries && !isLikeNeighbour;
}

/** "Spellings" over one column, or "Word, Week" over several. */
function hasOneName(row: Row, below: readonly Row[]): boolean {
  const cells = filled(row).slice(0, MOST_COLUMNS);
  if (cells.some((cell) => countWords(cell) > 2)) return false;
  if (cells.length === 1 && below.some(hasSeveralCells)) return false;
  // "answer" is as likely to be a list's first word, unless it alone has a capital.
  const hasOnlyCapital = CAPITAL.test(wholeText(row)) && !mostly(below.map(firstCell), CAPITAL);
  return cells
    .map(plainRoleOf)
    .some(
      (role, place) =>
        role === 'word' || (role === 'side' && hasOnlyCapital) || (role === 'clue' && place > 0),
    );
}

/** "added" over dates, or "Thai" over Thai. */
function isUnlikeColumn(cell: string, { kind, cells }: Column): boolean {
  const isName = kindOf([cell]) === 'text' && countWords(cell) < 4 && !/\d/.test(cell);
  if (!isName || cells.length < 2 || kind === 'repeated') return false;
  if (kind !== 'text') return cells.every((each) => kindOf([each]) === kind);
  return LATIN.test(cell) ? !cells.some((each) => LATIN.test(each)) : mostly(cells, /^[a-z ]+$/i);
}

/** "Week 1, Week 2" or "Group A, Group B": each column is a list of its own. */
export function headsLists(row: Row): boolean {
  const cells = filled(row).slice(0, MOST_COLUMNS).map(tidyText);
  const names = cells.map((cell) => /^(\p{L}{3,})( ?\d+\p{L}?| \p{Lu})\b/u.exec(cell)?.[1]);
  const areNumbered =
    names.every((name) => name && name === names[0]) && new Set(cells).size === cells.length;
  return cells.length > 1 && (areNumbered || cells.filter((cell) => PERIOD.test(cell)).length > 1);
}

function isHeaderRow(row: Row, above: readonly Row[], below: readonly Row[]): boolean {
  const hasSentence = filled(row)
    .slice(0, MOST_COLUMNS)
    .some((cell) => countWords(cell) > LONGEST_HEADING);
  if (isHeading(row) || isItem(row) || hasSentence || below.length === 0) return false;
  if (headsLists(row) && !below.some(headsLists) && !above.some(hasSeveralCells)) return true;
  if (hasTwoNames(row, above, below)) return true;
  // The other two signs are weaker, and count only if nothing but titles is above.
  if (!above.every(looksLikeTitle)) return false;
  if (hasOneName(row, below)) return true;
  const isUnlike = (column: Column): boolean =>
    isUnlikeColumn(tidyText(row.cells[column.place] ?? ''), column);
  return hasSeveralCells(row) && judgeColumns(below).some(isUnlike);
}

/** Sight words such as "word", "number" and "back" also name columns. In a run of words, a header has nothing else. */
function isOnlyNames(row: Row): boolean {
  return rolesIn(row).length === filled(row).length;
}

/** The header's place among the rows, or -1. */
export function findHeader(rows: readonly Row[], isRunOfWords: boolean): number {
  return rows
    .slice(0, MOST_ROWS_ABOVE)
    .findIndex(
      (row, index) =>
        (!isRunOfWords || isOnlyNames(row) || headsLists(row)) &&
        isHeaderRow(row, rows.slice(0, index), rows.slice(index + 1)),
    );
}
