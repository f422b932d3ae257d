import spanish from '@orbit-arcade/words-es/calendar';
import french from '@orbit-arcade/words-fr/calendar';
import english from '../data/calendar/index.js';
import { dayOf, DAYS_IN_A_PIECE, nameOfPiece, spanOf } from './calendar-dates.js';
import { loadOnce } from './load-once.js';

/** The edited words of one day. */
export interface CalendarDay {
  readonly theme: string;
  /** Three that share the theme, easiest first. */
  readonly words: readonly string[];
  /** The letters of a familiar word, in the order of the alphabet. */
  readonly rack: string;
}

/** A line is `theme|words|rack`. */
function readPiece(text: string): CalendarDay[] {
  return text.split('\n').map((line) => {
    const [theme = '', words = '', rack = ''] = line.split('|');
    return { theme, words: words.split(' '), rack };
  });
}

const CALENDARS = new Map(
  Object.entries({ en: english, es: spanish, fr: french }).map(([language, { length, pieces }]) => [
    language,
    { length, pieces: pieces.map((importPiece) => loadOnce(importPiece, readPiece)) },
  ]),
);

/** Where a date's words are. One before the calendar has a piece that does not exist. */
function find(
  date: string,
  language: string,
): { piece: number; line: number; load: (() => Promise<CalendarDay[]>) | undefined } {
  const calendar = CALENDARS.get(language);
  if (!calendar)
    throw new RangeError(
      `There are no dailies in "${language}", only in ${[...CALENDARS.keys()].join(', ')}.`,
    );
  let day = dayOf(date);
  while (day >= calendar.length) day -= spanOf(language);
  const piece = Math.floor(day / DAYS_IN_A_PIECE);
  return { piece, line: day % DAYS_IN_A_PIECE, load: calendar.pieces[piece] };
}

/** The name of the module that holds a date's words, for a page that keeps those of the days ahead. */
export function pieceOfDate(date: string, language: string): string {
  return nameOfPiece(language, find(date, language).piece);
}

/**
 * The words of a date, or `undefined` before the calendar begins. It fetches only the four weeks that hold it.
 * A language that has no calendar is a `RangeError`.
 */
export async function loadCalendarDay(date: string, language: string): Promise<CalendarDay | undefined> {
  const { line, load } = find(date, language);
  return (await load?.())?.[line];
}
