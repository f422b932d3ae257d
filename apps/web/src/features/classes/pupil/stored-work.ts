// What a device keeps of a pupil's work, to play on with no network. No classmate's name is in it.
import * as v from 'valibot';
import { canRetry } from '../../../lib/errors.js';
import { callApi } from '../../../services/api/client.js';
import type { ApiAnswer } from '../../../services/api/routes.js';
import { readRecord } from '../../../services/storage/local-store.js';
import { joinedClasses, PupilSession } from './pupil-session.js';
import { fetchTilesAndTests } from './tiles-and-tests.js';

const SetUp = v.object({
  game: v.string(),
  title: v.string(),
  options: v.record(v.string(), v.unknown()),
  edition: v.optional(v.string()),
  showsRanking: v.optional(v.boolean()),
  /** A room that was made alone may lack these. It has its class's id. */
  id: v.optional(v.string()),
  version: v.optional(v.number()),
});
export type SetUp = v.InferOutput<typeof SetUp>;

export type Work = ApiAnswer<'GET /classes/{class}/work'>;

const StoredWork = v.custom<Work>((input) =>
  v.is(v.object({ rooms: v.array(SetUp), earlier: v.array(SetUp) }), input),
);

export function storedWork({ store }: PupilSession): Work | undefined {
  return readRecord('work', StoredWork, store);
}

/** Asks for the pupil's work, and keeps it unless another pupil has come meanwhile. */
export async function fetchWork(session: PupilSession): Promise<void> {
  const work = await fetchTilesAndTests(session);
  if (!work) return;
  session.store.write('work', work);
  session.rooms.tidy([...work.rooms.map(({ id }) => id), session.reviewStore]);
}

/** Keeps the room that was last opened, which may have come by a link of its own. */
export function saveSetUp(
  { store }: PupilSession,
  id: string,
  { game, title, options, edition, showsRanking, version }: SetUp,
): void {
  store.write('set-up', { id, game, title, options, edition, showsRanking, version });
}

function storedRoom(id: string): { session: PupilSession; room: SetUp } | undefined {
  for (const session of [...joinedClasses(), new PupilSession(id)]) {
    const last = readRecord('set-up', SetUp, session.store);
    const room =
      storedWork(session)?.rooms.find((each) => each.id === id) ?? ((last?.id ?? session.id) === id && last);
    if (room) return { session, room };
  }
  return undefined;
}

/** A room, and this device's place in its class. With no network, both are as they were last seen. */
export async function findRoom(id: string): Promise<{ session: PupilSession; room: SetUp }> {
  try {
    const room = await callApi('GET /rooms/{id}', { path: { id } });
    const [session, earlier] = [new PupilSession(room.class), new PupilSession(id)];
    // A pupil who came before the room was brought into its class carries on where they were.
    return { room, session: earlier.pupil && !session.pupil ? earlier : session };
  } catch (error) {
    const kept = canRetry(error) && storedRoom(id);
    if (!kept) throw error;
    return kept;
  }
}
