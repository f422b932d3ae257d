import * as v from 'valibot';
import { digestOf, newId, newKey } from '../secrets.js';
import { readTop, roomBoard } from '../store/boards.js';
import { endOfRoom, erasePlayer, eraseRoom } from '../store/upkeep.js';
import { findOwnRoom, findRoom } from './find.js';
import { tidyText } from './names.js';
import { Created, Id, notFound, Options, Rank, Refusal, route, type Call } from './route.js';
import { setUp } from './verify.js';

const ROWS = 500;

function checkPassword({ settings: { roomPassword } }: Call<unknown>, typed = ''): void {
  // Digests are compared, so that the time taken says nothing about the password.
  if (roomPassword !== undefined && digestOf(typed.trim()) !== digestOf(roomPassword))
    throw new Refusal(403, 'wrong-password', 'Making a room on this server needs its password.');
}

export const ROOM_ROUTES = [
  route({
    method: 'post',
    path: '/rooms',
    summary: "Make a private board for one set-up. The id is for its players, and the key is its owner's.",
    limit: 'rooms',
    input: v.strictObject({
      game: Id,
      options: Options,
      edition: v.optional(Id),
      title: v.optional(v.pipe(v.string(), v.maxLength(60)), ''),
      password: v.optional(v.pipe(v.string(), v.maxLength(200))),
    }),
    output: Created,
    async handle(call) {
      const { input } = call;
      checkPassword(call, input.password);
      const { game, options } = await setUp(input.game, input.options, input.edition);
      const key = newKey();
      const room = {
        id: newId(),
        key_hash: digestOf(key),
        game: game.id,
        edition: game.edition,
        options: JSON.stringify(options),
        title: tidyText(input.title),
        created_at: call.now(),
      };
      await call.database.queries.insertInto('rooms').values(room).execute();
      return { id: room.id, key };
    },
  }),
  route({
    method: 'get',
    path: '/rooms/:id',
    summary: `A room's set-up, when it will be removed if ever, and the top ${ROWS} of its board.`,
    output: v.object({
      game: v.string(),
      title: v.string(),
      options: v.unknown(),
      edition: v.string(),
      endsAt: v.nullable(v.number()),
      entries: v.array(Rank),
    }),
    async handle(call) {
      const { id, game, title, options, edition, created_at } = await findRoom(call);
      const top = await readTop(call.database.queries, roomBoard(id), ROWS);
      return {
        game,
        title,
        options: JSON.parse(options) as unknown,
        edition,
        endsAt: endOfRoom(created_at, call.settings.roomDays),
        entries: top.map(({ rank, name, score }) => ({ rank, name, score })),
      };
    },
  }),
  route({
    method: 'get',
    path: '/rooms/:id/players',
    summary: `For the owner: the latest ${ROWS} guests who have no result.`,
    key: 'required',
    output: v.object({ players: v.array(v.object({ id: v.string(), name: v.string() })) }),
    async handle(call) {
      const room = await findOwnRoom(call);
      const players = await call.database.queries
        .selectFrom('players')
        .select(['id', 'name'])
        .where('room_id', '=', room.id)
        .where((eb) =>
          eb.not(
            eb.exists(eb.selectFrom('results').select('results.id').whereRef('player_id', '=', 'players.id')),
          ),
        )
        .orderBy('created_at', 'desc')
        .limit(ROWS)
        .execute();
      return { players };
    },
  }),
  route({
    method: 'delete',
    path: '/rooms/:id/players/:player',
    summary: "For the owner: remove one of the room's guests, with their name and all their results.",
    key: 'required',
    async handle(call) {
      const room = await findOwnRoom(call);
      const guest = await call.database.queries
        .selectFrom('players')
        .select('id')
        .where('id', '=', call.params.player ?? '')
        .where('room_id', '=', room.id)
        .executeTakeFirst();
      if (!guest) throw notFound('guest');
      await erasePlayer(call.database, guest.id);
    },
  }),
  route({
    method: 'delete',
    path: '/rooms/:id',
    summary: 'For the owner: delete the room, with its guests and results.',
    key: 'required',
    async handle(call) {
      const room = await findOwnRoom(call);
      await eraseRoom(call.database, room.id);
    },
  }),
];
