import * as v from 'valibot';
import { notFound } from '../domain/errors.js';
import { GAMES } from '../domain/games.js';
import { checkPublic } from '../http/access.js';
import { Id, Rank, route } from '../http/route.js';
import { digestOf, sign } from '../lib/secrets.js';
import { PERIODS, publicBoard, readOwnRow, readTop } from '../store/boards.js';
import { unpack } from '../store/formats/recordings.js';
import { readReplay } from '../store/results.js';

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
  route({
    method: 'get',
    path: '/replays/:id',
    summary:
      "A result's recording: any that is ranked in public, your own, one from a room that you own, or the one whose watchKey is sent as the key.",
    key: 'optional',
    output: v.object({ name: v.string(), recording: v.unknown() }),
    async handle({ params: { id = '' }, keyHash, database: { queries, secret }, settings }) {
      const found = await readReplay(queries, id);
      if (!found) throw notFound('replay');
      const isPublic = !found.ownerKey && found.ranked && !found.hidden && !settings.isRoomsOnly;
      const keys = [found.playerKey, found.ownerKey, digestOf(sign(secret, 'watch', id))];
      if (!isPublic && !keys.includes(keyHash)) throw notFound('replay');
      return { name: found.name, recording: unpack(found.recording, found.options) };
    },
  }),
];
