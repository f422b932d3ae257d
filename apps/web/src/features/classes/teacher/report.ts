// What the scoreboard reports of a class, and how it is put into words on the page and in the spreadsheet.
import { verdictOf } from '@orbit-arcade/game-kit';
import type { ApiAnswer } from '../../../services/api/routes.js';
import { reportText } from './messages/index.js';

export const SIGNS = {
  known: '✓',
  shown: '○',
  nearly: '~',
  missed: '✗',
  'out-of-time': '✗',
  unfinished: '…',
};

export type Tries = 'first' | 'latest';

/** Its words come hardest first, and a pupil's marks are in their order. */
export type Report = ApiAnswer<'GET /rooms/{id}/report'>;
export type Mark = NonNullable<Report['pupils'][number]['marks'][number]>;

/** The wrong attempts in order, and then whatever else went wrong. */
export function slipsOf({ grade, wrote, hints, wasShown }: Mark): string[] {
  const slips = ['known', 'shown', 'nearly'].includes(grade) ? wrote.slice(0, -1) : [...wrote];
  if (hints > 0) slips.push(reportText.hints({ count: hints }));
  if (grade === 'out-of-time') slips.push(reportText.outOfTime);
  if (wasShown) slips.push(reportText.shown);
  return slips;
}

export function countKnown(marks: readonly (Mark | null)[]): number {
  return marks.filter((mark) => mark && verdictOf(mark) === 'correct').length;
}
