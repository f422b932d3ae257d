// Cuts text into rows and cells.
import { MOST_COLUMNS, MOST_ROWS, tooMany, type Row, type Table } from '../model/reading.js';
import { DELIMITERS } from '../model/tidy.js';
import type { ListDetail } from '../model/wording.js';
import { ANKI_LINE, ankiSeparator, tidyAnkiRows } from './anki.js';
import { guessSeparator, splitAt, splitTyped, type Separator } from './separators.js';
import { arePairs, dropLabels, markBareNumbers, nestedPairs, pairLines, splitCrowded } from './typed.js';

type Cut = Pick<Table, 'rows' | 'separator'>;

/** Excel reads and writes this as a file's first line. */
const SEP_LINE = /^"?sep=([\t;,|: ]).*/i;
/** The settings at the top of a Markdown file. */
const FRONT_MATTER = /^---\n(?:[\w-]+:.*\n|[ -].*\n){1,40}?---$/m;
/** Markdown's code fences and rules. */
const DECORATION = /^(```\w*|[ |:*_=-]{3,})$/gm;

/** Spreadsheets can save thousands of empty columns, and a million empty rows. */
function withoutPadding(text: string): string {
  const isAtEnd = (run: string, at: number, all: string): boolean => at + run.length === all.length;
  return text
    .replace(/([,;\t])\1+/g, (run) => run.slice(0, MOST_COLUMNS))
    .replace(/[\s,;|]+/g, (run, at: number, all: string) =>
      isAtEnd(run, at, all) ? (run.split('\n')[0] ?? '') : run,
    );
}

/** Lines that say nothing of the list are emptied, so that the others keep their numbers. */
function linesOf(text: string): string[] {
  const body = text.replace(FRONT_MATTER, (settings, at: number) =>
    at > 0 ? settings : settings.replace(/.+/g, ''),
  );
  const lines = withoutPadding(
    body.replace(SEP_LINE, '').replace(ANKI_LINE, '').replace(DECORATION, ''),
  ).split('\n');
  if (lines.length > MOST_ROWS * 5) throw tooMany();
  return markBareNumbers(lines.map((line) => (/[^\s,;|]/.test(line) ? line : '')));
}

function rowsOf(lines: readonly string[]): Row[] {
  const rows = lines.flatMap((content, index): Row | [] =>
    content ? { line: index + 1, cells: [content] } : [],
  );
  if (rows.length > MOST_ROWS) throw tooMany();
  return rows;
}

async function cutAt(
  separator: string,
  lines: readonly string[],
  notes: ListDetail[],
): Promise<readonly Row[]> {
  const uncut = rowsOf(lines);
  if (separator === '\n') {
    notes.push({ code: 'clue-below', values: { line: uncut[1]?.line ?? 2 } });
    return nestedPairs(uncut) ?? pairLines(uncut);
  }
  if (!DELIMITERS.includes(separator)) return uncut.map((row) => splitAt(separator, row));
  const { splitDelimited } = await import('./delimited.js');
  return splitDelimited(lines.join('\n'), separator, notes);
}

/** Text that does not declare its separator may have been typed, and so is read more freely. */
async function cutByGuess(
  lines: readonly string[],
  chosen: string | undefined,
  notes: ListDetail[],
): Promise<Cut> {
  const uncut = rowsOf(lines);
  const { separator, isTyped }: Separator =
    arePairs(uncut) || nestedPairs(uncut) ? { separator: '\n' } : guessSeparator(lines.filter(Boolean));
  if (chosen !== undefined && chosen !== separator)
    return { separator: chosen, rows: await cutAt(chosen, lines, notes) };
  const crowded = splitCrowded(uncut);
  if (crowded) return { separator, rows: crowded };
  if (isTyped) return { separator, rows: dropLabels(uncut.map(splitTyped), notes) };
  return { separator, rows: await cutAt(separator, lines, notes) };
}

export async function splitText(
  typed: string,
  chosen: string | undefined,
  notes: ListDetail[],
): Promise<Cut> {
  const text = typed.replace(/\r{1,2}\n|[\r\v\u2028\u2029]/g, '\n').replace(/[\ufeff\u200b\0]/g, '');
  const lines = linesOf(text);
  const declared = SEP_LINE.exec(text)?.[1] ?? ankiSeparator(text);
  const { separator, rows } = declared
    ? { separator: chosen ?? declared, rows: await cutAt(chosen ?? declared, lines, notes) }
    : await cutByGuess(lines, chosen, notes);
  return { separator, rows: await tidyAnkiRows(text, rows) };
}
