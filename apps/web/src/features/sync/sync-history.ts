// One round of syncing: it takes in what the player's other devices have sent, and sends what is marked here.
import { AppError } from '../../lib/errors.js';
import { errorsText } from '../../lib/messages/index.js';
import { ApiError, callApi } from '../../services/api/client.js';
import { allDailies, readDaily } from '../../services/storage/dailies.js';
import { readEntries, readHistory } from '../../services/storage/history.js';
import { readPendingGames } from '../../services/storage/pending-games.js';
import {
  EVERYTHING,
  markUnsynced,
  readMarks,
  readSyncPlace,
  removeMark,
  saveSyncPlace,
  type SyncMark,
} from '../../services/storage/unsynced.js';
import {
  entriesOfDailies,
  entriesOfGames,
  nameOfEntry,
  stampDailies,
  takeIn,
  type SyncEntry,
} from './entries.js';
import { marksToSend } from './marks.js';

/** Well under the server's limits for one request. */
const GAMES_AT_ONCE = 100;
const CHARACTERS_AT_ONCE = 120_000;

function* batchesOf(entries: readonly SyncEntry[]): Generator<SyncEntry[]> {
  let [batch, size] = [[] as SyncEntry[], 0];
  for (const entry of entries) {
    const { length } = JSON.stringify(entry);
    if (batch.length === GAMES_AT_ONCE || (batch.length > 0 && size + length > CHARACTERS_AT_ONCE)) {
      yield batch;
      [batch, size] = [[], 0];
    }
    batch.push(entry);
    size += length;
  }
  if (batch.length > 0) yield batch;
}

/** The device may have been erased, or linked to someone else, during a wait. */
function checkStillSyncs(key: string): void {
  if (readSyncPlace()?.key !== key) throw new AppError(errorsText.otherPlayer);
}

/** Sends some entries, and takes in all that follow this device's place. It gives the names of those that came. */
async function exchange(
  key: string,
  entries: SyncEntry[] = [],
  after = readSyncPlace()?.after ?? '',
): Promise<string[]> {
  const names: string[] = [];
  for (let body = { after, entries }; ;) {
    const page = await callApi('POST /me/history', { key, body });
    checkStillSyncs(key);
    await takeIn(page.entries);
    checkStillSyncs(key);
    saveSyncPlace({ key, after: page.after });
    names.push(...page.entries.map(nameOfEntry));
    if (!page.hasMore) return names;
    body = { after: page.after, entries: [] };
  }
}

async function send(key: string, entries: readonly SyncEntry[]): Promise<void> {
  for (const batch of batchesOf(entries)) await exchange(key, batch);
}

/** Reads the server's history from its start, and sends whatever that lacks. The latest goes first, for clubs. */
async function syncEverything(key: string): Promise<void> {
  const { results } = await readHistory();
  stampDailies(results);
  const known = new Set(await exchange(key, [], ''));
  await send(
    key,
    entriesOfDailies(allDailies()).filter((entry) => !known.has(nameOfEntry(entry))),
  );
  const ids = results.flatMap(({ id }) => (known.has(`game/${id}`) ? [] : id)).reverse();
  while (ids.length > 0) await send(key, entriesOfGames(await readEntries(ids.splice(0, GAMES_AT_ONCE))));
}

async function sendMarked(key: string, marks: readonly SyncMark[]): Promise<void> {
  const paths = marks.map(({ name }) => name.split('/'));
  const dailies = paths.flatMap(([kind, series = '', date = '']) =>
    kind === 'daily' ? (readDaily(series, date) ?? []) : [],
  );
  const ids = paths.flatMap(([kind, id = '']) => (kind === 'game' ? id : []));
  const games = ids.length > 0 ? await readEntries(ids) : [];
  const entries = [...entriesOfDailies(dailies), ...entriesOfGames(games)];
  await (entries.length > 0 ? send(key, entries) : exchange(key));
}

async function syncMarked(key: string): Promise<void> {
  // A game that has just ended is marked before it is filed.
  if (readPendingGames().length > 0)
    await (await import('../../services/storage/played-games.js')).movePendingToHistory();
  const marks = marksToSend().filter(
    ({ name }) => !readPendingGames().some(({ id }) => name === `game/${id}`),
  );
  await (marks.some(({ name }) => name === EVERYTHING) ? syncEverything(key) : sendMarked(key, marks));
  for (const mark of marks) removeMark(mark);
}

/** Throws if it could not finish. What it has not sent stays marked. */
export async function syncHistory(key: string): Promise<void> {
  try {
    await syncMarked(key);
  } catch (error) {
    const reason = error instanceof ApiError && error.reason;
    if (reason === 'history-full') {
      // Nothing that is marked will ever fit, but a full history can still be read.
      for (const mark of readMarks()) removeMark(mark);
      await exchange(key);
    }
    if (reason !== 'unknown-entry') throw error;
    markUnsynced(EVERYTHING);
    await syncMarked(key);
  }
}
