/** A spreadsheet runs a cell that begins like a formula, even in quotes. An apostrophe keeps it text. */
function cellOf(value: string | number): string {
  if (typeof value === 'number') return String(value);
  return `"${value.replace(/^(?=[\s=+\-@＝＋－＠])/, "'").replaceAll('"', '""')}"`;
}

/** The byte-order mark tells Excel that the file is UTF-8. */
export function toCsv(rows: readonly (readonly (string | number)[])[]): string {
  return `\ufeff${rows.map((row) => `${row.map(cellOf).join(',')}\r\n`).join('')}`;
}
