// A guest is one sign-in that joined by `POST /players` with a room.
import * as v from 'valibot';
import { notFound } from '../domain/errors.js';
import { changeClass, roomToRead } from '../http/access.js';
import { route } from '../http/route.js';
import { emptyLog } from '../store/erasure.js';
import { readPlayer } from '../store/players.js';
import { deleteGuest, readIdleSignIns, readSignIn } from '../store/sign-ins.js';

const MOST_SHOWN = 500;

export const GUEST_ROUTES = [
  route({
    method: 'get',
    path: '/rooms/:id/players',
    summary: `For staff: the latest ${MOST_SHOWN} guests who have no result.`,
    key: 'required',
    output: v.object({ players: v.array(v.object({ id: v.string(), name: v.string() })) }),
    handle: async (call) => ({
      players: await readIdleSignIns(call.database.queries, (await roomToRead(call)).id, MOST_SHOWN),
    }),
  }),
  route({
    method: 'delete',
    path: '/rooms/:id/players/:player',
    summary:
      'For the owner: remove a guest, with the games that they sent to the room. A newcomer goes with their last.',
    key: 'required',
    async handle(call) {
      await changeClass(call, async (transaction, { id }) => {
        const player = await readPlayer(transaction, 'id', call.params.player ?? '');
        const signIn = player && (await readSignIn(transaction, player, id));
        if (!signIn) throw notFound('guest');
        await deleteGuest(transaction, signIn, call.params.id);
      });
      await emptyLog(call.database);
    },
  }),
];
