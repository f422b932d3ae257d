// The shapes that people type, as opposed to the tables that programs save.
import type { Row } from './reading.js';
import { countWords, withoutMarker } from './tidy.js';
import type { ListDetail } from './wording.js';

/** What people type between a word and its clue. */
const TYPED = /\s[-–—]{1,2}>?\s|[–—→]|-\s|\s?=>?\s?|:\s?(?=\S)|(?<=\S) {3,20}(?=\S)/;
const SPACED_DASH = /\s[-–—]\s/;
export const FIRST_SEPARATOR = new RegExp(`([\\t;,|])|${TYPED.source}`);

function textOf({ cells: [text = ''] }: Row): string {
  return text;
}

export function splitTyped(text: string): string[] {
  const marker = text.slice(0, text.length - withoutMarker(text).length);
  const rest = text.slice(marker.length);
  const first = FIRST_SEPARATOR.exec(rest);
  const found = first?.[1] === ',' ? (SPACED_DASH.exec(rest) ?? first) : first;
  return found ? [marker + rest.slice(0, found.index), rest.slice(found.index + found[0].length)] : [text];
}

/** Whether every line has a dash, and any comma before it belongs to the term, as in "der Hund, die Hunde - dog". */
export function isDashed(lines: readonly string[]): boolean {
  return (
    lines.length > 1 &&
    lines.every((line) => SPACED_DASH.test(line) && !/[\t"]|,\S/.test(line.split(SPACED_DASH)[0] ?? ''))
  );
}

/** Makes every cell a word of its own. */
export function spread(rows: readonly Row[]): Row[] {
  return rows.flatMap(({ line, cells }) =>
    cells.flatMap((cell, index) =>
      cell.trim() ? { line, cells: [index > 1 ? cell.replace(/^\s*(and|&) /, '') : cell] } : [],
    ),
  );
}

/** Quizlet can put a whole set on one line, with semicolons between the cards. */
export function splitCards(only: Row): Row[] | null {
  const cards: string[][] = [];
  for (const piece of textOf(only)
    .split(';')
    .filter((part) => part.trim())) {
    const cells = splitTyped(piece);
    const last = cards.at(-1);
    if (cells.length === 2) cards.push(cells);
    else if (last) last.push(piece);
    else return null;
  }
  return cards.length > 1
    ? cards.map(([word = '', ...clue]) => ({ line: only.line, cells: [word, clue.join(';')] }))
    : null;
}

/** Untangles numbering: several numbered words on one line, or numbers with nothing but a space after them. */
export function untangleNumbers(lines: readonly Row[]): readonly Row[] {
  const NEXT_NUMBER = /\s(?=\d{1,4}[.)]\s)/;
  const isCrowded = (row: Row): boolean =>
    /^\s*\d{1,4}[.)]\s/.test(textOf(row)) && NEXT_NUMBER.test(textOf(row).trim());
  if (lines.filter(isCrowded).length >= lines.length / 2) {
    return spread(lines.map((row) => ({ ...row, cells: textOf(row).split(NEXT_NUMBER) })));
  }
  const BARE = /^\s*(\d{1,4}|[A-Z](?=\.))[ .-] ?(?=\p{L})/u;
  const labels = lines.flatMap((row) => BARE.exec(textOf(row))?.[1] ?? []);
  const counts = labels.map((label) => Number(label) || label.charCodeAt(0));
  const countsUp =
    counts.length > 1 &&
    counts.length >= lines.length - 2 &&
    counts.every((count, index) => count === (counts[0] ?? 0) + index);
  return countsUp ? lines.map((row) => ({ ...row, cells: [textOf(row).replace(BARE, '• ')] })) : lines;
}

/** Reads "Monday: cat, dog, fish" as three words, if every line is like that. */
export function dropLabels(rows: readonly Row[], notes: ListDetail[]): readonly Row[] {
  const runs = rows.map(({ line, cells }) => ({ line, cells: cells[1]?.split(/[,;]|\s[-–—]\s/) ?? [] }));
  const isLabel = ({ cells: [label = ''] }: Row): boolean =>
    /\b(words|spellings?|vocab\w*|list|\w+day)\b|\d/i.test(withoutMarker(label));
  if (!runs.every(({ cells }) => cells.length > 2 && cells.every((cell) => countWords(cell) < 3)))
    return rows;
  if (!rows.every(isLabel)) {
    notes.push({ code: 'run-is-clue', values: { line: rows[0]?.line ?? 1 } });
    return rows;
  }
  for (const row of rows)
    notes.push({ code: 'label', values: { line: row.line, text: `"${textOf(row).slice(0, 40)}"` } });
  return spread(runs);
}

/** Pairs a word with a clue on the line below it, where blank lines part the pairs. */
export function pairLines(lines: readonly Row[], notes: ListDetail[]): Row[] | null {
  const gapAfter = (index: number): number =>
    (lines[index + 1]?.line ?? Infinity) - (lines[index]?.line ?? 0);
  const fits = (row: Row, index: number): boolean =>
    index % 2 === 0 ? gapAfter(index) === 1 : gapAfter(index) > 1 && countWords(textOf(row)) > 2;
  if (lines.length < 4 || !lines.every(fits)) return null;
  notes.push({ code: 'clue-below', values: { line: lines[1]?.line ?? 2 } });
  return lines.flatMap((row, index) =>
    index % 2 === 0 ? { line: row.line, cells: [textOf(row), textOf(lines[index + 1] ?? row)] } : [],
  );
}
