import * as v from 'valibot';
import { openCode } from '../domain/codes.js';
import { ApiError } from '../domain/errors.js';
import { findOwnRoom } from '../http/access.js';
import { route } from '../http/route.js';
import { readRoomByCode, updateRoom } from '../store/rooms.js';

export const CODE_ROUTES = [
  route({
    method: 'get',
    path: '/codes/:code',
    summary: "The room that has this code, in either case. An address's wrong codes are rationed.",
    limit: 'misses',
    output: v.object({ id: v.string(), game: v.string() }),
    async handle({ database, params: { code = '' } }) {
      const room = await readRoomByCode(database.queries, code.toUpperCase().replaceAll('-', ''));
      if (!room) throw new ApiError('unknown-code', 'No room has that code.');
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
      await updateRoom(call.database.queries, room.id, { code: null });
    },
  }),
];
