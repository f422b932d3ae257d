// What the scoreboard reports of a class, and how it is put into words on the page and in the spreadsheet.
import { verdictOf, wrongAttemptsOf } from '@orbit-arcade/game-kit';
import type { ApiAnswer } from '../../../../services/api/routes.js';
import { reportText } from '../messages/index.js';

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
export function slipsOf(mark: Mark): string[] {
  const { grade, hints, wasShown } = mark;
  const slips = wrongAttemptsOf(mark);
  if (hints > 0) slips.push(reportText.hints({ count: hints }));
  if (grade === 'out-of-time') slips.push(reportText.outOfTime);
  if (wasShown) slips.push(reportText.shown);
  return slips;
}

export function countKnown(marks: readonly (Mark | null)[]): number {
  return marks.filter((mark) => mark && verdictOf(mark) === 'correct').length;
}

/** Such as "8 of 10, 1 shown". It is empty if there is no mark. */
export function tallyOf(marks: readonly (Mark | null)[]): string {
  const shown = marks.filter((mark) => mark?.wasShown).length;
  const marked = marks.filter(Boolean).length - shown;
  return [
    marked > 0 && reportText.outOf({ part: countKnown(marks), all: marked }),
    shown > 0 && reportText.shownWords({ count: shown }),
    marks.some((mark) => mark?.withTiles) && reportText.withTiles,
  ]
    .filter(Boolean)
    .join(', ');
}
