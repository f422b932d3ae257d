/** A spreadsheet runs a cell that begins like a formula, even in quotes. An apostrophe keeps it text. */
function cellOf(value: string | number): string {
  if (typeof value === 'number') return String(value);
  return `"${value.replace(/^(?=[\s=+\-@＝＋－＠])/, "'").replaceAll('"', '""')}"`;
}

/** It tells Excel that the file is UTF-8. */
export const BYTE_ORDER_MARK = '\ufeff';

export function csvLine(cells: readonly (string | number)[]): string {
  return `${cells.map(cellOf).join(',')}\r\n`;
}
