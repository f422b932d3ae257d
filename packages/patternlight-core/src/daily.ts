import { dailyNumber, dailySeed, type Daily, type DailyOptions } from '@orbit-arcade/game-kit';
import type { PatternLightEvent } from './actions.js';
import type { PatternLightOptions } from './options.js';

const OPTIONS = { sequence: 'fresh', order: 'forward', regain: false } as const;
const MOST_IN_A_ROW = 8;

/** The puzzle of a date, given as `YYYY-MM-DD`, in any language. The pace is the player's to choose. A bad date is a `RangeError`. */
export const loadDaily: (
  date: string,
  options?: DailyOptions,
) => Promise<Daily<Partial<PatternLightOptions>>> = (date) =>
  new Promise((resolve) =>
    resolve({
      number: dailyNumber(date),
      edition: '1',
      options: OPTIONS,
      seed: dailySeed('patternlight', date),
    }),
  );

/** How a game went, from its events: a row for each miss, with the levels that were passed before it. It spoils nothing. */
export function storyOf(events: readonly PatternLightEvent[]): string[] {
  const rows: string[] = [];
  let passed = 0;
  const lights = (): string => (passed > MOST_IN_A_ROW ? `🟢×${passed} ` : '🟢'.repeat(passed));
  for (const { type } of events) {
    if (type === 'right') passed++;
    if (type !== 'wrong') continue;
    rows.push(`${lights()}💔`);
    passed = 0;
  }
  return passed > 0 ? [...rows, lights().trim()] : rows;
}
