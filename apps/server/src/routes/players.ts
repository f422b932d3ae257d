import * as v from 'valibot';
import { ApiError } from '../domain/errors.js';
import { findRoom } from '../domain/find.js';
import { checkName } from '../domain/names.js';
import type { Services } from '../domain/services.js';
import { signInByName } from '../domain/sign-in.js';
import { checkPublic, findPlayer } from '../http/access.js';
import { Created, Id, Name, route } from '../http/route.js';
import { digestOf, newId, newKey } from '../lib/secrets.js';
import { erasePlayer } from '../store/erasure.js';
import { insertPlayer, MOST_BESTS, raiseBests, readBests, renamePlayer } from '../store/players.js';
import { readPupil } from '../store/pupils.js';
import type { Player } from '../store/tables.js';

const Best = v.object({
  game: Id,
  mode: Id,
  score: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 31 - 1)),
});
const Me = v.object({
  id: v.string(),
  name: v.string(),
  room: v.nullable(v.string()),
  class: v.nullable(v.string()),
  isHidden: v.boolean(),
  bests: v.array(Best),
});
async function describe(
  { database: { queries } }: Services,
  player: Player,
): Promise<v.InferOutput<typeof Me>> {
  const { id, pupil_id, joined_room } = player;
  const pupil = pupil_id ? await readPupil(queries, 'id', pupil_id) : undefined;
  const { name, hidden } = pupil ?? player;
  return {
    id,
    name,
    room: joined_room,
    class: pupil?.class_id ?? null,
    isHidden: !!hidden,
    bests: await readBests(queries, id),
  };
}

function checkIsMember({ pupil_id }: Player): void {
  if (pupil_id) throw new ApiError('teacher-only', "Only the class's teacher renames or removes a pupil.");
}

export const PLAYER_ROUTES = [
  route({
    method: 'post',
    path: '/players',
    summary:
      "Join with a nickname. With a room, sign in to that room's class: as a newcomer, unless its door is open and the name is listed.",
    limit: 'joins',
    input: v.strictObject({ name: Name, room: v.optional(Id) }),
    output: Created,
    async handle(call) {
      const {
        input,
        database: { queries },
      } = call;
      if (input.room) {
        const room = await findRoom(queries, input.room);
        const { id, key } = await signInByName(call, room.class_id, { name: input.name }, room.id);
        return { id, key };
      }
      checkPublic(call);
      const [id, key] = [newId(), newKey()];
      await insertPlayer(queries, {
        id,
        key_hash: digestOf(key),
        name: checkName(input.name, false),
        created_at: call.now(),
      });
      return { id, key };
    },
  }),
  route({
    method: 'get',
    path: '/me',
    summary:
      "The player's nickname and private bests, a pupil's class and the room that they joined, and whether they are hidden from the boards.",
    key: 'required',
    output: Me,
    handle: async (call) => describe(call, await findPlayer(call)),
  }),
  route({
    method: 'patch',
    path: '/me',
    summary:
      'Rename, or raise private bests. These bests are not checked and reach no board. Only a teacher renames a pupil.',
    key: 'required',
    input: v.strictObject({
      name: v.optional(Name),
      bests: v.optional(v.pipe(v.array(Best), v.maxLength(MOST_BESTS))),
    }),
    output: Me,
    async handle(call) {
      const { input, database } = call;
      const player = await findPlayer(call);
      const { id, name: oldName } = player;
      if (input.name !== undefined) checkIsMember(player);
      const name = input.name === undefined ? oldName : checkName(input.name, false);
      if (name !== oldName) await renamePlayer(database.queries, id, name);
      if (input.bests) await raiseBests(database.queries, id, input.bests);
      return describe(call, { ...player, name });
    },
  }),
  route({
    method: 'delete',
    path: '/me',
    summary:
      'Delete the player and their history, and everything of theirs on the public boards and in clubs. Only a teacher removes a pupil or their games.',
    key: 'required',
    async handle(call) {
      const player = await findPlayer(call);
      checkIsMember(player);
      await erasePlayer(call.database, player.id);
    },
  }),
];
