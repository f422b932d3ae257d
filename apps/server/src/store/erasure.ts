// Removing people and their work, so that nothing of them stays in the files.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql, type Expression } from 'kysely';
import { leaveClub, readClubsOf } from './clubs.js';
import type { Database } from './database.js';
import { readHistoryEnd } from './history.js';
import { isLoneRoom } from './rooms.js';
import type { Room } from './tables.js';

/** Whatever is large goes this many rows at a time, so that other requests get their turns. */
const ERASURE_SIZE = 100;

/**
 * SQLite's log holds pages as they were, erased names and all, until it is emptied. A reader can hold that up,
 * and then the next erasure or the next stop does it.
 */
export async function emptyLog({ kind, queries }: Database): Promise<void> {
  if (kind === 'sqlite') await sql`pragma wal_checkpoint(truncate)`.execute(queries);
}

/**
 * Writes the files afresh, so that no unused space in them holds an erased name. It holds up other writers for as long as
 * that takes. It gives `false` if a reader, such as a backup, kept SQLite's log from being emptied.
 */
export async function rewriteFiles({ kind, queries }: Database): Promise<boolean> {
  if (kind === 'postgres') {
    await sql`vacuum (full, analyze) players, classes, pupils, rooms, games, reviews, history, clubs`.execute(
      queries,
    );
    return true;
  }
  await sql`vacuum`.execute(queries);
  const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(queries);
  return rows[0]?.busy === 0;
}

/** Removes a player, with their results, bests, history, and places on boards and in clubs. */
export async function erasePlayer(database: Database, player: string): Promise<void> {
  // A long history goes from its end, so one that is cut short is still whole up to there.
  for (
    let { place } = await readHistoryEnd(database.queries, player);
    place > ERASURE_SIZE;
    place -= ERASURE_SIZE
  ) {
    await database.queries
      .deleteFrom('history')
      .where('player_id', '=', player)
      .where('place', '>', place - ERASURE_SIZE)
      .execute();
    await nextTurn();
  }
  await database.transact(async (transaction) => {
    for (const { id } of await readClubsOf(transaction, player)) await leaveClub(transaction, id, player);
    await transaction.deleteFrom('players').where('id', '=', player).execute();
  });
  await emptyLog(database);
}

async function eraseAll(
  { queries, transact }: Database,
  table: 'games' | 'reviews' | 'players' | 'pupils' | 'rooms',
  which: Expression<boolean>,
): Promise<void> {
  for (;;) {
    const rows = await queries.selectFrom(table).select('id').where(which).limit(ERASURE_SIZE).execute();
    if (rows.length === 0) return;
    const ids = rows.map(({ id }) => id);
    // A row may have been given to someone else meanwhile.
    await transact((transaction) =>
      transaction.deleteFrom(table).where('id', 'in', ids).where(which).execute(),
    );
    if (rows.length < ERASURE_SIZE) return;
    await nextTurn();
  }
}

/** Removes a pupil, with their games, their sign-ins and their card. */
export async function erasePupil(database: Database, pupil: string): Promise<void> {
  await eraseAll(database, 'games', sql`pupil_id = ${pupil}`);
  await eraseAll(database, 'reviews', sql`pupil_id = ${pupil}`);
  await eraseAll(database, 'players', sql`pupil_id = ${pupil}`);
  await eraseAll(database, 'pupils', sql`id = ${pupil}`);
  await emptyLog(database);
}

/** The same for those of these who are still newcomers when their turn comes. */
export async function eraseNewcomers(
  database: Database,
  class_id: string,
  ids: readonly string[],
): Promise<void> {
  for (const id of ids) {
    await database.transact((transaction) =>
      transaction
        .deleteFrom('pupils')
        .where((eb) => eb.and({ id, class_id, is_newcomer: 1 }))
        .execute(),
    );
    await nextTurn();
  }
  await emptyLog(database);
}

/** Removes a room, with its words and games. Its class stays. */
export async function eraseRoom(database: Database, room: string): Promise<void> {
  await eraseAll(database, 'games', sql`room_id = ${room}`);
  await eraseAll(database, 'rooms', sql`id = ${room}`);
  await emptyLog(database);
}

/** Removes every review that was played before a time. */
export async function eraseReviewsBefore(database: Database, time: number): Promise<void> {
  await eraseAll(database, 'reviews', sql`played_at <= ${time}`);
  await emptyLog(database);
}

/** Removes a class, with all that it has. Its key works until the last step, so an erasure that is cut short can be finished. */
export async function eraseClass(database: Database, id: string): Promise<void> {
  await eraseAll(database, 'games', sql`class_id = ${id}`);
  for (const table of ['reviews', 'players'] as const)
    await eraseAll(database, table, sql`pupil_id in (select id from pupils where class_id = ${id})`);
  await eraseAll(database, 'pupils', sql`class_id = ${id}`);
  // A room that has the class's id is how its owner may be asking.
  await eraseAll(database, 'rooms', sql`class_id = ${id} and id <> ${id}`);
  await database.transact((transaction) => transaction.deleteFrom('classes').where('id', '=', id).execute());
  await emptyLog(database);
}

/** The same as `eraseRoom`, but a room that was made alone, and still is, takes its class with it. It says whether it did. */
export async function eraseRoomOrItsClass(database: Database, { id, class_id }: Room): Promise<boolean> {
  const isAlone = await isLoneRoom(database.queries, id);
  await (isAlone ? eraseClass(database, class_id) : eraseRoom(database, id));
  return isAlone;
}
