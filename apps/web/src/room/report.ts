// What the scoreboard reports of a class, and how it is put into words on the page and in the spreadsheet.
import type { WordListEntry } from '@orbit-arcade/words/list';
import { text } from '../texts/index.js';
import type { Pupil } from './open-room.js';

export type Tries = 'first' | 'latest';

export interface Mark {
  readonly grade: 'known' | 'nearly' | 'missed';
  readonly hints: number;
  readonly wrote: readonly string[];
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

export const SIGNS = { known: '✓', nearly: '~', missed: '✗' };
const texts = text.report;

/** The wrong attempts in order, and then any hints. */
export function slipsOf({ grade, wrote, hints }: Mark): string[] {
  const wrong = grade === 'missed' ? wrote : wrote.slice(0, -1);
  return hints > 0 ? [...wrong, texts.hints(hints)] : [...wrong];
}

export function countKnown(marks: readonly (Mark | null)[]): number {
  return marks.filter((mark) => mark?.grade === 'known').length;
}

export function describeStatus({ status, words }: Pupil): string {
  return status === 'part-way' ? texts.partWay(words) : texts.statuses[status];
}
