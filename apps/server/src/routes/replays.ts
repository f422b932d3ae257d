import * as v from 'valibot';
import { notFound } from '../domain/errors.js';
import { findClass, findPupil, findRoom } from '../domain/find.js';
import { roleOf, signInOf, watchKeyOf } from '../http/access.js';
import { route, type Call } from '../http/route.js';
import { digestOf } from '../lib/secrets.js';
import { optionsOf } from '../store/formats/corrections.js';
import { unpack } from '../store/formats/recordings.js';
import { readGame } from '../store/games.js';
import { readReplay } from '../store/results.js';

const Replay = v.object({ name: v.string(), recording: v.unknown() });
type Replay = v.InferOutput<typeof Replay>;

async function publicReplay(
  { database, keyHash, settings }: Call<unknown>,
  id: string,
  hasWatchKey: boolean,
): Promise<Replay | undefined> {
  const found = await readReplay(database.queries, id);
  if (!found) return undefined;
  const isOnBoards = found.ranked && !found.hidden && !settings.isRoomsOnly;
  const mayWatch = isOnBoards || hasWatchKey || found.key_hash === keyHash;
  return mayWatch ? { name: found.name, recording: JSON.parse(found.recording) } : undefined;
}

async function pupilsReplay(
  call: Call<unknown>,
  id: string,
  hasWatchKey: boolean,
): Promise<Replay | undefined> {
  const { queries } = call.database;
  const game = await readGame(queries, id);
  if (!game?.recording) return undefined;
  const schoolClass = await findClass(queries, game.class_id);
  const caller = await signInOf(call, game.class_id);
  const isOwn = caller?.pupil.id === game.pupil_id && (caller.hasCard || caller.sender === game.sent_by);
  if (!isOwn && !hasWatchKey && !roleOf(call.keyHash, schoolClass)) return undefined;
  const { name } = await findPupil(queries, schoolClass, game.pupil_id);
  const options = optionsOf(await findRoom(queries, game.room_id), game.version);
  return { name, recording: unpack(game.recording, JSON.stringify(options)) };
}

export const REPLAY_ROUTES = [
  route({
    method: 'get',
    path: '/replays/:id',
    summary:
      "A game's recording: any that is ranked in public, your own, one from a class that you teach, or the one whose watchKey is sent as the key.",
    key: 'optional',
    output: Replay,
    async handle(call) {
      const { id = '' } = call.params;
      const hasWatchKey = call.keyHash === digestOf(watchKeyOf(call.database, id));
      const replay =
        (await publicReplay(call, id, hasWatchKey)) ?? (await pupilsReplay(call, id, hasWatchKey));
      if (!replay) throw notFound('replay');
      return replay;
    },
  }),
];
