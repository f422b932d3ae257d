// A short code leads to a room's id. It is short enough to guess, so wrong ones are rationed and it can be closed.
import { randomInt } from 'node:crypto';
import * as v from 'valibot';
import type { Database } from '../store/database.js';
import { findOwnRoom } from '../domain/access.js';
import { Refusal, route } from '../http/route.js';

/** With no vowels a code spells nothing, and none of these is easily taken for another. That makes 113 million codes. */
const SIGNS = 'BCDFGHJKMNPRSTVWXZ3479';
const LENGTH = 6;

/** Gives a room a code that no other has, in place of any that it had. */
export function openCode({ changeBoards }: Database, room: string): Promise<string> {
  return changeBoards(async (transaction) => {
    for (;;) {
      const code = Array.from({ length: LENGTH }, () => SIGNS[randomInt(SIGNS.length)]).join('');
      if (await transaction.selectFrom('rooms').select('id').where('code', '=', code).executeTakeFirst())
        continue;
      await transaction.updateTable('rooms').set({ code }).where('id', '=', room).execute();
      return code;
    }
  });
}

export const CODE_ROUTES = [
  route({
    method: 'get',
    path: '/codes/:code',
    summary: "The room that has this code, in either case. An address's wrong codes are rationed.",
    limit: 'misses',
    output: v.object({ id: v.string(), game: v.string() }),
    async handle({ database, params: { code = '' } }) {
      const room = await database.queries
        .selectFrom('rooms')
        .select(['id', 'game'])
        .where('code', '=', code.toUpperCase().replaceAll('-', ''))
        .executeTakeFirst();
      if (!room) throw new Refusal(404, 'unknown-code', 'No room has that code.');
      return room;
    },
  }),
  route({
    method: 'post',
    path: '/rooms/:id/code',
    summary:
      "For the owner: give the room a new code. The old code stops working. The players' link still works.",
    key: 'required',
    output: v.object({ code: v.string() }),
    async handle(call) {
      const room = await findOwnRoom(call);
      return { code: await openCode(call.database, room.id) };
    },
  }),
  route({
    method: 'delete',
    path: '/rooms/:id/code',
    summary: "For the owner: close the room's code.",
    key: 'required',
    async handle(call) {
      const room = await findOwnRoom(call);
      await call.database.queries
        .updateTable('rooms')
        .set({ code: null })
        .where('id', '=', room.id)
        .execute();
    },
  }),
];
