import * as v from 'valibot';
import { notFound } from '../domain/errors.js';
import { findRoom } from '../domain/find.js';
import { markerOf } from '../domain/marking.js';
import { AcceptedResult } from '../domain/submissions.js';
import { submitGame, submitProgress } from '../domain/submit-game.js';
import { changeClass, findPlayer, roomToRead, watchKeyOf } from '../http/access.js';
import { BYTE_ORDER_MARK, csvLine } from '../http/csv.js';
import { Count, route, SentGame, type Call } from '../http/route.js';
import { forEachInSlices } from '../lib/time-slices.js';
import { deleteGame, eachGame, readGame } from '../store/games.js';
import { readPupil, readPupils } from '../store/pupils.js';

const LONGEST_PAGE = 10_000;
const RoomResult = v.object({
  id: v.string(),
  player: v.string(),
  pupil: v.string(),
  name: v.string(),
  score: v.number(),
  finishedAt: v.number(),
  missed: v.array(v.string()),
  watchKey: v.string(),
});

type RoomResult = Omit<v.InferOutput<typeof RoomResult>, 'watchKey'>;

/** The finished games of the room in the path: the best first and, among equals, the earliest. */
async function readResults(call: Call<unknown>): Promise<RoomResult[]> {
  const { queries } = call.database;
  const marker = await markerOf(await roomToRead(call));
  const names = new Map((await readPupils(queries, marker.room.class_id)).map(({ id, name }) => [id, name]));
  const results: RoomResult[] = [];
  for await (const game of eachGame(queries, { of: ['room_id', marker.room.id] })) {
    const { id, sent_by, pupil_id, score, played_at } = game;
    if (score === null) continue;
    const name = names.get(pupil_id) ?? (await readPupil(queries, 'id', pupil_id))?.name ?? '';
    results.push({
      id,
      player: sent_by,
      pupil: pupil_id,
      name,
      score,
      finishedAt: played_at,
      missed: marker.missedIn(game),
    });
  }
  return results.reverse().sort((a, b) => b.score - a.score || a.finishedAt - b.finishedAt);
}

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
    handle: async (call) =>
      submitGame(
        call,
        await findRoom(call.database.queries, call.params.id),
        await findPlayer(call),
        call.input,
      ),
  }),
  route({
    method: 'put',
    path: '/rooms/:id/progress',
    summary:
      "Tell the room how far a game has got, so that it counts even if it is never finished. The recording's options may be left out, and are then those of the room's `version`.",
    key: 'required',
    isQueued: true,
    input: v.object({
      ...SentGame.entries,
      version: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
    }),
    handle: async (call) =>
      submitProgress(
        call,
        await findRoom(call.database.queries, call.params.id),
        await findPlayer(call),
        call.input,
      ),
  }),
  route({
    method: 'get',
    path: '/rooms/:id/results',
    summary: `For staff: a page of up to ${LONGEST_PAGE} results, and how many there are. A watchKey opens one replay.`,
    key: 'required',
    input: v.object({ offset: v.optional(Count), limit: v.optional(Count) }),
    output: v.object({ results: v.array(RoomResult), total: v.number() }),
    async handle(call) {
      const { input, database } = call;
      const limit = Math.min(Number(input.limit ?? LONGEST_PAGE), LONGEST_PAGE);
      const offset = Number(input.offset ?? 0);
      const rows = await readResults(call);
      const results: v.InferOutput<typeof RoomResult>[] = [];
      await forEachInSlices(rows.slice(offset, offset + limit), (row) =>
        results.push({ ...row, watchKey: watchKeyOf(database, row.id) }),
      );
      return { results, total: rows.length };
    },
  }),
  route({
    method: 'get',
    path: '/rooms/:id/results.csv',
    summary: 'For staff: all the results, as CSV.',
    key: 'required',
    async handle(call) {
      let csv = BYTE_ORDER_MARK + csvLine(['Name', 'Score', 'Finished', 'Missed words']);
      await forEachInSlices(await readResults(call), ({ name, score, finishedAt, missed }) => {
        csv += csvLine([name, score, new Date(finishedAt).toISOString(), missed.join(', ')]);
      });
      return csv;
    },
  }),
  route({
    method: 'delete',
    path: '/rooms/:id/results/:result',
    summary: 'For the owner: remove one result.',
    key: 'required',
    handle: (call) =>
      changeClass(call, async (transaction) => {
        const { id, result = '' } = call.params;
        if ((await readGame(transaction, result))?.room_id !== id) throw notFound('result');
        await deleteGame(transaction, result);
      }),
  }),
];
