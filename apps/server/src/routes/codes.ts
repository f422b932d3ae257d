import * as v from 'valibot';
import { openCode } from '../domain/codes.js';
import { ApiError } from '../domain/errors.js';
import { changeClass } from '../http/access.js';
import { alsoForRooms, route } from '../http/route.js';
import { tidyCode } from '../lib/secrets.js';
import { readCode, setCode } from '../store/classes.js';

export const CODE_ROUTES = [
  route({
    method: 'get',
    path: '/codes/:code',
    summary:
      "The class that has this code, in either case, and the room if it was made for one. An address's wrong codes are rationed.",
    missReason: 'unknown-code',
    output: v.object({ class: v.string(), id: v.nullable(v.string()), game: v.nullable(v.string()) }),
    async handle({ database, params: { code = '' } }) {
      const found = await readCode(database.queries, tidyCode(code));
      if (!found) throw new ApiError('unknown-code', 'No class has that code.');
      return found;
    },
  }),
  ...alsoForRooms(
    route({
      method: 'post',
      path: '/classes/:class/code',
      summary: 'For the owner: give the class a new code. Its old ones stop working. Its links still work.',
      key: 'required',
      output: v.object({ code: v.string() }),
      handle: (call) =>
        changeClass(call, async (transaction, { id }) => ({ code: await openCode(transaction, id) })),
    }),
  ),
  ...alsoForRooms(
    route({
      method: 'delete',
      path: '/classes/:class/code',
      summary: "For the owner: close the class's code.",
      key: 'required',
      handle: (call) => changeClass(call, (transaction, { id }) => setCode(transaction, id, null)),
    }),
  ),
];
