import { dailyNumber, dailySeed, type Daily, type DailyOptions } from '@orbit-arcade/game-kit';
import type { WordfinderEvent } from './actions.js';
import type { WordfinderOptions } from './options.js';
import type { WordfinderOutcome } from './view.js';

const SQUARES = 10;

/** The puzzle of a date, given as `YYYY-MM-DD`. A bad date, or a language that has no words, is a `RangeError`. */
export async function loadDaily(
  date: string,
  { language = 'en' }: DailyOptions = {},
): Promise<Daily<Partial<WordfinderOptions>>> {
  const named = { number: dailyNumber(date), seed: dailySeed('wordfinder', date, language) };
  const { loadCalendarDay } = await import('@orbit-arcade/words/calendar');
  const day = await loadCalendarDay(date, language);
  if (!day) return { ...named, edition: `${language}-1`, options: { letters: 7, minutes: 3 } };
  return {
    ...named,
    edition: `${language}-2`,
    options: { goal: 'all', letters: 7, minutes: null, rack: day.rack },
  };
}

function counted(symbol: string, count: number): string {
  return count > 3 ? `${symbol}×${count}` : symbol.repeat(count);
}

/** How a game went, in rows of symbols: how much of its rack was found, and then its long words and its hints. It spoils nothing. */
export function storyOf(events: readonly WordfinderEvent[], { slots }: WordfinderOutcome): string[] {
  const longWords = events.filter((event) => event.type === 'correct' && event.usesEveryTile);
  const hints = events.filter(({ type }) => type === 'hint');
  // Only a whole rack fills the row.
  const filled = slots ? Math.floor((SQUARES * slots.filled) / slots.count) : 0;
  return [
    slots ? '🟨'.repeat(filled) + '⬜'.repeat(SQUARES - filled) : '',
    [counted('🌟', longWords.length), counted('💡', hints.length)].filter(Boolean).join(' '),
  ].filter(Boolean);
}
