// A room gives out its pupils' names only to its owner, or while its door is open, so that a class can pick theirs.
import * as v from 'valibot';
import { findOwnRoom } from '../http/access.js';
import { route, type Call } from '../http/route.js';
import { updateRoom } from '../store/rooms.js';

const OPEN_FOR = 3_600_000;

async function setDoor(call: Call<unknown>, door_closes_at: number | null): Promise<void> {
  const { id } = await findOwnRoom(call);
  await updateRoom(call.database.queries, id, { door_closes_at });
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
