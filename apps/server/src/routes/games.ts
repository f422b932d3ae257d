import * as v from 'valibot';
import { ApiError, notFound } from '../domain/errors.js';
import { findPupil, findRoom } from '../domain/find.js';
import { Mark, markersFor } from '../domain/marking.js';
import { RoomSetUp, setUpOf } from '../domain/rooms.js';
import { changeClass, classToRead, watchKeyOf } from '../http/access.js';
import { Id, route, type Call } from '../http/route.js';
import { inSlices } from '../lib/time-slices.js';
import type { Database } from '../store/database.js';
import {
  deleteGame,
  moveGame,
  readGame,
  readGames,
  replaceSittings,
  type GameFilter,
  type GameRow,
} from '../store/games.js';
import { PAGE } from '../store/paging.js';
import type { Queries, RoomGame, SchoolClass } from '../store/tables.js';

/** A page of long games ends early, once it has this many marks and listed words. */
const WORDS_A_PAGE = 10_000;

const Game = v.object({
  id: v.string(),
  room: v.string(),
  pupil: v.string(),
  /** `null` if it is not finished. */
  score: v.nullable(v.number()),
  /** It is `false` for a sitting of a test that was not the first, or that another has replaced. */
  counts: v.boolean(),
  beganAt: v.number(),
  playedAt: v.number(),
  missed: v.array(v.string()),
  marks: v.array(v.object({ word: v.string(), ...Mark.entries })),
  watchKey: v.string(),
});

const GamePage = v.object({ games: v.array(Game), rooms: v.array(RoomSetUp), next: v.nullable(v.string()) });

const Cursor = v.pipe(
  v.string(),
  v.regex(/^\d{1,15}\.[\w-]{1,100}$/, 'Invalid format: expected the next of an earlier page'),
);

async function filterFor(
  call: Call<{ room?: string | undefined; pupil?: string | undefined }>,
): Promise<GameFilter> {
  const { queries } = call.database;
  const { room, pupil } = call.input;
  const schoolClass = await classToRead(call);
  if (room && pupil) throw new ApiError('bad-request', 'Give a room or a pupil, and not both.');
  if (pupil) return { of: ['pupil_id', (await findPupil(queries, schoolClass, pupil)).id] };
  if (room && (await findRoom(queries, room)).class_id !== schoolClass.id) throw notFound('room');
  return { of: room ? ['room_id', room] : ['class_id', schoolClass.id] };
}

async function findGame(transaction: Queries, schoolClass: SchoolClass, id = ''): Promise<RoomGame> {
  const game = await readGame(transaction, id);
  if (game?.class_id !== schoolClass.id) throw notFound('game');
  return game;
}

async function pageOf(database: Database, rows: readonly GameRow[]): Promise<v.InferOutput<typeof GamePage>> {
  const [markerFor, yieldToEventLoop] = [markersFor(database.queries), inSlices()];
  const page: v.InferOutput<typeof GamePage> = { games: [], rooms: [], next: null };
  let words = 0;
  for (const [place, row] of rows.entries()) {
    const { id, room_id: room, pupil_id: pupil, score, began_at: beganAt, played_at: playedAt } = row;
    const marker = await markerFor(room);
    if (!marker) continue;
    if (!page.rooms.some((each) => each.id === room)) {
      page.rooms.push(setUpOf(marker.room));
      words += marker.list.length;
    }
    const marks = [...marker.marksOf(row)].map(([word, mark]) => ({ word, ...mark }));
    page.games.push({
      id,
      room,
      pupil,
      score,
      counts: !!row.counts,
      beganAt,
      playedAt,
      missed: marker.missedIn(row),
      marks,
      watchKey: watchKeyOf(database, id),
    });
    words += marks.length;
    if (words >= WORDS_A_PAGE || place === PAGE - 1) return { ...page, next: `${playedAt}.${id}` };
    await yieldToEventLoop();
  }
  return page;
}

export const GAME_ROUTES = [
  route({
    method: 'get',
    path: '/classes/:class/games',
    summary:
      'For staff: a page of the games of the class, a room or a pupil, the latest first, with every try at each word, and their rooms. Send `next` as `after` for the page that follows.',
    key: 'required',
    isQueued: true,
    input: v.object({ room: v.optional(Id), pupil: v.optional(Id), after: v.optional(Cursor) }),
    output: GamePage,
    async handle(call) {
      const { queries } = call.database;
      const [time, lastId] = call.input.after?.split('.') ?? [];
      const rows = await readGames(
        queries,
        { ...(await filterFor(call)), withUncounted: true },
        lastId ? { played_at: Number(time), id: lastId } : undefined,
      );
      return pageOf(call.database, rows);
    },
  }),
  route({
    method: 'patch',
    path: '/classes/:class/games/:game',
    summary: 'For the owner: give a game, finished or not, to another pupil.',
    key: 'required',
    input: v.strictObject({ pupil: Id }),
    handle: (call) =>
      changeClass(call, async (transaction, schoolClass) => {
        const pupil = await findPupil(transaction, schoolClass, call.input.pupil);
        await moveGame(
          transaction,
          (await findGame(transaction, schoolClass, call.params.game)).id,
          pupil.id,
        );
      }),
  }),
  route({
    method: 'put',
    path: '/classes/:class/games/:game/retake',
    summary:
      'For the owner: let the pupil whose test this is sit it again. Their sittings so far stay, and no longer count. Asking again changes nothing.',
    key: 'required',
    handle: (call) =>
      changeClass(call, async (transaction, schoolClass) => {
        const { sitting, room_id, pupil_id } = await findGame(transaction, schoolClass, call.params.game);
        if (!sitting) throw new ApiError('bad-request', 'That game is not a test.');
        if (sitting === 'taken') await replaceSittings(transaction, room_id, pupil_id);
      }),
  }),

  route({
    method: 'delete',
    path: '/classes/:class/games/:game',
    summary: 'For the owner: remove a game, finished or not.',
    key: 'required',
    handle: (call) =>
      changeClass(call, async (transaction, schoolClass) =>
        deleteGame(transaction, (await findGame(transaction, schoolClass, call.params.game)).id),
      ),
  }),
];
