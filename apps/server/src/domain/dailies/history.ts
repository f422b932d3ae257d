// A player's history is a log. A device sends what is new to it, and reads on from the last entry that it has seen.
import * as v from 'valibot';
import { keepFirstTry } from '../../store/first-tries.js';
import {
  insertHistory,
  readHistoryAfter,
  readHistoryEnd,
  readHistoryRow,
  readKnownNames,
} from '../../store/history.js';
import type { FirstTry, HistoryRow, Queries } from '../../store/tables.js';
import { ApiError } from '../errors.js';
import type { Services } from '../services.js';
import { firstTryIn } from './first-tries.js';
import { HistoryEntry, nameOfEntry } from './history-entries.js';

const MOST_ENTRIES = 50_000;
const MOST_MEGABYTES = 50;
export const ENTRIES_AT_ONCE = 200;
/** Its bytes are more than any one entry's. */
const PAGE = { entries: ENTRIES_AT_ONCE, bytes: 600_000 };

export const HistoryPage = v.object({
  entries: v.array(HistoryEntry),
  /** To send with the next request. */
  after: v.string(),
  hasMore: v.boolean(),
});

async function addEntries(
  { database, now }: Services,
  player_id: string,
  entries: ReadonlyMap<string, HistoryEntry>,
): Promise<void> {
  const firstTries = new Map<string, FirstTry | undefined>();
  for (const [name, entry] of entries) firstTries.set(name, await firstTryIn(entry, player_id, now()));

  await database.transact(async (transaction) => {
    const known = await readKnownNames(transaction, player_id, [...entries.keys()]);
    let { place, bytes_so_far } = await readHistoryEnd(transaction, player_id);
    const rows: HistoryRow[] = [];
    for (const [name, fresh] of [...entries].filter(([each]) => !known.has(each))) {
      const entry = JSON.stringify(fresh);
      bytes_so_far += Buffer.byteLength(entry);
      rows.push({ player_id, place: ++place, name, bytes_so_far, entry });
      const firstTry = firstTries.get(name);
      if (firstTry) await keepFirstTry(transaction, firstTry);
    }
    if (place > MOST_ENTRIES || bytes_so_far > MOST_MEGABYTES * 1_000_000)
      throw new ApiError(
        'history-full',
        `A player's history holds ${MOST_ENTRIES} entries, and ${MOST_MEGABYTES} MB.`,
      );
    await insertHistory(transaction, rows);
  });
}

/** It has both, since a history that is sent again after a restore has the same names in other places. */
function cursorOf({ place, name }: HistoryRow): string {
  return `${place}/${name}`;
}

async function findCursor(queries: Queries, player: string, cursor: string): Promise<HistoryRow> {
  const row = await readHistoryRow(queries, player, cursor.replace(/^\d+\//, ''));
  if (!row || cursorOf(row) !== cursor)
    throw new ApiError('unknown-entry', 'The history has no such entry. Begin again with no after.');
  return row;
}

/** Keeps the entries that are new, all or none, and gives a page of the others that follow `after`. */
export async function syncHistory(
  services: Services,
  player: string,
  after: string,
  entries: readonly HistoryEntry[],
): Promise<v.InferOutput<typeof HistoryPage>> {
  const { queries } = services.database;
  const seen = after ? await findCursor(queries, player, after) : { place: 0, bytes_so_far: 0 };
  const sent = new Map(entries.map((entry) => [nameOfEntry(entry), entry]));
  if (sent.size > 0) await addEntries(services, player, sent);

  const rows = await readHistoryAfter(queries, player, seen, PAGE);
  const last = rows.at(-1);
  return {
    entries: rows.flatMap(({ name, entry }) => (sent.has(name) ? [] : (JSON.parse(entry) as HistoryEntry))),
    after: last ? cursorOf(last) : after,
    hasMore: !!last && last.place < (await readHistoryEnd(queries, player)).place,
  };
}
