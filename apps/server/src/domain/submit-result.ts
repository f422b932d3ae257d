// The one way by which a result is kept, whether it comes with a play, with a ticket or to a room.
import type { Recording } from '@orbit-arcade/game-kit';
import * as v from 'valibot';
import { isRanked } from './games.js';
import { digestOf } from '../lib/secrets.js';
import type { Placed } from '../store/boards.js';
import { readRanking } from '../store/pupils.js';
import { packForRoom } from '../store/formats/recordings.js';
import { storedBy, type Sender } from '../store/results.js';
import { notFound, Refusal, unknownKey, type Call } from '../http/route.js';
import { verify, type Terms } from './verify.js';

/** How many milliseconds before it was sent a game was played. A gap is right on a wrong clock too, unless that is reset meanwhile. */
export const Age = v.optional(v.pipe(v.number(), v.minValue(0)), 0);
export const Sent = v.object({ recording: v.unknown(), age: Age });
export const Verdict = v.object({
  score: v.number(),
  mode: v.string(),
  rank: v.nullable(v.number()),
  replay: v.string(),
});
type Verdict = v.InferOutput<typeof Verdict>;
export type SendingCall = Call<v.InferOutput<typeof Sent>>;

/** What a result's row, indexes and places on boards take, beside its recording. */
export const BYTES_A_ROW = 1000;
export const MEGABYTE = 1_000_000;

export interface Submission {
  /** The id that the result will have. Sending the same one again changes nothing. */
  readonly idOf: (recording: Recording) => string;
  readonly sender: Sender;
  readonly room: string | null;
  readonly terms: Terms;
  /** When its seed was dealt, or its room was made. */
  readonly notBefore: number;
}

/** When a game was played, as far as its sender may be believed. */
export function timeOfPlay({ now, input }: Call<{ age: number }>, notBefore: number): number {
  return Math.min(now(), Math.max(notBefore, Math.round(now() - input.age)));
}

export async function findSender({ results, keyHash }: Call<unknown>): Promise<Sender> {
  const sender = await results.findSender(keyHash);
  if (!sender) throw unknownKey();
  return sender;
}

/** In a room it is the pupil's rank, which the owner may have chosen to keep from them. */
async function rankOf(
  { database: { queries }, results }: Call<unknown>,
  result: Placed,
): Promise<number | null> {
  if (!result.room_id) return results.rankOf(result);
  const room = await queries
    .selectFrom('rooms')
    .select('shows_ranking')
    .where('id', '=', result.room_id)
    .executeTakeFirst();
  if (!room?.shows_ranking) return null;
  const { byGuest } = await readRanking(queries, result.room_id);
  return byGuest.get(result.player_id)?.rank ?? null;
}

/** The same answer as the first time, if this player has sent this result before. */
export async function answerAgain(
  call: Call<unknown>,
  id: string,
  sender: Sender,
): Promise<Verdict | undefined> {
  const result = await call.database.queries
    .selectFrom('results')
    .select(['player_id', 'room_id', 'game', 'mode', 'score'])
    .where('id', '=', id)
    .where('player_id', '=', sender.id)
    .executeTakeFirst();
  return result && { score: result.score, mode: result.mode, rank: await rankOf(call, result), replay: id };
}

async function overQuota(
  { database, settings }: Call<unknown>,
  { sender, room }: Submission,
): Promise<Refusal | undefined> {
  // Pages of version 1.0 keep a result after a 5xx, and drop it after a 4xx.
  const refuse = (whose: string, megabytes: number): Refusal =>
    new Refusal(507, `${whose}-full`, `This ${whose}'s results have reached their limit of ${megabytes} MB.`);
  if (sender.stored >= settings.playerQuota * MEGABYTE) return refuse('player', settings.playerQuota);
  if (!room) return undefined;
  const { stored } = await database.queries
    .selectNoFrom(storedBy('room_id', room).as('stored'))
    .executeTakeFirstOrThrow();
  return stored >= settings.roomQuota * MEGABYTE ? refuse('room', settings.roomQuota) : undefined;
}

/** Why a result was not written, when it is not one that this player has sent before. */
async function whyNotKept({ database }: Call<unknown>, id: string): Promise<Refusal> {
  const taken = await database.queries
    .selectFrom('results')
    .select('id')
    .where('id', '=', id)
    .executeTakeFirst();
  return taken
    ? new Refusal(409, 'already-claimed', 'Another player has claimed this game.')
    : notFound('player or room any more');
}

/** Checks a result, and answers once it is on disk. */
export async function keepResult(call: SendingCall, submission: Submission): Promise<Verdict> {
  const { idOf, sender, room, terms, notBefore } = submission;
  const finished_at = timeOfPlay(call, notBefore);
  const { recording, mode, score, findMissed, packWords } = await verify(call.input.recording, terms);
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
  const refusal = await overQuota(call, submission);
  if (!refusal && (await call.results.write(result)))
    return { score, mode, rank: await rankOf(call, result), replay: id };
  const earlier = await answerAgain(call, id, sender);
  if (earlier) return earlier;
  throw refusal ?? (await whyNotKept(call, id));
}
