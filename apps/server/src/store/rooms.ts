import type { Queries, Room } from './tables.js';

export function readRoom(queries: Queries, id: string): Promise<Room | undefined> {
  return queries.selectFrom('rooms').selectAll().where('id', '=', id).executeTakeFirst();
}

export function readRoomByCode(
  queries: Queries,
  code: string,
): Promise<Pick<Room, 'id' | 'game'> | undefined> {
  return queries.selectFrom('rooms').select(['id', 'game']).where('code', '=', code).executeTakeFirst();
}

export async function insertRoom(
  queries: Queries,
  room: Omit<Room, 'code' | 'door_closes_at'>,
): Promise<void> {
  await queries.insertInto('rooms').values(room).execute();
}

export async function updateRoom(queries: Queries, id: string, changes: Partial<Room>): Promise<void> {
  if (Object.keys(changes).length > 0)
    await queries.updateTable('rooms').set(changes).where('id', '=', id).execute();
}
