// What the scoreboard reports of a class, and how it is put into words on the page and in the spreadsheet.
import type { WordListEntry } from '@orbit-arcade/words/list';
import { text } from '../../../texts/index.js';
import type { Pupil } from './room-client.js';

export const SIGNS = {
  known: '✓',
  shown: '○',
  nearly: '~',
  missed: '✗',
  'out-of-time': '✗',
  unfinished: '…',
};

export type Tries = 'first' | 'latest';

export interface Mark {
  readonly grade: keyof typeof SIGNS;
  readonly hints: number;
  readonly wrote: readonly string[];
  readonly wasShown?: true;
}

interface ReportedWord extends WordListEntry {
  readonly tried: number;
  readonly missed: number;
}

export interface Report {
  /** The hardest first. */
  readonly words: readonly ReportedWord[];
  /** A pupil's marks are in the order of the words. One for a word that they have not reached is `null`. */
  readonly pupils: readonly (Pupil & { readonly marks: readonly (Mark | null)[] })[];
}

const texts = text.report;

/** The wrong attempts in order, and then whatever else went wrong. */
export function slipsOf({ grade, wrote, hints, wasShown }: Mark): string[] {
  const slips = ['known', 'shown', 'nearly'].includes(grade) ? wrote.slice(0, -1) : [...wrote];
  if (hints > 0) slips.push(texts.hints(hints));
  if (grade === 'out-of-time') slips.push(texts.outOfTime);
  if (wasShown) slips.push(texts.shown);
  return slips;
}

export function countKnown(marks: readonly (Mark | null)[]): number {
  return marks.filter((mark) => mark?.grade === 'known').length;
}
