// Who is calling, what about, and whether they may.
import type { Tables } from '../store/tables.js';
import { notFound, Refusal, unknownKey, type Call } from '../http/route.js';

export async function findPlayer({ database, keyHash }: Call<unknown>): Promise<Tables['players']> {
  const player = await database.queries
    .selectFrom('players')
    .selectAll()
    .where('key_hash', '=', keyHash)
    .executeTakeFirst();
  if (!player) throw unknownKey();
  return player;
}

/** The room with this id, or else the one in the path. */
export async function findRoom(
  { database, params }: Call<unknown>,
  id = params.id ?? '',
): Promise<Tables['rooms']> {
  const room = await database.queries.selectFrom('rooms').selectAll().where('id', '=', id).executeTakeFirst();
  if (!room) throw notFound('room');
  return room;
}

export async function findOwnRoom(call: Call<unknown>): Promise<Tables['rooms']> {
  const room = await findRoom(call);
  if (room.key_hash !== call.keyHash)
    throw new Refusal(403, 'not-the-owner', "Only the room's owner may do this.");
  return room;
}

export function checkPublic({ settings }: Call<unknown>): void {
  if (settings.isRoomsOnly)
    throw new Refusal(403, 'rooms-only', 'This server has rooms, and no public boards.');
}

/** `room` is where the player wants to play, or `null` for the public boards. */
export function checkMayPlay(
  call: Call<unknown>,
  player: Pick<Tables['players'], 'room_id'>,
  room: string | null,
): void {
  if (player.room_id && player.room_id !== room)
    throw new Refusal(403, 'guest', 'A guest plays only in their own room.');
  if (!room) checkPublic(call);
}
