// CSV and its relatives, where a cell may be in quotes and run over several lines.
import papa from 'papaparse';
import type { Row } from '../model/reading.js';
import { BRACKETS } from '../model/tidy.js';
import type { ListDetail } from '../model/wording.js';

/** Stands in for a delimiter inside brackets while the text is cut. Unicode promises that no text has it. */
const STAND_IN = '\ufdd0';

function parse(text: string, delimiter: string): papa.ParseResult<string[]> {
  const gapBeforeQuote = new RegExp(`(^|[${delimiter}]) {1,9}"`, 'gm');
  return papa.parse<string[]>(text.replace(gapBeforeQuote, '$1"'), { delimiter, newline: '\n' });
}

function parseAlone(line: string, delimiter: string): string[] {
  const alone = line.includes('"') ? parse(line, delimiter) : null;
  return (alone?.errors.length === 0 ? alone.data[0] : null) ?? line.split(delimiter);
}

/** A tab that is not in every row the same number of times is there only to line up a word and its clue. */
function closeGaps(rows: readonly Row[]): readonly Row[] {
  const closed = rows.map((row) => ({ ...row, cells: row.cells.filter((cell) => cell.trim()) }));
  const isRagged = new Set(rows.map(({ cells }) => cells.length)).size > 1;
  const isPairs = closed.every(({ cells }) => cells.filter((cell) => /\p{L}/u.test(cell)).length <= 2);
  return isRagged && isPairs ? closed : rows;
}

export function splitDelimited(whole: string, delimiter: string, notes: ListDetail[]): readonly Row[] {
  const text = whole.replace(BRACKETS, (aside) => aside.replaceAll(delimiter, STAND_IN));
  const { data, errors } = parse(text, delimiter);
  const [error] = errors;
  if (error) notes.push({ code: 'stray-quote', values: { line: (error.row ?? 0) + 1 } });
  const records = error ? text.split('\n').map((line) => parseAlone(line, delimiter)) : data;

  const rows: Row[] = [];
  let line = 1;
  for (const record of records) {
    const cells = record.map((cell) => cell.replaceAll(STAND_IN, delimiter));
    if (cells.join('').trim())
      rows.push(delimiter === '\t' ? { line, cells } : { line, cells, glue: delimiter });
    line += record.join().split('\n').length;
  }
  return delimiter === '\t' ? closeGaps(rows) : rows;
}
