// Who is calling, what about, and whether they may.
import { ApiError, notFound, unknownKey } from '../domain/errors.js';
import type { Call } from '../http/route.js';
import { readPlayer } from '../store/players.js';
import type { Sender } from '../store/results.js';
import { readRoom } from '../store/rooms.js';
import type { Player, Room } from '../store/tables.js';

export async function findPlayer({ database, keyHash }: Call<unknown>): Promise<Player> {
  const player = await readPlayer(database.queries, 'key_hash', keyHash);
  if (!player) throw unknownKey();
  return player;
}

export async function findSender({ results, keyHash }: Call<unknown>): Promise<Sender> {
  const sender = await results.findSender(keyHash);
  if (!sender) throw unknownKey();
  return sender;
}

/** The room with this id, or else the one in the path. */
export async function findRoom({ database, params }: Call<unknown>, id = params.id ?? ''): Promise<Room> {
  const room = await readRoom(database.queries, id);
  if (!room) throw notFound('room');
  return room;
}

export async function findOwnRoom(call: Call<unknown>): Promise<Room> {
  const room = await findRoom(call);
  if (room.key_hash !== call.keyHash)
    throw new ApiError('not-the-owner', "Only the room's owner may do this.");
  return room;
}

export function checkPublic({ settings }: Call<unknown>): void {
  if (settings.isRoomsOnly) throw new ApiError('rooms-only', 'This server has rooms, and no public boards.');
}

/** `room` is where the player wants to play, or `null` for the public boards. */
export function checkMayPlay(
  call: Call<unknown>,
  player: Pick<Player, 'room_id'>,
  room: string | null,
): void {
  if (player.room_id && player.room_id !== room)
    throw new ApiError('guest', 'A guest plays only in their own room.');
  if (!room) checkPublic(call);
}

/** When a room's door closes, or `null` if it is closed. */
export function doorClosesAt({ door_closes_at }: Room, now: number): number | null {
  return door_closes_at !== null && door_closes_at > now ? door_closes_at : null;
}

export function maySeeNames({ keyHash, now }: Call<unknown>, room: Room): boolean {
  return keyHash === room.key_hash || doorClosesAt(room, now()) !== null;
}
