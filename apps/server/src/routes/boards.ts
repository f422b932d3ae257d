import * as v from 'valibot';
import { GAMES } from '../domain/engines.js';
import { notFound } from '../domain/errors.js';
import { checkPublic } from '../http/access.js';
import { Id, Rank, route } from '../http/route.js';
import { PERIODS, publicBoard, readOwnRow, readTop } from '../store/boards.js';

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
    async handle(call) {
      const { input, keyHash, now } = call;
      const { queries } = call.database;
      const { game = '' } = call.params;
      checkPublic(call);
      if (!GAMES.has(game)) throw notFound('game');
      const { board } = publicBoard(game, input.mode, input.period, now());
      const you = keyHash ? await readOwnRow(queries, board, keyHash) : null;
      return { entries: await readTop(queries, board, ROWS), you: you ?? null };
    },
  }),
];
