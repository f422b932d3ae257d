// Turns what is stored here into entries of a player's history, and takes in those of their other devices.
import * as v from 'valibot';
import { seriesOf } from '../../games/editions.js';
import { isDate, startOf } from '../../lib/dates.js';
import { AppError } from '../../lib/errors.js';
import { errorsText } from '../../lib/messages/index.js';
import type { ApiAnswer } from '../../services/api/routes.js';
import { CarriedDaily, CarriedGame } from '../../services/storage/carried-games.js';
import { allDailies, mergeDaily, saveDaily, type Daily } from '../../services/storage/dailies.js';
import { addToHistory, type Entry, type Result } from '../../services/storage/history.js';
import { isAllStored } from '../../services/storage/local-store.js';
import { isReadyToSend } from './marks.js';

export type SyncEntry = ApiAnswer<'POST /me/history'>['entries'][number];

/** The server takes none longer. Such a game goes without its replay. */
const LONGEST_RECORDING = 200_000;

/** As the server names it. */
export function nameOfEntry(entry: SyncEntry): string {
  return entry.type === 'game'
    ? `game/${entry.id}`
    : `daily/${entry.game}/${entry.date}/${entry.result}/${entry.at}`;
}

/** A damaged record would have the server refuse all that is sent with it. */
export function entriesOfGames(games: readonly Entry[]): SyncEntry[] {
  return games
    .filter((game) => v.is(CarriedGame, game))
    .map(({ id, game, mode, score, at, kind, profile, recording }) => {
      const text = recording && JSON.stringify(recording);
      return {
        type: 'game',
        id,
        game,
        mode,
        score,
        at,
        kind,
        ...(profile && { profile }),
        ...(text && text.length <= LONGEST_RECORDING && { recording: text }),
      };
    });
}

export function entriesOfDailies(dailies: readonly Daily[]): SyncEntry[] {
  return dailies
    .filter((daily) => isReadyToSend(daily) && v.is(CarriedDaily, daily))
    .map(({ game, date, result, at = startOf(date, 1) }) => ({ type: 'daily', game, date, result, at }));
}

/** Gives each first try that has no time that of its game, or else the end of its day. Two devices can then agree on which came first. */
export function stampDailies(results: readonly Result[]): void {
  const played = results.filter(({ kind }) => kind === 'daily');
  for (const daily of allDailies().filter(({ at }) => at === undefined)) {
    const [from, until] = [startOf(daily.date), startOf(daily.date, 1)];
    const own = played.find(
      ({ game, mode, score, at }) =>
        daily.game === seriesOf(game, mode.slice(0, mode.indexOf('-'))) &&
        score === daily.result &&
        at >= from &&
        at < until,
    );
    saveDaily({ ...daily, at: own?.at ?? until });
  }
}

function gameIn(entry: SyncEntry & { type: 'game' }): Entry[] {
  try {
    return [
      v.parse(CarriedGame, {
        ...entry,
        recording: entry.recording && (JSON.parse(entry.recording) as unknown),
      }),
    ];
  } catch {
    // Its recording is of a newer format, or is damaged.
    return [v.parse(CarriedGame, { ...entry, recording: undefined })];
  }
}

/** Merges them as an import does. */
export async function takeIn(entries: readonly SyncEntry[]): Promise<void> {
  const isStored = isAllStored(() => {
    for (const entry of entries) if (entry.type === 'daily' && isDate(entry.date)) mergeDaily(entry);
  });
  if (!isStored) throw new AppError(errorsText.noSpace);
  const games = entries.flatMap((entry) => (entry.type === 'game' ? gameIn(entry) : []));
  if (games.length > 0) await addToHistory(games);
}
