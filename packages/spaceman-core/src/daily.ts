import { dailyNumber, dailySeed, type Daily, type DailyOptions } from '@orbit-arcade/game-kit';
import type { SpacemanEvent } from './actions.js';
import type { SpacemanOptions } from './options.js';

/** One day's Spaceman. */
export interface SpacemanDaily extends Daily<Partial<SpacemanOptions>> {
  /** What its three words have in common. Days before the calendar have none. */
  readonly theme?: string;
}

/** The edition that deals the calendar's days, in each language. A day that has come must keep its own. */
const EDITIONS: Readonly<Record<string, string>> = { en: 'en-3', es: 'es-2', fr: 'fr-2' };
const BEFORE_THE_CALENDAR = { difficulty: 'medium', length: 6, seconds: null, rounds: 3 } as const;

/** The puzzle of a date, given as `YYYY-MM-DD`. A bad date, or a language that has no words, is a `RangeError`. */
export async function loadDaily(
  date: string,
  { language = 'en' }: DailyOptions = {},
): Promise<SpacemanDaily> {
  const named = { number: dailyNumber(date), seed: dailySeed('spaceman', date, language) };
  const { loadCalendarDay } = await import('@orbit-arcade/words/calendar');
  const day = await loadCalendarDay(date, language);
  if (!day) return { ...named, edition: `${language}-1`, options: BEFORE_THE_CALENDAR };
  const { theme, words } = day;
  const options = {
    words: words.map((word) => ({ word })),
    topic: theme,
    language,
    seconds: null,
    rounds: words.length,
  };
  return { ...named, edition: EDITIONS[language] ?? '', options, theme };
}

const SYMBOLS: Partial<Record<SpacemanEvent['type'], string>> = {
  topic: '🔎',
  hint: '💡',
  miss: '❌',
  misspelled: '❌',
  'time-up': '⏰',
  'lift-off': '🚀',
  explosion: '💥',
};

/** How a game went, from its events: a row of symbols for each word. It spoils nothing. */
export function storyOf(events: readonly SpacemanEvent[]): string[] {
  return events
    .map(({ type }) => (type === 'new-word' ? '\n' : (SYMBOLS[type] ?? '')))
    .join('')
    .split('\n');
}
