import type { SelectQueryBuilder } from 'kysely';
import type { Queries, Room, Tables } from './tables.js';

/** Of the rooms that are open at one time, pupils and the overview get the latest so many. */
const MOST_OPEN = 100;

export function readRoom(queries: Queries, id: string): Promise<Room | undefined> {
  return queries.selectFrom('rooms').selectAll().where('id', '=', id).executeTakeFirst();
}

/** The latest to open first. */
function roomsOf(queries: Queries, classId: string): SelectQueryBuilder<Tables, 'rooms', Room> {
  return queries
    .selectFrom('rooms')
    .selectAll()
    .where('class_id', '=', classId)
    .orderBy('opens_at', 'desc')
    .orderBy('id');
}

export function readRooms(queries: Queries, classId: string, offset: number, limit: number): Promise<Room[]> {
  return roomsOf(queries, classId).limit(limit).offset(offset).execute();
}

export function readOpenRooms(queries: Queries, classId: string, now: number): Promise<Room[]> {
  return roomsOf(queries, classId)
    .where('opens_at', '<=', now)
    .where((eb) => eb.or([eb('closes_at', 'is', null), eb('closes_at', '>', now)]))
    .limit(MOST_OPEN)
    .execute();
}

/** Those that open or close with a room. A week's test opens later than its practice, and closes with it. */
export function readRoomsSetWith(queries: Queries, { class_id, opens_at, closes_at }: Room): Promise<Room[]> {
  return roomsOf(queries, class_id)
    .where((eb) => eb.or([eb('opens_at', '=', opens_at), eb('closes_at', '=', closes_at ?? -1)]))
    .limit(MOST_OPEN)
    .execute();
}

/** Every room of a class, without its words. */
export function readRoomOutlines(
  queries: Queries,
  classId: string,
): Promise<Pick<Room, 'id' | 'created_at' | 'opens_at' | 'closes_at'>[]> {
  return queries
    .selectFrom('rooms')
    .select(['id', 'created_at', 'opens_at', 'closes_at'])
    .where('class_id', '=', classId)
    .execute();
}

/** Whether this is the id of a room that was made alone, and is still its class's only one. */
export async function isLoneRoom(queries: Queries, id: string): Promise<boolean> {
  const rooms = await queries.selectFrom('rooms').select('id').where('class_id', '=', id).limit(2).execute();
  return rooms.length === 1 && rooms[0]?.id === id;
}

/** A room that is there already stays as it is. */
export async function insertRoom(queries: Queries, room: Room): Promise<void> {
  await queries
    .insertInto('rooms')
    .values(room)
    .onConflict((conflict) => conflict.column('id').doNothing())
    .execute();
}

export async function updateRoom(queries: Queries, id: string, changes: Partial<Room>): Promise<void> {
  if (Object.keys(changes).length > 0)
    await queries.updateTable('rooms').set(changes).where('id', '=', id).execute();
}
