import { setImmediate as nextTurn } from 'node:timers/promises';
import { dateAt, DAY } from '../lib/days.js';
import type { Database } from './database.js';
import { eraseClass, eraseReviewsBefore, eraseRoom } from './erasure.js';
import type { Room, SchoolClass } from './tables.js';

const SWEEP_SIZE = 500;
/** A club shows one week, and a device may have been offline for another. */
export const FIRST_TRIES_LAST = 14 * DAY;

/** When a room is removed, or `null` if rooms are kept. One that is set ahead counts from its opening. */
export function endOfRoom(
  room: Pick<Room, 'created_at' | 'opens_at'>,
  roomDays: number | undefined,
): number | null {
  return roomDays === undefined ? null : Math.max(room.created_at, room.opens_at) + roomDays * DAY;
}

/** A class goes with its last room. */
export function endOfClass(
  { renewed_at }: Pick<SchoolClass, 'renewed_at'>,
  roomDays: number | undefined,
): number | null {
  return roomDays === undefined ? null : renewed_at + roomDays * DAY;
}

async function sweepBoards(database: Database, now: number): Promise<number> {
  const { numDeletedRows } = await database.transact((transaction) =>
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

/** Removes the boards and first tries of past days and weeks and, if rooms have a life, the rooms, reviews and classes that are past it. */
export async function sweep(database: Database, now: number, roomDays?: number): Promise<void> {
  const { queries } = database;
  while ((await sweepBoards(database, now)) === SWEEP_SIZE) await nextTurn();

  await queries
    .deleteFrom('first_tries')
    .where('date', '<', dateAt(now - FIRST_TRIES_LAST))
    .execute();
  if (roomDays === undefined) return;
  const limit = now - roomDays * DAY;
  await eraseReviewsBefore(database, limit);
  const classes = queries.selectFrom('classes').select('id').where('renewed_at', '<=', limit);
  for (const { id } of await classes.execute()) {
    await eraseClass(database, id);
    await nextTurn();
  }
  const rooms = queries
    .selectFrom('rooms')
    .select('id')
    .where('created_at', '<=', limit)
    .where('opens_at', '<=', limit);
  for (const { id } of await rooms.execute()) {
    await eraseRoom(database, id);
    await nextTurn();
  }
}
