// What the three steps ask of a row.
import { MOST_COLUMNS, MOST_ROWS, tooMany, type Row } from './reading.js';
import { isMarked, isMarkdownHeading, tidyText } from './tidy.js';

export function filled({ cells }: Row): string[] {
  return cells.filter((cell) => cell.trim());
}

export function firstCell({ cells: [first = ''] }: Row): string {
  return first;
}

export function wholeText(row: Row): string {
  return tidyText(row.cells.join(' ')).replace(/^#+ /, '');
}

/** Whether it has a number or a bullet. */
export function isItem(row: Row): boolean {
  return isMarked(firstCell(row));
}

export function isHeading(row: Row): boolean {
  return isMarkdownHeading(firstCell(row));
}

export function hasSeveralCells(row: Row): boolean {
  return filled(row).length > 1;
}

/** Makes every cell a row of its own. In "cat, dog, and fish" the last is "fish". */
export function spread(rows: readonly Row[]): Row[] {
  if (rows.reduce((count, row) => count + filled(row).length, 0) > MOST_ROWS) throw tooMany();
  return rows.flatMap((row) =>
    filled(row).map((cell, index) => ({
      line: row.line,
      unit: row.unit,
      cells: [index > 1 ? cell.replace(/^\s*(and|&) /, '') : cell],
    })),
  );
}

/** The same, a column at a time. */
export function spreadByColumn(rows: readonly Row[], header: Row): Row[] {
  const width = Math.min(MOST_COLUMNS, Math.max(0, ...rows.map(({ cells }) => cells.length)));
  const columns = Array.from({ length: width }, (_, place) =>
    rows.flatMap(({ line, cells }) =>
      cells[place]?.trim() ? { line, cells: [cells[place]], unit: header.cells[place] } : [],
    ),
  );
  return spread(columns.flat());
}
