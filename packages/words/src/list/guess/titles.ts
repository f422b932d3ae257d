// Finds the titles above a list that has no header.
import type { Row } from '../model/reading.js';
import { filled, hasSeveralCells, isHeading, isItem } from '../model/rows.js';
import { countWords, PERIOD } from '../model/tidy.js';
import { plainRoleOf } from './headings.js';

const TITLE = /\b(year|grade|class|term|set|list) ?\d|\b(spellings?|vocabulary|words|word ?list)\b|:$|^#/i;
const MOST_TITLES = 4;

/** "Week 3", "Space words" */
function readsAsTitle(text: string): boolean {
  return PERIOD.test(text) || TITLE.test(text);
}

/** Whether a blank line follows a row, in a list whose other rows have none between them. */
function standsApart(row: Row, next: Row | undefined, body: readonly Row[]): boolean {
  const hasGap = (above: Row | undefined, below: Row | undefined): boolean =>
    !!above && !!below && below.line > above.line + 1;
  return body.length > 1 && hasGap(row, next) && !body.some((each, index) => hasGap(body[index - 1], each));
}

/** `body` is the rows that are too far down to be titles. */
function isTitle(row: Row, next: Row | undefined, body: readonly Row[]): boolean {
  const text = filled(row).join(' ');
  const isOverPairs = body.every(hasSeveralCells);
  if (isItem(row)) return false;
  if (body.length > 1 && body.every(isItem)) return true;
  // "Week 3: spellings" may have been cut at its colon.
  if (hasSeveralCells(row)) return readsAsTitle(text) && !body.some(hasSeveralCells);
  if (countWords(text) > 1)
    return readsAsTitle(text) || standsApart(row, next, body) || (isOverPairs && body.length > 1);

  // One word is most often the first of the list. "Animals:", "Animals" with a gap under it, and "Words" are not.
  if (text.endsWith(':')) return true;
  if (/^\p{Lu}/u.test(text) && standsApart(row, next, body)) return true;
  return isOverPairs && plainRoleOf(text) === 'word';
}

export function countTitles(rows: readonly Row[]): number {
  const top = Math.min(MOST_TITLES, Math.ceil(rows.length / 2));
  const body = rows.slice(top);
  const isAbove = (row: Row, index: number): boolean =>
    isHeading(row) || (index < top && body.length > 0 && isTitle(row, rows[index + 1], body));
  const firstEntry = rows.findIndex((row, index) => !isAbove(row, index));
  return firstEntry < 0 ? rows.length : firstEntry;
}
