import { quote } from './parse.js';

/** Which daily to load. */
export interface DailyOptions {
  /** The language of its words. The default is `en`. */
  readonly language?: string | undefined;
}

/** One day's puzzle, which is the same for everyone. */
export interface Daily<Options extends object = object> {
  /** It goes up by one each day. */
  readonly number: number;
  readonly edition: string;
  readonly options: Options;
  readonly seed: string;
}

const DAY_OF_NUMBER_ONE = Date.UTC(2026, 11, 25);

/** Whether this is a real date, written as `YYYY-MM-DD`. */
export function isDate(text: string): boolean {
  // A browser takes the 30th of February for a day in March.
  return /^\d{4}-\d\d-\d\d$/.test(text) && (new Date(text).toJSON() as string | null)?.slice(0, 10) === text;
}

/** The number of a date's puzzles. Anything but a real `YYYY-MM-DD` is a `RangeError`. */
export function dailyNumber(date: string): number {
  if (!isDate(date)) throw new RangeError(`A date is written as YYYY-MM-DD, not as ${quote(date)}.`);
  return (Date.parse(date) - DAY_OF_NUMBER_ONE) / 86_400_000 + 1;
}

/** The seed of a game's daily. A game with no words has no language. */
export function dailySeed(game: string, date: string, language = 'en'): string {
  return `daily:${game}${language === 'en' ? '' : `-${language}`}:${date}`;
}

/** The date of a moment on the device's own calendar, as `YYYY-MM-DD`. */
export function dateOf(moment: Date): string {
  return new Date(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()))
    .toISOString()
    .slice(0, 10);
}

/** The step is taken in UTC, where every day is as long as the next. */
export function dayBefore(date: string): string {
  return new Date(Date.parse(date) - 86_400_000).toISOString().slice(0, 10);
}

/** Days in a row up to `today`. A streak is not broken until today has gone by unplayed. */
export function streakUpTo(today: string, wasPlayed: (date: string) => boolean): number {
  let length = 0;
  for (let date = wasPlayed(today) ? today : dayBefore(today); wasPlayed(date); date = dayBefore(date))
    length++;
  return length;
}
