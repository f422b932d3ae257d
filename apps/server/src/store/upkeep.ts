import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import { DAY, rebuildEntries, roomBoard } from './boards.js';
import type { Database } from './database.js';
import type { Queries } from './tables.js';

/** How long after it is dealt a public play may be finished. A room's has no limit. */
export const PLAY_LIFE = DAY;
const SWEEP_SIZE = 500;
/** As much as a few results, so that a disk with room for less than that counts as full. */
const PROBE = 'x'.repeat(16_384);

/**
 * SQLite's log holds pages as they were, erased names and all, until it is emptied. A reader can hold that up,
 * and then the next erasure or the next stop does it.
 */
async function emptyLog({ kind, queries }: Database): Promise<void> {
  if (kind === 'sqlite') await sql`pragma wal_checkpoint(truncate)`.execute(queries);
}

/** Removes a player, with their results, bests and places on boards. */
export async function erasePlayer(database: Database, player: string): Promise<void> {
  await database.changeBoards((transaction) =>
    transaction.deleteFrom('players').where('id', '=', player).execute(),
  );
  await emptyLog(database);
}

/** The same for all of a pupil's guests, whose name leaves the class list too. */
export async function erasePupil(
  database: Database,
  guests: readonly string[],
  unlist: (transaction: Queries) => Promise<void>,
): Promise<void> {
  await database.changeBoards(async (transaction) => {
    for (const guest of guests) await transaction.deleteFrom('players').where('id', '=', guest).execute();
    await unlist(transaction);
  });
  await emptyLog(database);
}

/** Removes a room, with its words, guests and results. */
export async function eraseRoom(database: Database, room: string): Promise<void> {
  await database.changeBoards(async (transaction) => {
    await transaction.deleteFrom('entries').where('board', '=', roomBoard(room)).execute();
    await transaction.deleteFrom('rooms').where('id', '=', room).execute();
  });
  await emptyLog(database);
}

/** When a room is removed, or `null` if rooms are kept. */
export function endOfRoom(createdAt: number, roomDays: number | undefined): number | null {
  return roomDays === undefined ? null : createdAt + roomDays * DAY;
}

async function sweepBoards(database: Database, now: number): Promise<number> {
  const { numDeletedRows } = await database.changeBoards((transaction) =>
    transaction
      .deleteFrom('entries')
      .where((eb) => {
        const ended = eb
          .selectFrom('entries')
          .select(['player_id', 'board'])
          .where('ends_at', '<=', now)
          .limit(SWEEP_SIZE);
        return eb(eb.refTuple('player_id', 'board'), 'in', ended.$asTuple('player_id', 'board'));
      })
      .executeTakeFirstOrThrow(),
  );
  return Number(numDeletedRows);
}

/** Removes expired plays, the boards of past days and weeks and, if rooms have a life, those that are past it. */
export async function sweep(database: Database, now: number, roomDays?: number): Promise<void> {
  const { queries } = database;
  await database.changeBoards((transaction) =>
    transaction
      .deleteFrom('plays')
      .where('room_id', 'is', null)
      .where('dealt_at', '<', now - PLAY_LIFE)
      .execute(),
  );
  while ((await sweepBoards(database, now)) === SWEEP_SIZE) await nextTurn();

  if (roomDays === undefined) return;
  const ended = await queries
    .selectFrom('rooms')
    .select('id')
    .where('created_at', '<=', now - roomDays * DAY)
    .execute();
  for (const { id } of ended) {
    await eraseRoom(database, id);
    await nextTurn();
  }
}

/** Takes a player off every board, or puts them back. Their results are kept. */
export function setHidden(database: Database, player: string, hidden: boolean): Promise<void> {
  return database.changeBoards(async (transaction) => {
    await transaction
      .updateTable('players')
      .set({ hidden: Number(hidden) })
      .where('id', '=', player)
      .execute();
    await rebuildEntries(transaction, player);
  });
}

/** Rejects unless the database takes a write. A full or read-only one still answers reads. */
export function probe(database: Database): Promise<void> {
  return database.changeBoards(async (transaction) => {
    await transaction.deleteFrom('facts').where('name', '=', 'probe').execute();
    await transaction.insertInto('facts').values({ name: 'probe', value: PROBE }).execute();
  });
}
