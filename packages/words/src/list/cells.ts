// Cuts text into rows and cells.
import { ANKI_LINE, readAnkiHeader } from './anki.js';
import { findHeader } from './header.js';
import { MOST_ROWS, tooMany, type Row, type Table } from './reading.js';
import { countWords, withoutMarker } from './tidy.js';
import {
  dropLabels,
  FIRST_SEPARATOR,
  isDashed,
  pairLines,
  splitCards,
  splitTyped,
  spread,
  untangleNumbers,
} from './typed.js';
import type { ListDetail } from './wording.js';

const DELIMITERS = ['\t', ';', ',', '|'];
/** A word holds no separator, though its clue may. So the first one on each line gets that line's vote. */
function electSeparator(lines: readonly string[]): string | null {
  if (lines.filter((line) => line.includes('\t')).length > lines.length / 2) return '\t';
  const votes = new Map([...DELIMITERS, 'typed'].map((separator) => [separator, 0]));
  for (const line of lines) {
    const found = FIRST_SEPARATOR.exec(line.replace(/^"[^"]*"/, ''));
    if (found) votes.set(found[1] ?? 'typed', (votes.get(found[1] ?? 'typed') ?? 0) + 1);
  }
  const [[winner, count] = ['', 0]] = [...votes].sort((a, b) => b[1] - a[1]);
  return count > 0 ? winner : null;
}

async function splitDelimited(text: string, delimiter: string, notes: ListDetail[]): Promise<Row[]> {
  const { default: papa } = await import('papaparse');
  const gapBeforeQuote = new RegExp(`(^|[${delimiter}]) {1,9}"`, 'gm');
  const config = { delimiter, newline: '\n' as const };
  const quoted = papa.parse<string[]>(text.replace(gapBeforeQuote, '$1"'), config);

  const [error] = quoted.errors;
  if (error) notes.push({ code: 'stray-quote', values: { line: (error.row ?? 0) + 1 } });
  const readAlone = (line: string): string[] => {
    const alone = line.includes('"') ? papa.parse<string[]>(line, config) : null;
    return (alone?.errors.length === 0 ? alone.data[0] : null) ?? line.split(delimiter);
  };

  let next = 1;
  return (error ? text.split('\n').map(readAlone) : quoted.data).flatMap((cells) => {
    const line = next;
    next += cells.join().split('\n').length;
    return cells.join('').trim() ? { line, cells } : [];
  });
}

/** Whether commas part one word from the next, and not a word from its clue. */
function isRunOfWords(rows: readonly Row[], text: string, delimiter: string): boolean {
  const filled = rows
    .map(({ cells }) => cells.filter((cell) => cell.trim()))
    .filter((cells) => cells.length > 1);
  const [first = [], second] = filled;
  if (findHeader(rows) || filled.length === 0) return false;
  if (!second)
    return first.length > 2
      ? first.every((cell) => countWords(cell) < 6)
      : filled.length === rows.length && countWords(first[1] ?? '') < 3;
  const allShort = filled.flat().every((cell) => countWords(cell) < 3 && /\p{L}/u.test(cell));
  return allShort && filled.some((cells) => cells.length > 2) && text.includes(`${delimiter} `);
}

function readPlainLines(lines: readonly Row[], notes: ListDetail[]): readonly Row[] {
  const counts = lines.map(({ cells }) => countWords(withoutMarker(cells.join())));
  const [first] = lines;
  if (first && lines.length === 1 && (counts[0] ?? 0) > 3) {
    notes.push({ code: 'split-at-spaces', values: { line: first.line } });
    return spread([{ line: first.line, cells: withoutMarker(first.cells.join()).split(/\s+/) }]);
  }
  if (first && counts.every((count) => count > 2)) {
    notes.push({ code: 'lines-are-phrases', values: { line: first.line } });
  }
  return lines;
}

async function readDelimited(
  text: string,
  separator: string,
  isDeclared: boolean,
  notes: ListDetail[],
): Promise<Table> {
  const rows = await splitDelimited(text, separator, notes);
  if (!isDeclared && isRunOfWords(rows, text, separator)) {
    const [first] = rows.filter(({ cells }) => cells.length > 1);
    if (rows.length > 1 || first?.cells.length === 2)
      notes.push({ code: 'all-words', values: { line: first?.line ?? 1 } });
    return { rows: spread(rows) };
  }
  if (separator !== '\t') return { rows, glue: separator };
  // Without a header, tabs may be there only to line things up.
  return {
    rows:
      isDeclared || findHeader(rows)
        ? rows
        : rows.map((row) => ({ ...row, cells: row.cells.filter((cell) => cell.trim()) })),
  };
}

export async function splitText(typed: string, notes: ListDetail[]): Promise<Table> {
  const whole = typed.replace(/\r{1,2}\n|[\r\v\u2028\u2029]/g, '\n').replace(/[\ufeff\u200b\0]/g, '');
  const anki = readAnkiHeader(whole);
  const [sepLine = '', declared = anki.separator] = /^"?sep=([\t;,|: ]).*/i.exec(whole) ?? [];
  // Spreadsheets can save thousands of empty columns, and a million empty rows.
  const text = whole
    .slice(sepLine.length)
    .replace(ANKI_LINE, '')
    .replace(/^```\w*$/gm, '')
    .replace(/([,;\t])\1{99,}/g, (run) => run.slice(0, 99))
    .replace(/[\s,;|]+/g, (run, at: number, all: string) =>
      at + run.length === all.length ? (run.split('\n')[0] ?? '') : run,
    );

  const allLines = text.split('\n');
  if (allLines.length > MOST_ROWS * 5) throw tooMany();
  const written = allLines.flatMap((content, index) =>
    /[^\s,;|]/.test(content) ? { line: index + 1, cells: [content] } : [],
  );
  const lines = declared ? written : untangleNumbers(written);
  if (lines.length > MOST_ROWS) throw tooMany();

  const [only] = lines.length === 1 && !declared ? lines : [];
  const shaped = only ? splitCards(only) : !declared && !/[\t;]/.test(text) && pairLines(lines, notes);
  if (shaped) return { rows: shaped };

  const contents = lines.map(({ cells }) => withoutMarker(cells.join()));
  const separator = declared ?? (isDashed(contents) ? 'typed' : electSeparator(contents));
  if (separator === null) return { rows: readPlainLines(lines, notes).map(anki.tidy) };
  if (separator === 'typed' || lines !== written) {
    return {
      rows: dropLabels(
        lines.map(({ line, cells }) => ({ line, cells: splitTyped(cells.join()) })),
        notes,
      ),
    };
  }
  const table = await readDelimited(text, separator, !!declared, notes);
  return { ...table, rows: table.rows.map(anki.tidy) };
}
