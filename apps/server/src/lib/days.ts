/** In milliseconds. */
export const DAY = 86_400_000;

const HOUR = 3_600_000;

/** The date in UTC, as `YYYY-MM-DD`. */
export function dateAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function earliestDateAnywhere(now: number): string {
  return dateAt(now - 12 * HOUR);
}

export function latestDateAnywhere(now: number): string {
  return dateAt(now + 14 * HOUR);
}
