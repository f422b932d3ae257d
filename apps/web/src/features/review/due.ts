import { sentences } from '@orbit-arcade/elements/i18n';
import { dueWords, standingOf, type Calendar, type SpelledWord } from '@orbit-arcade/spaceman-core/review';
import { dateOf, writeDate } from '../../lib/dates.js';
import { today } from '../../lib/today.js';
import { reviewText } from './messages/index.js';

/** The days of whoever is at this device, up to a date. */
export function calendarUpTo(date = today.value): Calendar {
  return { today: date, dateOf: (at) => dateOf(new Date(at)) };
}

export function dueToday(words: readonly SpelledWord[]): SpelledWord[] {
  return dueWords(words, calendarUpTo());
}

/** Says that no word is due, and when one will be. */
export function nothingDue(words: readonly SpelledWord[]): string {
  const [next] = words.flatMap((word) => standingOf(word, calendarUpTo()).dueOn ?? []).sort();
  return sentences(reviewText.nothing, next && reviewText.next({ date: writeDate(next, 'day') }));
}
