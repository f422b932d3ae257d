// The shapes that people type which are not a row for each word.
import type { Row } from '../model/reading.js';
import { firstCell, isHeading, spread } from '../model/rows.js';
import { countWords, excerpt, isMarked, withoutMarker } from '../model/tidy.js';
import type { ListDetail } from '../model/wording.js';
import { splitAt, splitTyped } from './separators.js';

/** A number, or a capital and a full stop, with too little after it to be sure that it is numbering. */
const BARE_NUMBER = /^\s*(\d{1,4}|[A-Z](?=\.))[ .-] ?(?=\p{L})/u;
const BEFORE_NUMBER = /\s(?=\d{1,4}[.)]\s)/;
/** With more under each, the lines that are not indented are headings. */
const MOST_LINES_A_WORD = 4;
const LABEL = /\b(words|spellings?|vocab\w*|list|\w+day)\b|\d/i;

function countsUp(numbers: readonly number[]): boolean {
  return numbers.length > 1 && numbers.every((number, index) => number === (numbers[0] ?? 0) + index);
}

/** In "1 cat", "2 dog" the numbers are numbering, and become bullets. In "7 up", "3 wishes" they are not. */
export function markBareNumbers(lines: string[]): string[] {
  const labels = lines.flatMap((line) => BARE_NUMBER.exec(line)?.[1] ?? []);
  const numbers = labels.map((label) => Number(label) || label.charCodeAt(0));
  const isNumbered = countsUp(numbers) && numbers.length >= lines.filter(Boolean).length - 2;
  return isNumbered ? lines.map((line) => (isMarked(line) ? line : line.replace(BARE_NUMBER, '• '))) : lines;
}

/** Several numbered words on a line, as in "1. cat  3. dog" above "2. fish  4. bird". */
function splitNumbered(lines: readonly Row[]): Row[] | null {
  const pieces = spread(lines.map((row) => ({ ...row, cells: firstCell(row).split(BEFORE_NUMBER) })));
  const numbers = pieces.map((row) => parseInt(firstCell(row))).filter((number) => !Number.isNaN(number));
  const isCrowded =
    pieces.length >= lines.length * 1.5 && countsUp([...new Set(numbers)].sort((a, b) => a - b));
  return isCrowded ? pieces.map(splitTyped) : null;
}

/** Quizlet can put a whole set on one line, with semicolons between the cards. */
function splitCards([only, second]: readonly Row[]): Row[] | null {
  if (!only || second) return null;
  const pieces = spread([splitAt(';', only)]);
  const cards: string[] = [];
  for (const piece of pieces) {
    const isCard = splitTyped(piece).cells.length > 1;
    if (!isCard && cards.length === 0) return null;
    cards.push(isCard ? firstCell(piece) : `${cards.pop() ?? ''};${firstCell(piece)}`);
  }
  return cards.length > 1 ? cards.map((card) => splitTyped({ ...only, cells: [card] })) : null;
}

/** Takes every other line for the clue to the one above it. A line between blank ones, such as a title, stays alone. */
export function pairLines(lines: readonly Row[]): Row[] {
  const follows = (above: Row | undefined, row: Row): boolean => above?.line === row.line - 1;
  const isDoubleSpaced = !lines.some((row, index) => follows(lines[index - 1], row));
  const rows: Row[] = [];
  for (const row of lines) {
    const above = rows.at(-1);
    if (above?.cells.length === 1 && (isDoubleSpaced || follows(above, row)))
      rows[rows.length - 1] = { line: above.line, cells: [firstCell(above), firstCell(row)] };
    else rows.push(row);
  }
  return rows;
}

/** Whether each word has a longer line under it, and blank lines part the pairs. */
export function arePairs(lines: readonly Row[]): boolean {
  const gapAfter = (index: number): number =>
    (lines[index + 1]?.line ?? Infinity) - (lines[index]?.line ?? 0);
  const fits = (row: Row, index: number): boolean =>
    index % 2 === 0 ? gapAfter(index) === 1 : gapAfter(index) > 1 && countWords(firstCell(row)) > 2;
  return lines.length > 3 && lines.every((row, index) => fits(row, index) && !/[\t;]/.test(firstCell(row)));
}

/** An outline, in which most words have an indented line or more under them. The first of those is the clue. */
export function nestedPairs(lines: readonly Row[]): Row[] | null {
  const isNested = (row: Row | undefined): boolean => !!row && /^(\t| {2})/.test(firstCell(row));
  const rows = lines.flatMap((row, index) => {
    const next = lines[index + 1];
    if (isNested(row)) return [];
    return next && isNested(next) && !isHeading(row)
      ? { ...row, cells: [firstCell(row), withoutMarker(firstCell(next))] }
      : row;
  });
  const pairs = rows.filter(({ cells }) => cells.length > 1);
  const explains = ({ cells: [word = '', clue = ''] }: Row): boolean =>
    countWords(clue) > countWords(withoutMarker(word));
  const isOutline =
    pairs.length > 2 && pairs.length > rows.length / 2 && pairs.filter(explains).length > pairs.length / 2;
  return isOutline && lines.length < rows.length * MOST_LINES_A_WORD ? rows : null;
}

/** Lines that hold several entries each. */
export function splitCrowded(lines: readonly Row[]): Row[] | null {
  return splitNumbered(lines) ?? splitCards(lines);
}

/** Reads "Monday: cat, dog, fish" as three words, if every line is like that. */
export function dropLabels(rows: readonly Row[], notes: ListDetail[]): readonly Row[] {
  const runs = rows.map(({ line, cells, glue }) => ({
    line,
    cells: cells
      .slice(1)
      .join(glue)
      .split(/[,;]|\s[-–—]\s/),
  }));
  if (!runs.every(({ cells }) => cells.length > 2 && cells.every((cell) => countWords(cell) < 3)))
    return rows;
  if (!rows.every((row) => LABEL.test(withoutMarker(firstCell(row))))) {
    notes.push({ code: 'run-is-clue', values: { line: rows[0]?.line ?? 1 } });
    return rows;
  }
  for (const row of rows)
    notes.push({ code: 'label', values: { line: row.line, text: excerpt(firstCell(row)) } });
  return spread(runs);
}
