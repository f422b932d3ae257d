import * as v from 'valibot';
import { GAMES } from '../games.js';
import { PERIODS, publicBoard, readOwnRow, readTop } from '../store/boards.js';
import { Id, notFound, Rank, route } from './route.js';

const ROWS = 50;
const Row = v.object({ ...Rank.entries, replay: v.string() });

export const BOARD_ROUTES = [
  route({
    method: 'get',
    path: '/boards/:game',
    summary: `The top ${ROWS} of a public board. With a key, that player's own row too.`,
    key: 'optional',
    input: v.object({ mode: Id, period: v.optional(v.picklist(PERIODS), 'all') }),
    output: v.object({ entries: v.array(Row), you: v.nullable(Row) }),
    async handle({ input, params: { game = '' }, keyHash, database: { queries }, now }) {
      if (!GAMES.has(game)) throw notFound('game');
      const { board } = publicBoard(game, input.mode, input.period, now());
      const you = keyHash ? await readOwnRow(queries, board, keyHash) : null;
      return { entries: await readTop(queries, board, ROWS), you: you ?? null };
    },
  }),
  route({
    method: 'get',
    path: '/replays/:id',
    summary:
      "A result's recording: anyone's if it is on a public board, your own, or one from a room that you own.",
    key: 'optional',
    output: v.object({ name: v.string(), recording: v.unknown() }),
    async handle({ params: { id = '' }, keyHash, database: { queries } }) {
      const found = await queries
        .selectFrom('results')
        .innerJoin('players', 'players.id', 'results.player_id')
        .leftJoin('rooms', 'rooms.id', 'results.room_id')
        .leftJoin('entries', (join) =>
          join.onRef('entries.player_id', '=', 'players.id').onRef('result_id', '=', 'results.id'),
        )
        .select(['name', 'recording', 'board', 'players.key_hash as playerKey', 'rooms.key_hash as ownerKey'])
        .where('results.id', '=', id)
        .executeTakeFirst();
      const mayWatch = found?.ownerKey
        ? found.ownerKey === keyHash
        : (found?.board ?? found?.playerKey === keyHash);
      if (!found || !mayWatch) throw notFound('replay');
      return { name: found.name, recording: JSON.parse(found.recording) as unknown };
    },
  }),
];
