import { afterEach, expect, test, vi } from 'vitest';
import { dateOf, dayBefore, isDate, longestStreak, streakUpTo } from '../dates.js';
import { dailyNumber } from '@orbit-arcade/game-kit';
import { trendOf } from '../../features/progress/trend.js';

afterEach(() => vi.unstubAllEnvs());

test.each(['America/New_York', 'Europe/Rome', 'Australia/Sydney'])(
  'in %s a year has one daily puzzle a day, and an unbroken streak',
  (zone) => {
    vi.stubEnv('TZ', zone);
    const hoursOf = new Map();
    for (let at = +new Date(2027, 0, 1); at < +new Date(2028, 0, 1); at += 3_600_000) {
      const date = dateOf(new Date(at));
      hoursOf.set(date, (hoursOf.get(date) ?? 0) + 1);
    }
    const dates = [...hoursOf.keys()];
    expect([...hoursOf.values()].filter((hours) => hours !== 24).sort()).toEqual([23, 25]);
    expect(dates.slice(1).map(dayBefore)).toEqual(dates.slice(0, -1));
    expect(dates.map(dailyNumber)).toEqual(dates.map((_, day) => day + 8));
    expect([streakUpTo('2027-12-31', (date) => hoursOf.has(date)), longestStreak(dates)]).toEqual([365, 365]);
  },
);

test('a streak lasts until a whole day goes by unplayed', () => {
  const dates = ['2028-02-25', '2028-02-28', '2028-02-29'];
  expect(
    ['2028-02-29', '2028-03-01', '2028-03-02'].map((today) =>
      streakUpTo(today, (date) => dates.includes(date)),
    ),
  ).toEqual([2, 2, 0]);
});

test('a trend needs six games, and a change larger than the noise', () => {
  expect(trendOf([1, 2, 3, 4, 5])).toBeNull();
  const directions = [
    [4, 5, 4, 7, 8, 7],
    [3, 9, 4, 4, 9, 5],
    [8, 8, 7, 4, 5, 4],
    [5, 5, 5, 5, 5, 5],
  ].map((scores) => trendOf(scores).direction);
  expect(directions).toEqual(['up', 'steady', 'down', 'steady']);
});

test.each([
  ['2028-02-29', true],
  ['2027-02-29', false],
  ['2027-13-01', false],
])('%s is a date: %s', (text, expected) => expect(isDate(text)).toBe(expected));
