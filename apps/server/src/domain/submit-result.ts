// A finished game for the public boards.
import { readResult, type Sender } from '../store/results.js';
import { isRanked } from './engines.js';
import { ApiError, notFound } from './errors.js';
import type { Services } from './services.js';
import {
  BYTES_A_ROW,
  MEGABYTE,
  notOver,
  outOfSpace,
  timeOfPlay,
  type AcceptedResult,
  type Submission,
} from './submissions.js';
import { verify, type Terms } from './verify.js';

interface Claim extends Submission {
  /** The id that the result will have. Sending the same one again changes nothing. */
  readonly id: string;
  readonly sender: Sender;
  readonly terms: Terms;
  readonly dealtAt: number;
}

/** The same answer as the first time, if this player has sent this result before. */
export async function earlierAnswer(
  { database, results }: Services,
  id: string,
  sender: Sender,
): Promise<AcceptedResult | undefined> {
  const result = await readResult(database.queries, id);
  if (result?.player_id !== sender.id) return undefined;
  return { score: result.score, mode: result.mode, rank: await results.rankOf(result), replay: id };
}

/** Checks a result, and answers once it is on disk. */
export async function submitResult(services: Services, claim: Claim): Promise<AcceptedResult> {
  const { database, results, settings } = services;
  const { id, sender, terms, age, dealtAt } = claim;
  const finished_at = timeOfPlay(services.now(), age, dealtAt);
  const { recording, mode, score } = await verify(claim.recording, terms);
  if (score === undefined) throw notOver();
  const text = JSON.stringify(recording);
  const result = {
    id,
    player_id: sender.id,
    game: recording.game,
    mode,
    ranked: Number(isRanked(recording.game, mode)),
    score,
    recording: text,
    finished_at,
    bytes: Buffer.byteLength(text) + BYTES_A_ROW,
  };
  const isFull = sender.stored >= settings.playerQuota * MEGABYTE;
  if (!isFull && (await results.write(result)))
    return { score, mode, rank: await results.rankOf(result), replay: id };

  const earlier = await earlierAnswer(services, id, sender);
  if (earlier) return earlier;
  if (isFull) throw outOfSpace('player-full', "This player's games", settings.playerQuota);
  if (await readResult(database.queries, id))
    throw new ApiError('already-claimed', 'Another player has claimed this game.');
  throw notFound('player any more');
}
