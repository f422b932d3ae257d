// Each language of words has its own dailies. Those that are asked about by a game's id are in this page's language.
import * as v from 'valibot';
import { withImplied, type Listing } from '../../games/contract/listing.js';
import { seriesOf } from '../../games/editions.js';
import { isDate, streakUpTo } from '../../lib/dates.js';
import { wordsLanguage } from './language-choices.js';
import { localStore, readRecord } from './local-store.js';

/** How the first try at a daily puzzle stands: begun, quit, or its score. */
export const DailyResult = v.union([v.picklist(['started', 'quit']), v.number()]);
export type DailyResult = v.InferOutput<typeof DailyResult>;

export interface Daily {
  /** A game's id or, in an export, its series. */
  readonly game: string;
  readonly date: string;
  readonly result: DailyResult;
}

export function seriesHere(game: string): string {
  return seriesOf(game, wordsLanguage);
}

function seedOf(game: string, date: string): string {
  return `daily:${seriesHere(game)}:${date}`;
}

function hasSave(game: string, seed: string): boolean {
  const Save = v.object({ seed: v.optional(v.unknown()) });
  return localStore.names(`save/${game}/`).some((name) => readRecord(name, Save)?.seed === seed);
}

export function dailyPuzzle(
  listing: Listing,
  date: string,
): { seed: string; edition?: string; options: object } {
  const { editions, options = {} } = listing.dailies.findLast(({ from }) => from <= date) ?? {};
  return {
    seed: seedOf(listing.id, date),
    edition: editions?.[wordsLanguage] ?? editions?.en,
    options: withImplied(listing, options),
  };
}

/** The date of the daily puzzle that has this seed, if one has. */
export function dateOfDaily(listing: Listing, seed: string): string | undefined {
  const date = seed.slice(-'YYYY-MM-DD'.length);
  return isDate(date) && dailyPuzzle(listing, date).seed === seed ? date : undefined;
}

function resultIn(series: string, date: string): DailyResult | undefined {
  return readRecord(`daily/${series}/${date}`, DailyResult);
}

/** A first try cannot go on without its saved game, which an import may not have brought. */
export function dailyResult(game: string, date: string): DailyResult | undefined {
  const result = resultIn(seriesHere(game), date);
  return result === 'started' && !hasSave(game, seedOf(game, date)) ? 'quit' : result;
}

/** Whether the first try is over, so that any game now is practice. */
export function isOver(result: DailyResult | undefined): boolean {
  return result !== undefined && result !== 'started';
}

export function isSettled(game: string, date: string): boolean {
  return isOver(dailyResult(game, date));
}

export function isScored(game: string, date: string): boolean {
  return typeof dailyResult(game, date) === 'number';
}

/** The steps that a first try can be at, in order. */
const STEPS = ['unplayed', 'started', 'quit', 'scored'];

function stepOf(result: DailyResult | undefined): number {
  return STEPS.indexOf(typeof result === 'number' ? 'scored' : (result ?? 'unplayed'));
}

/**
 * A record only moves forward, and a score never changes. A score does replace `quit`: a try that seemed to be
 * abandoned on this device may turn out, in an import, to have been finished on another.
 */
export function mergeDaily({ game: series, date, result }: Daily): void {
  if (stepOf(result) > stepOf(resultIn(series, date))) localStore.write(`daily/${series}/${date}`, result);
}

export function recordDaily(daily: Daily): void {
  mergeDaily({ ...daily, game: seriesHere(daily.game) });
}

/** The best score at a day's puzzle, in practice. */
export function practiceScore(game: string, date: string): number | undefined {
  return readRecord(`practised/${seriesHere(game)}/${date}`, v.number());
}

export function recordPractice(game: string, date: string, score: number): void {
  if (score > (practiceScore(game, date) ?? -1))
    localStore.write(`practised/${seriesHere(game)}/${date}`, score);
}

/** In every language, each by its series. */
export function allDailies(): Daily[] {
  return localStore
    .names('daily/')
    .sort()
    .flatMap((name) => {
      const [, game = '', date = ''] = name.split('/');
      const result = resultIn(game, date);
      return result === undefined || !isDate(date) ? [] : { game, date, result };
    });
}

/** What streaks and the calendar count. Today's puzzle counts once it is over, and an earlier one if it was begun. */
export function wasPlayed(game: string, date: string, today: string): boolean {
  return date < today ? dailyResult(game, date) !== undefined : isSettled(game, date);
}

export function streakOf(game: string, today: string): number {
  return streakUpTo(today, (date) => wasPlayed(game, date, today));
}
