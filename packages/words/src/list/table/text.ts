// Cuts text into rows and cells.
import { MOST_COLUMNS, MOST_ROWS, tooMany, type Row, type Table } from '../reading.js';
import { DELIMITERS } from '../tidy.js';
import type { ListDetail } from '../wording.js';
import { ANKI_LINE, ankiSeparator, tidyAnkiRows } from './anki.js';
import { guessSeparator, splitAt, splitTyped, type Separator } from './separators.js';
import { arePairs, dropLabels, markBareNumbers, pairLines, splitCrowded } from './typed.js';

/** Excel reads and writes this as a file's first line. */
const SEP_LINE = /^"?sep=([\t;,|: ]).*/i;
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
  const lines = withoutPadding(
    text.replace(SEP_LINE, '').replace(ANKI_LINE, '').replace(DECORATION, ''),
  ).split('\n');
  if (lines.length > MOST_ROWS * 5) throw tooMany();
  return markBareNumbers(lines.map((line) => (/[^\s,;|]/.test(line) ? line : '')));
}

export async function splitText(
  typed: string,
  chosen: string | undefined,
  notes: ListDetail[],
): Promise<Pick<Table, 'rows' | 'separator'>> {
  const text = typed.replace(/\r{1,2}\n|[\r\v\u2028\u2029]/g, '\n').replace(/[\ufeff\u200b\0]/g, '');
  const lines = linesOf(text);
  const uncut = lines.flatMap((content, index): Row | [] =>
    content ? { line: index + 1, cells: [content] } : [],
  );
  if (uncut.length > MOST_ROWS) throw tooMany();

  const declared = SEP_LINE.exec(text)?.[1] ?? ankiSeparator(text);
  const guess: Separator | undefined = declared
    ? undefined
    : arePairs(uncut)
      ? { separator: '\n' }
      : guessSeparator(lines.filter(Boolean));
  const separator = chosen ?? declared ?? guess?.separator ?? '';

  async function cut(): Promise<readonly Row[]> {
    if (separator === '\n') {
      notes.push({ code: 'clue-below', values: { line: uncut[1]?.line ?? 2 } });
      return pairLines(uncut);
    }
    if (separator === guess?.separator) {
      const entries = splitCrowded(uncut);
      if (entries) return entries;
      if (guess.isTyped) return dropLabels(uncut.map(splitTyped), notes);
    }
    if (!DELIMITERS.includes(separator)) return uncut.map((row) => splitAt(separator, row));
    const { splitDelimited } = await import('./delimited.js');
    return splitDelimited(lines.join('\n'), separator, notes);
  }
  return { rows: await tidyAnkiRows(text, await cut()), separator };
}
