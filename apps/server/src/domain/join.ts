import { digestOf, newId, newKey } from '../lib/secrets.js';
import { countGuests, insertPlayer, readHiddenGuests } from '../store/players.js';
import { foldName } from '../store/pupils.js';
import type { Queries, Room } from '../store/tables.js';
import { ApiError } from './errors.js';
import { nameIn } from './names.js';
import type { Services } from './services.js';

/** A pupil is a new guest each time that they give their name. */
const MOST_GUESTS = 50_000;

/** A pupil who has been hidden stays so when they give their name again. */
async function isHiddenIn(queries: Queries, room: Room, name: string): Promise<boolean> {
  return (await readHiddenGuests(queries, room.id)).some((guest) => foldName(guest.name) === foldName(name));
}

/** Makes a member of the public boards or, given a room, a guest of that. */
export async function addPlayer(
  { database: { queries }, now }: Services,
  typed: string,
  room: Room | undefined,
): Promise<{ id: string; key: string }> {
  if (room && (await countGuests(queries, room.id)) >= MOST_GUESTS)
    throw new ApiError('room-full', `A room takes up to ${MOST_GUESTS} names.`);
  const [id, key, name] = [newId(), newKey(), nameIn(room, typed)];
  await insertPlayer(queries, {
    id,
    key_hash: digestOf(key),
    name,
    hidden: Number(!!room && (await isHiddenIn(queries, room, name))),
    room_id: room?.id ?? null,
    created_at: now(),
  });
  return { id, key };
}
