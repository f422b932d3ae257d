// Each language of words has its own dailies. Those that are asked about by a game's id are in this page's language.
import { dailySeed } from '@orbit-arcade/game-kit';
import * as v from 'valibot';
import { editionOf, seriesOf } from '../../games/editions.js';
import { isDate, streakUpTo } from '../../lib/dates.js';
import { wordsLanguage } from './language-choices.js';
import { localStore, readRecord } from './local-store.js';
import { markUnsynced } from './unsynced.js';

/** How the first try at a daily puzzle stands: begun, quit, or its score. */
export const DailyResult = v.union([v.picklist(['started', 'quit']), v.number()]);
export type DailyResult = v.InferOutput<typeof DailyResult>;

export interface Daily {
  /** A game's id or, in an export, its series. */
  readonly game: string;
  readonly date: string;
  readonly result: DailyResult;
  /** When the try ended. A record from an early release does not say. */
  readonly at?: number | undefined;
}

export function seriesHere(game: string): string {
  return seriesOf(game, wordsLanguage);
}

/** The seed of a date's puzzle, in this page's language of words. */
function seedOfDaily(game: string, date: string): string {
  return dailySeed(game, date, editionOf(game, wordsLanguage) ? wordsLanguage : undefined);
}

/** The name of a date's saved game. */
export function saveOfDaily(game: string, date: string): string | undefined {
  const seed = seedOfDaily(game, date);
  const Save = v.object({ seed: v.optional(v.unknown()) });
  return localStore.names(`save/${game}/`).find((name) => readRecord(name, Save)?.seed === seed);
}

/** The date of the daily puzzle that has this seed, if one has. */
export function dateOfDaily(game: string, seed: string): string | undefined {
  const date = seed.slice(-'YYYY-MM-DD'.length);
  return isDate(date) && seedOfDaily(game, date) === seed ? date : undefined;
}

function resultIn(series: string, date: string): DailyResult | undefined {
  return readRecord(`daily/${series}/${date}`, DailyResult);
}

const Notes = v.object({ at: v.number() });

/** The record of a series' day, if it has one. */
export function readDaily(series: string, date: string): Daily | undefined {
  const result = resultIn(series, date);
  const notes = localStore.notesOn(`daily/${series}/${date}`);
  return result === undefined
    ? undefined
    : { game: series, date, result, ...(v.is(Notes, notes) && { at: notes.at }) };
}

/** A first try cannot go on without its saved game, which an import may not have brought. */
export function dailyResult(game: string, date: string): DailyResult | undefined {
  const result = resultIn(seriesHere(game), date);
  return result === 'started' && !saveOfDaily(game, date) ? 'quit' : result;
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
 * Of two tries that have ended, on two devices, the one that ended first counts, and at one moment the worse.
 * Without both times a record only moves forward: one that seemed to be abandoned here may have been finished elsewhere.
 */
function replaces(other: Daily, here: Daily | undefined): boolean {
  if (here?.at === undefined || other.at === undefined || !isOver(here.result) || !isOver(other.result))
    return stepOf(other.result) > stepOf(here?.result);
  const worth = ({ result }: Daily): number => (typeof result === 'number' ? result : -1);
  return other.at === here.at ? worth(other) < worth(here) : other.at < here.at;
}

export function saveDaily({ game: series, date, result, at }: Daily): void {
  localStore.write(`daily/${series}/${date}`, result, at === undefined ? undefined : { at });
}

/** Takes in a try from another device. */
export function mergeDaily(daily: Daily): void {
  if (replaces(daily, readDaily(daily.game, daily.date))) saveDaily(daily);
}

/** Records a try that is made here and now. It never changes a score, whatever the clock says. */
export function recordDaily({ game, date, result }: Daily): void {
  const series = seriesHere(game);
  if (stepOf(result) <= stepOf(resultIn(series, date))) return;
  saveDaily({ game: series, date, result, at: Date.now() });
  markUnsynced(`daily/${series}/${date}`);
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
      return (isDate(date) ? readDaily(game, date) : undefined) ?? [];
    });
}

/** What streaks and the calendar count. Today's puzzle counts once it is over, and an earlier one if it was begun. */
export function wasPlayed(game: string, date: string, today: string): boolean {
  return date < today ? dailyResult(game, date) !== undefined : isSettled(game, date);
}

export function streakOf(game: string, today: string): number {
  return streakUpTo(today, (date) => wasPlayed(game, date, today));
}
