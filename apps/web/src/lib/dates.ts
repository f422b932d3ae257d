// A date is `YYYY-MM-DD` on the player's own calendar. Steps are taken in UTC, where every day is as long as the next.
import { dateOf, dayBefore, isDate } from '@orbit-arcade/game-kit';
import { locale } from '../i18n/locale.js';
import { AppError } from './errors.js';
import { linksText } from './messages/index.js';

/** Milliseconds until the next midnight on the player's clock. */
export function untilTomorrow(now: Date): number {
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime();
}

/** A month is `YYYY-MM`. */
export function monthAfter(month: string, count: number): string {
  const first = new Date(`${month}-01`);
  first.setUTCMonth(first.getUTCMonth() + count);
  return first.toISOString().slice(0, 7);
}

export function daysOfMonth(month: string): string[] {
  const length = Number(dayBefore(`${monthAfter(month, 1)}-01`).slice(-2));
  return Array.from({ length }, (_, day) => `${month}-${String(day + 1).padStart(2, '0')}`);
}

const DATE_STYLES = {
  long: { weekday: 'long', day: 'numeric', month: 'long', year: 'numeric' },
  day: { weekday: 'long', day: 'numeric', month: 'short' },
  initial: { weekday: 'narrow' },
  short: { day: 'numeric', month: 'short' },
  month: { month: 'long', year: 'numeric' },
  weekday: { weekday: 'short' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

export function writeDate(date: string, style: keyof typeof DATE_STYLES): string {
  return new Date(date).toLocaleDateString(locale(), { ...DATE_STYLES[style], timeZone: 'UTC' });
}

export { dateOf, dayBefore, isDate, streakUpTo } from '@orbit-arcade/game-kit';

/** The date in a link, which may have none. */
export function checkDate(value: string): string {
  if (value && !isDate(value)) throw new AppError(linksText.noSuchDate({ date: value.slice(0, 20) }));
  return value;
}

export function longestStreak(dates: readonly string[]): number {
  const lengths = new Map<string, number>();
  for (const date of dates.toSorted()) lengths.set(date, (lengths.get(dayBefore(date)) ?? 0) + 1);
  return Math.max(0, ...lengths.values());
}

/** When a date begins on the player's clock, or the one that is `days` after it. */
export function startOf(date: string, days = 0): number {
  const midnight = new Date(`${date}T00:00`);
  return midnight.setDate(midnight.getDate() + days);
}

export function daysAfter(date: string, days: number): string {
  return dateOf(new Date(startOf(date, days)));
}

export function daysBetween(earlier: string, later: string): number {
  return (Date.parse(later) - Date.parse(earlier)) / 86_400_000;
}
