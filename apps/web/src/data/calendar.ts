// A date is `YYYY-MM-DD` on the player's own calendar. Steps are taken in UTC, where every day is as long as the next.

export function dateOf(moment: Date): string {
  return new Date(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()))
    .toISOString()
    .slice(0, 10);
}

export function dayBefore(date: string): string {
  return new Date(Date.parse(date) - 86_400_000).toISOString().slice(0, 10);
}

export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text));
}

/** Days in a row up to `today`. A streak is not broken until today has gone by unplayed. */
export function streakUpTo(today: string, wasPlayed: (date: string) => boolean): number {
  let length = 0;
  for (let date = wasPlayed(today) ? today : dayBefore(today); wasPlayed(date); date = dayBefore(date))
    length++;
  return length;
}

export function longestStreak(dates: readonly string[]): number {
  const lengths = new Map<string, number>();
  for (const date of dates.toSorted()) lengths.set(date, (lengths.get(dayBefore(date)) ?? 0) + 1);
  return Math.max(0, ...lengths.values());
}
