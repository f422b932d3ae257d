// A room hears of each word as it is done, so that a game which is never finished still counts in the report.
import { sql } from 'kysely';
import * as v from 'valibot';
import { digestOf } from '../lib/secrets.js';
import { storedBy } from '../store/results.js';
import type { Queries, Tables } from '../store/tables.js';
import { checkMayPlay, findPlayer, findRoom } from '../domain/access.js';
import { Age, BYTES_A_ROW, MEGABYTE, timeOfPlay } from '../domain/submit-result.js';
import { Refusal, route, type Call } from '../http/route.js';
import { replayOn, termsOfRoom } from '../domain/verify.js';

const MOST_UNFINISHED = 20;

async function checkQuota({ database, settings }: Call<unknown>, room: string): Promise<void> {
  const { results, progress } = await database.queries
    .selectNoFrom([
      storedBy('room_id', room).as('results'),
      storedBy('room_id', room, 'progress').as('progress'),
    ])
    .executeTakeFirstOrThrow();
  if (results + progress >= settings.roomQuota * MEGABYTE)
    throw new Refusal(
      507,
      'room-full',
      `This room's games have reached their limit of ${settings.roomQuota} MB.`,
    );
}

/** News may come out of order, so it is kept only if it goes further, and is not of a game that has since ended. */
async function keepProgress(queries: Queries, progress: Tables['progress']): Promise<void> {
  const { player_id, seed_hash, moves, words, marks, heard_at, bytes } = progress;
  const finished = await queries
    .selectFrom('results')
    .select('id')
    .where('player_id', '=', player_id)
    .where('seed_hash', '=', seed_hash)
    .executeTakeFirst();
  if (finished) return;
  await queries
    .insertInto('progress')
    .values(progress)
    .onConflict((conflict) =>
      conflict
        .columns(['player_id', 'seed_hash'])
        .doUpdateSet({ moves, words, marks, heard_at, bytes })
        .where(sql<boolean>`excluded.moves > progress.moves`),
    )
    .execute();
}

async function dropSurplus(queries: Queries, player: string): Promise<void> {
  const newest = queries
    .selectFrom('progress')
    .select('seed_hash')
    .where('player_id', '=', player)
    .orderBy('heard_at', 'desc')
    .limit(MOST_UNFINISHED);
  await queries
    .deleteFrom('progress')
    .where('player_id', '=', player)
    .where('seed_hash', 'not in', newest)
    .execute();
}

export const PROGRESS_ROUTES = [
  route({
    method: 'put',
    path: '/rooms/:id/progress',
    summary: `Tell the room how far a game has got. The recording's options may be left out. A guest's latest ${MOST_UNFINISHED} are kept.`,
    key: 'required',
    takesTurns: true,
    input: v.object({ recording: v.unknown(), age: Age }),
    async handle(call) {
      const { queries } = call.database;
      const [room, player] = await Promise.all([findRoom(call), findPlayer(call)]);
      checkMayPlay(call, player, room.id);
      await checkQuota(call, room.id);
      const whole = Object(call.input.recording) as { options?: unknown };
      whole.options ??= JSON.parse(room.options);
      const { recording, packWords } = await replayOn(whole, termsOfRoom(room));
      const { words, marks } = packWords();
      await keepProgress(queries, {
        player_id: player.id,
        seed_hash: digestOf(recording.seed),
        room_id: room.id,
        moves: recording.moves.length,
        words,
        marks,
        heard_at: timeOfPlay(call, room.created_at),
        bytes: marks.length + BYTES_A_ROW,
      });
      await dropSurplus(queries, player.id);
    },
  }),
];
