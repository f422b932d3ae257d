import * as v from 'valibot';
import { route } from '../http/route.js';

export const SERVER_ROUTES = [
  route({
    method: 'get',
    path: '/about',
    summary: 'The settings that players and teachers need to know of.',
    output: v.object({
      roomsOnly: v.boolean(),
      roomsNeedPassword: v.boolean(),
      roomDays: v.nullable(v.number()),
    }),
    handle: ({ settings: { isRoomsOnly, roomPassword, roomDays = null } }) =>
      Promise.resolve({ roomsOnly: isRoomsOnly, roomsNeedPassword: roomPassword !== undefined, roomDays }),
  }),
  route({
    method: 'get',
    path: '/health',
    summary: 'Whether the server can read and write its database.',
    output: v.object({ status: v.string() }),
    handle: ({ health, now }) => health.check(now()).then(() => ({ status: 'ok' })),
  }),
];
