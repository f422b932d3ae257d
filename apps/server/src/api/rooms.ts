import * as v from 'valibot';
import { digestOf, newId, newKey } from '../secrets.js';
import { readTop, rebuildEntries, roomBoard } from '../store/boards.js';
import type { Queries, Tables } from '../store/tables.js';
import { toCsv } from './csv.js';
import { tidyText } from './names.js';
import { Created, Id, notFound, Options, Rank, Refusal, route, type Call } from './route.js';
import { setUp } from './verify.js';

const ROWS = 500;
const MOST_RESULTS = 10_000;
const RoomResult = v.object({
  id: v.string(),
  name: v.string(),
  score: v.number(),
  finishedAt: v.number(),
  missed: v.array(v.string()),
});

export async function findRoom(queries: Queries, id = ''): Promise<Tables['rooms']> {
  const room = await queries.selectFrom('rooms').selectAll().where('id', '=', id).executeTakeFirst();
  if (!room) throw notFound('room');
  return room;
}

async function findOwnRoom({ database, params, keyHash }: Call<unknown>): Promise<string> {
  const room = await findRoom(database.queries, params.id);
  if (room.key_hash !== keyHash)
    throw new Refusal(403, 'not-the-owner', "Only the room's owner may do this.");
  return room.id;
}

async function readResults(call: Call<unknown>): Promise<v.InferOutput<typeof RoomResult>[]> {
  const rows = await call.database.queries
    .selectFrom('results')
    .innerJoin('players', 'players.id', 'player_id')
    .select(['results.id', 'name', 'score', 'finished_at as finishedAt', 'missed'])
    .where('results.room_id', '=', await findOwnRoom(call))
    .orderBy('score', 'desc')
    .orderBy('finished_at')
    .limit(MOST_RESULTS)
    .execute();
  return rows.map((row) => ({ ...row, missed: JSON.parse(row.missed) as string[] }));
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
      title: v.optional(v.pipe(v.string(), v.maxLength(60)), ''),
    }),
    output: Created,
    async handle({ input, database, now }) {
      const { game, options } = await setUp(input.game, input.options);
      const [id, key] = [newId(), newKey()];
      const room = {
        id,
        key_hash: digestOf(key),
        game: game.id,
        options: JSON.stringify(options),
        title: tidyText(input.title),
        created_at: now(),
      };
      await database.queries.insertInto('rooms').values(room).execute();
      return { id, key };
    },
  }),
  route({
    method: 'get',
    path: '/rooms/:id',
    summary: `A room's set-up and the top ${ROWS} of its board.`,
    output: v.object({ game: v.string(), title: v.string(), options: v.unknown(), entries: v.array(Rank) }),
    async handle({ params, database: { queries } }) {
      const { id, game, title, options } = await findRoom(queries, params.id);
      const entries = (await readTop(queries, roomBoard(id), ROWS)).map(({ rank, name, score }) => ({
        rank,
        name,
        score,
      }));
      return { game, title, options: JSON.parse(options) as unknown, entries };
    },
  }),
  route({
    method: 'get',
    path: '/rooms/:id/results',
    summary: `For the owner: every result, up to ${MOST_RESULTS}, with its missed words.`,
    key: 'required',
    output: v.object({ results: v.array(RoomResult) }),
    handle: async (call) => ({ results: await readResults(call) }),
  }),
  route({
    method: 'get',
    path: '/rooms/:id/results.csv',
    summary: 'For the owner: the results as a spreadsheet.',
    key: 'required',
    async handle(call) {
      const rows = (await readResults(call)).map(({ name, score, finishedAt, missed }) => [
        name,
        score,
        new Date(finishedAt).toISOString(),
        missed.join(', '),
      ]);
      return toCsv([['Name', 'Score', 'Finished', 'Missed words'], ...rows]);
    },
  }),
  route({
    method: 'delete',
    path: '/rooms/:id/results/:result',
    summary: 'For the owner: remove one result.',
    key: 'required',
    async handle(call) {
      const room = await findOwnRoom(call);
      await call.database.changeBoards(async (transaction) => {
        const removed = await transaction
          .deleteFrom('results')
          .where('id', '=', call.params.result ?? '')
          .where('room_id', '=', room)
          .returning('player_id')
          .executeTakeFirst();
        if (!removed) throw notFound('result');
        await rebuildEntries(transaction, removed.player_id);
      });
    },
  }),
  route({
    method: 'delete',
    path: '/rooms/:id',
    summary: 'For the owner: delete the room, with its guests and results.',
    key: 'required',
    async handle(call) {
      const room = await findOwnRoom(call);
      await call.database.changeBoards(async (transaction) => {
        await transaction.deleteFrom('entries').where('board', '=', roomBoard(room)).execute();
        await transaction.deleteFrom('rooms').where('id', '=', room).execute();
      });
    },
  }),
];
