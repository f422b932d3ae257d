import type { Recording } from '@orbit-arcade/game-kit';
import * as v from 'valibot';
import { notFound } from '../domain/errors.js';
import { AcceptedResult, submitResult } from '../domain/submit-result.js';
import { termsOfRoom } from '../domain/verify.js';
import { checkMayPlay, findOwnRoom, findRoom, findSender } from '../http/access.js';
import { BYTE_ORDER_MARK, csvLine } from '../http/csv.js';
import { route, SentGame } from '../http/route.js';
import { sign } from '../lib/secrets.js';
import { forEachInSlices } from '../lib/time-slices.js';
import { readRoomResults, removeRoomResult } from '../store/room-games.js';

const LONGEST_PAGE = 10_000;
const Count = v.pipe(v.string(), v.regex(/^\d{1,9}$/, 'Invalid format: expected a whole number'));
const RoomResult = v.object({
  id: v.string(),
  player: v.string(),
  name: v.string(),
  score: v.number(),
  finishedAt: v.number(),
  missed: v.array(v.string()),
  watchKey: v.string(),
});

export const ROOM_RESULT_ROUTES = [
  route({
    method: 'post',
    path: '/rooms/:id/results',
    summary:
      "Send a game of the room's set-up, on any seed and at any time. Sending it again changes nothing.",
    key: 'required',
    isQueued: true,
    input: SentGame,
    output: AcceptedResult,
    async handle(call) {
      const room = await findRoom(call);
      const sender = await findSender(call);
      checkMayPlay(call, sender, room.id);
      const idOf = (recording: Recording): string =>
        sign(call.database.secret, 'room result', room.id, sender.id, JSON.stringify(recording));
      return submitResult(call, {
        ...call.input,
        idOf,
        sender,
        room: room.id,
        terms: termsOfRoom(room),
        notBefore: room.created_at,
      });
    },
  }),
  route({
    method: 'get',
    path: '/rooms/:id/results',
    summary: `For the owner: a page of up to ${LONGEST_PAGE} results, and how many there are. A watchKey opens one replay.`,
    key: 'required',
    input: v.object({ offset: v.optional(Count), limit: v.optional(Count) }),
    output: v.object({ results: v.array(RoomResult), total: v.number() }),
    async handle(call) {
      const { input, database } = call;
      const room = await findOwnRoom(call);
      const limit = Math.min(Number(input.limit ?? LONGEST_PAGE), LONGEST_PAGE);
      const offset = Number(input.offset ?? 0);
      const rows = await readRoomResults(call.database.queries, room.id);
      const results: v.InferOutput<typeof RoomResult>[] = [];
      await forEachInSlices(rows.slice(offset, offset + limit), (row) =>
        results.push({ ...row, watchKey: sign(database.secret, 'watch', row.id) }),
      );
      return { results, total: rows.length };
    },
  }),
  route({
    method: 'get',
    path: '/rooms/:id/results.csv',
    summary: 'For the owner: all the results, as CSV.',
    key: 'required',
    async handle(call) {
      const room = await findOwnRoom(call);
      let csv = BYTE_ORDER_MARK + csvLine(['Name', 'Score', 'Finished', 'Missed words']);
      await forEachInSlices(
        await readRoomResults(call.database.queries, room.id),
        ({ name, score, finishedAt, missed }) => {
          csv += csvLine([name, score, new Date(finishedAt).toISOString(), missed.join(', ')]);
        },
      );
      return csv;
    },
  }),
  route({
    method: 'delete',
    path: '/rooms/:id/results/:result',
    summary: 'For the owner: remove one result.',
    key: 'required',
    async handle(call) {
      const room = await findOwnRoom(call);
      if (!(await removeRoomResult(call.database, room.id, call.params.result ?? '')))
        throw notFound('result');
    },
  }),
];
