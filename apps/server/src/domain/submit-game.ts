// A pupil's game in a room: finished, or as far as it has got.
import { digestOf, sign } from '../lib/secrets.js';
import { optionsOf } from '../store/formats/corrections.js';
import { packMarks } from '../store/formats/marks.js';
import { packForRoom } from '../store/formats/recordings.js';
import { readBytes, readGame } from '../store/games.js';
import { MOST_IN_A_CLASS } from '../store/pupils.js';
import type { Player, Room } from '../store/tables.js';
import { isTest, listOf } from './engines.js';
import { notFound } from './errors.js';
import { readRanking } from './ranking.js';
import type { Services } from './services.js';
import { enterRoom } from './sign-in.js';
import {
  BYTES_A_ROW,
  MEGABYTE,
  notOver,
  outOfSpace,
  timeOfPlay,
  type AcceptedResult,
  type Submission,
} from './submissions.js';
import { verify, type Replayed } from './verify.js';

/** No pupil takes more of a room's quota than this. */
const LARGEST_SHARE = 1 / 50;
/** Every pupil has this much of it, however full the room is. */
const SMALLEST_SHARE = 1 / MOST_IN_A_CLASS;

async function checkSpace(
  { database: { queries }, settings }: Services,
  room_id: string,
  pupil_id: string,
): Promise<void> {
  const { playerQuota, roomQuota } = settings;
  if ((await readBytes(queries, { pupil_id })) >= playerQuota * MEGABYTE)
    throw outOfSpace('player-full', "This pupil's games", playerQuota);
  const share = (await readBytes(queries, { room_id, pupil_id })) / (roomQuota * MEGABYTE);
  if (share >= LARGEST_SHARE)
    throw outOfSpace('player-full', "This pupil's games in this room", roomQuota * LARGEST_SHARE);
  if (share >= SMALLEST_SHARE && (await readBytes(queries, { room_id })) >= roomQuota * MEGABYTE)
    throw outOfSpace('room-full', "This room's games", roomQuota);
}

/** Keeps a legal game, and gives its id and its pupil. Sending the same one again changes nothing. */
async function keep(
  services: Services,
  room: Room,
  player: Player,
  { recording, mode, score, version, aid, findMissed, markWords }: Replayed,
  played_at: number,
): Promise<{ id: string; pupil: string }> {
  const { queries, secret } = services.database;
  const { id: signInId, pupil } = await enterRoom(services, player, room);
  const isOver = score !== undefined;
  const id = isOver
    ? sign(secret, 'room result', room.id, player.id, JSON.stringify(recording))
    : sign(secret, 'room progress', room.id, player.id, recording.seed);
  if (isOver && (await readGame(queries, id))) return { id, pupil: pupil.id };

  await checkSpace(services, room.id, pupil.id);
  const marks = markWords();
  const list = listOf(room.game, recording.options).map(({ word }) => word);
  const stored = {
    recording: packForRoom(recording, aid),
    missed: JSON.stringify(findMissed()),
    marks: packMarks(marks, list),
  };
  const game = {
    ...stored,
    id,
    room_id: room.id,
    sent_by: player.id,
    seed_hash: digestOf(recording.seed),
    score: score ?? null,
    mode,
    words: isOver ? 0 : marks.size,
    version,
    sitting: isTest(room.game, recording.options) ? ('taken' as const) : null,
    played_at,
    bytes: Buffer.byteLength(Object.values(stored).join('')) + BYTES_A_ROW,
  };
  if (!(await services.keepGame({ signInId, game, moves: recording.moves })))
    throw notFound('pupil or room any more');
  return { id, pupil: pupil.id };
}

/** Checks a finished game, and answers once it is on disk. A room takes one after its closing date too. */
export async function submitGame(
  services: Services,
  room: Room,
  player: Player,
  sent: Submission,
): Promise<AcceptedResult> {
  const playedAt = timeOfPlay(services.now(), sent.age, room.created_at);
  const played = await verify(sent.recording, { room });
  const { score, mode } = played;
  if (score === undefined) throw notOver();
  const { id, pupil } = await keep(services, room, player, played, playedAt);
  const ranking = room.shows_ranking ? await readRanking(services.database.queries, room) : [];
  return {
    score,
    mode,
    rank: ranking.find((standing) => standing.pupil === pupil)?.rank ?? null,
    replay: id,
  };
}

/** Checks a game as far as it has got. Its recording may leave out the options, which are then those of `version`. */
export async function submitProgress(
  services: Services,
  room: Room,
  player: Player,
  sent: Submission & { readonly version?: number | undefined },
): Promise<void> {
  const playedAt = timeOfPlay(services.now(), sent.age, room.created_at);
  const whole = Object(sent.recording) as { options?: unknown };
  whole.options ??= optionsOf(room, sent.version);
  const played = await verify(whole, { room });
  // A game's end is told by its result, which carries its options.
  await keep(services, room, player, { ...played, score: undefined, findMissed: () => [] }, playedAt);
}
