import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import { DAY, rebuildEntries, roomBoard } from './boards.js';
import type { Database } from './database.js';
import { relist, type Pupil } from './pupils.js';

const SWEEP_SIZE = 500;
const ERASURE_SIZE = 100;
/** As much as a few results, so that a disk with room for less than that counts as full. */
const PROBE = 'x'.repeat(16_384);

/**
 * SQLite's log holds pages as they were, erased names and all, until it is emptied. A reader can hold that up,
 * and then the next erasure or the next stop does it.
 */
async function emptyLog({ kind, queries }: Database): Promise<void> {
  if (kind === 'sqlite') await sql`pragma wal_checkpoint(truncate)`.execute(queries);
}

/**
 * Writes the files afresh, so that no unused space in them holds an erased name. It holds up other writers for as long as
 * that takes. It gives `false` if a reader, such as a backup, kept SQLite's log from being emptied.
 */
export async function rewriteFiles({ kind, queries }: Database): Promise<boolean> {
  if (kind === 'postgres') {
    await sql`vacuum (full, analyze) players, rooms`.execute(queries);
    return true;
  }
  await sql`vacuum`.execute(queries);
  const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(queries);
  return rows[0]?.busy === 0;
}

/** Removes a player, with their results, bests and places on boards. */
export async function erasePlayer(database: Database, player: string): Promise<void> {
  await database.changeBoards((transaction) =>
    transaction.deleteFrom('players').where('id', '=', player).execute(),
  );
  await emptyLog(database);
}

/** The same for all of a pupil's guests, whose name leaves the class list too. */
export async function erasePupil(database: Database, room: string, { name, guests }: Pupil): Promise<void> {
  await database.changeBoards(async (transaction) => {
    for (const guest of guests) await transaction.deleteFrom('players').where('id', '=', guest).execute();
    await relist(transaction, room, name);
  });
  await emptyLog(database);
}

/** A large room goes a few rows at a time, so that other requests get their turns. It says whether any went. */
async function eraseSomeOf(database: Database, table: 'results' | 'players', room: string): Promise<boolean> {
  const rows = await database.queries
    .selectFrom(table)
    .select('id')
    .where('room_id', '=', room)
    .limit(ERASURE_SIZE)
    .execute();
  if (rows.length < ERASURE_SIZE) return false;
  const ids = rows.map(({ id }) => id);
  await database.changeBoards((transaction) =>
    transaction.deleteFrom(table).where('id', 'in', ids).execute(),
  );
  return true;
}

/** Removes a room, with its words, guests and results. */
export async function eraseRoom(database: Database, room: string): Promise<void> {
  for (const table of ['results', 'players'] as const)
    while (await eraseSomeOf(database, table, room)) await nextTurn();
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

/** Removes the boards of past days and weeks and, if rooms have a life, those that are past it. */
export async function sweep(database: Database, now: number, roomDays?: number): Promise<void> {
  const { queries } = database;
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
export function probeWrite(database: Database): Promise<void> {
  return database.changeBoards(async (transaction) => {
    await transaction.deleteFrom('facts').where('name', '=', 'probe').execute();
    await transaction.insertInto('facts').values({ name: 'probe', value: PROBE }).execute();
  });
}

/** Rejects unless the database answers a read. */
export async function probeRead({ queries }: Database): Promise<void> {
  await queries.selectFrom('facts').select('name').limit(1).execute();
}
