// A room gives out its pupils' names only to its owner, or while its door is open, so that a class can pick theirs.
import * as v from 'valibot';
import type { Room } from '../store/tables.js';
import { findOwnRoom } from '../domain/access.js';
import { route, type Call } from '../http/route.js';

const OPEN_FOR = 3_600_000;

/** When a room's door closes, or `null` if it is closed. */
export function doorClosesAt({ door_closes_at }: Room, now: number): number | null {
  return door_closes_at !== null && door_closes_at > now ? door_closes_at : null;
}

export function maySeeNames({ keyHash, now }: Call<unknown>, room: Room): boolean {
  return keyHash === room.key_hash || doorClosesAt(room, now()) !== null;
}

async function setDoor(call: Call<unknown>, door_closes_at: number | null): Promise<void> {
  const { id } = await findOwnRoom(call);
  await call.database.queries.updateTable('rooms').set({ door_closes_at }).where('id', '=', id).execute();
}

export const DOOR_ROUTES = [
  route({
    method: 'post',
    path: '/rooms/:id/door',
    summary:
      "For the owner: open the door for an hour. Meanwhile anyone with the room's id sees its pupils' names.",
    key: 'required',
    output: v.object({ doorClosesAt: v.number() }),
    async handle(call) {
      const closesAt = call.now() + OPEN_FOR;
      await setDoor(call, closesAt);
      return { doorClosesAt: closesAt };
    },
  }),
  route({
    method: 'delete',
    path: '/rooms/:id/door',
    summary: 'For the owner: close the door now.',
    key: 'required',
    handle: (call) => setDoor(call, null),
  }),
];
