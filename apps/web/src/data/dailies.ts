import type { Listing } from '../games.js';
import { isDate, streakUpTo } from './calendar.js';
import { shelf } from './shelf.js';

/** How the first try at a daily puzzle stands: begun, quit, or its score. */
export type DailyResult = 'started' | 'quit' | number;

export interface Daily {
  readonly game: string;
  readonly date: string;
  readonly result: DailyResult;
}

function isResult(data: unknown): data is DailyResult {
  return data === 'started' || data === 'quit' || typeof data === 'number';
}

export function dailyPuzzle(
  { id, dailies }: Listing,
  date: string,
): { seed: string; edition?: string; options?: object } {
  return { ...dailies.findLast(({ from }) => from <= date), seed: `daily:${id}:${date}` };
}

export function dailyResult(game: string, date: string): DailyResult | undefined {
  return shelf.read(`daily/${game}/${date}`, isResult);
}

/** The first try counts, so a result that is settled never changes. */
export function recordDaily({ game, date, result }: Daily): void {
  if ((dailyResult(game, date) ?? 'started') === 'started') shelf.write(`daily/${game}/${date}`, result);
}

export function allDailies(): Daily[] {
  return shelf
    .names('daily/')
    .sort()
    .flatMap((name) => {
      const [, game = '', date = ''] = name.split('/');
      const result = dailyResult(game, date);
      return result === undefined || !isDate(date) ? [] : { game, date, result };
    });
}

export function streakOf(game: string, today: string): number {
  return streakUpTo(today, (date) => dailyResult(game, date) !== undefined);
}
