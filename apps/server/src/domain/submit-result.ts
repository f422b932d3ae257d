// The one way by which a game is kept: finished, with a ticket or in a room, or unfinished in a room.
import type { Recording } from '@orbit-arcade/game-kit';
import * as v from 'valibot';
import { digestOf } from '../lib/secrets.js';
import type { Placed } from '../store/boards.js';
import { packForRoom } from '../store/formats/recordings.js';
import { saveProgress } from '../store/progress.js';
import { readRanking } from '../store/pupils.js';
import { readResult, readRoomBytes, type Sender } from '../store/results.js';
import { readRoom } from '../store/rooms.js';
import type { Room } from '../store/tables.js';
import { ApiError, notFound } from './errors.js';
import { isRanked } from './games.js';
import type { Services } from './services.js';
import { termsOfRoom, verify, type Terms } from './verify.js';

/** What a result's row, indexes and places on boards take, beside its recording. */
const BYTES_A_ROW = 1000;
const MEGABYTE = 1_000_000;

interface SentGame {
  /** It has not been checked. */
  readonly recording: unknown;
  /** How many milliseconds ago it was played. */
  readonly age: number;
}

interface Submission extends SentGame {
  /** The id that the result will have. Sending the same one again changes nothing. */
  readonly idOf: (recording: Recording) => string;
  readonly sender: Sender;
  readonly room: string | null;
  readonly terms: Terms;
  /** When its seed was dealt, or its room was made. */
  readonly notBefore: number;
}

export const AcceptedResult = v.object({
  score: v.number(),
  mode: v.string(),
  rank: v.nullable(v.number()),
  replay: v.string(),
});
type AcceptedResult = v.InferOutput<typeof AcceptedResult>;

/** When a game was played, as far as its sender may be believed. */
function timeOfPlay(now: number, age: number, notBefore: number): number {
  return Math.min(now, Math.max(notBefore, Math.round(now - age)));
}

/** In a room it is the pupil's rank, which the owner may have chosen to keep from them. */
async function rankOf({ database: { queries }, results }: Services, result: Placed): Promise<number | null> {
  if (!result.room_id) return results.rankOf(result);
  if (!(await readRoom(queries, result.room_id))?.shows_ranking) return null;
  const { byGuest } = await readRanking(queries, result.room_id);
  return byGuest.get(result.player_id)?.rank ?? null;
}

/** The same answer as the first time, if this player has sent this result before. */
export async function earlierAnswer(
  services: Services,
  id: string,
  sender: Sender,
): Promise<AcceptedResult | undefined> {
  const result = await readResult(services.database.queries, id);
  if (result?.player_id !== sender.id) return undefined;
  return { score: result.score, mode: result.mode, rank: await rankOf(services, result), replay: id };
}

function quotaError(whose: 'player' | 'room', bytes: number, megabytes: number): ApiError | undefined {
  if (bytes < megabytes * MEGABYTE) return undefined;
  return new ApiError(`${whose}-full`, `This ${whose}'s games have reached their limit of ${megabytes} MB.`);
}

async function overQuota(
  { database, settings }: Services,
  { sender, room }: Submission,
): Promise<ApiError | undefined> {
  const inRoom = room ? await readRoomBytes(database.queries, room, 'results') : 0;
  return (
    quotaError('player', sender.stored, settings.playerQuota) ??
    quotaError('room', inRoom, settings.roomQuota)
  );
}

/** Checks a result, and answers once it is on disk. */
export async function submitResult(services: Services, submission: Submission): Promise<AcceptedResult> {
  const { idOf, sender, room, terms, age, notBefore } = submission;
  const finished_at = timeOfPlay(services.now(), age, notBefore);
  const { recording, mode, score, findMissed, packWords } = await verify(submission.recording, terms);
  if (score === undefined) throw new ApiError('unfinished', 'The recorded game is not over.');
  const id = idOf(recording);
  const text = room ? packForRoom(recording) : JSON.stringify(recording);
  const missed = JSON.stringify(room ? findMissed() : []);
  const marks = room && packWords().marks;
  const result = {
    id,
    player_id: sender.id,
    room_id: room,
    game: recording.game,
    mode,
    ranked: Number(isRanked(recording.game, mode, !!room)),
    score,
    recording: text,
    missed,
    finished_at,
    bytes: Buffer.byteLength(text) + Buffer.byteLength(missed) + (marks?.length ?? 0) + BYTES_A_ROW,
    marks,
    seed_hash: room && digestOf(recording.seed),
  };
  const error = await overQuota(services, submission);
  if (!error && (await services.results.write(result)))
    return { score, mode, rank: await rankOf(services, result), replay: id };

  const earlier = await earlierAnswer(services, id, sender);
  if (earlier) return earlier;
  if (error) throw error;
  if (await readResult(services.database.queries, id))
    throw new ApiError('already-claimed', 'Another player has claimed this game.');
  throw notFound('player or room any more');
}

/** Checks a room's game as far as it has got, and keeps its marks. Its recording may leave out the room's options. */
export async function submitProgress(
  services: Services,
  room: Room,
  player: string,
  sent: SentGame,
): Promise<void> {
  const { queries } = services.database;
  const bytes =
    (await readRoomBytes(queries, room.id, 'results')) + (await readRoomBytes(queries, room.id, 'progress'));
  const error = quotaError('room', bytes, services.settings.roomQuota);
  if (error) throw error;

  const terms = termsOfRoom(room);
  const whole = Object(sent.recording) as { options?: unknown };
  whole.options ??= terms.options;
  const { recording, packWords } = await verify(whole, terms);
  const { words, marks } = packWords();
  await saveProgress(queries, {
    player_id: player,
    seed_hash: digestOf(recording.seed),
    room_id: room.id,
    moves: recording.moves.length,
    words,
    marks,
    heard_at: timeOfPlay(services.now(), sent.age, room.created_at),
    bytes: marks.length + BYTES_A_ROW,
  });
}
