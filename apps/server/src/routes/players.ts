import * as v from 'valibot';
import { addPlayer } from '../domain/join.js';
import { checkName, LONGEST_TYPED } from '../domain/names.js';
import type { Services } from '../domain/services.js';
import { checkPublic, findPlayer, findRoom } from '../http/access.js';
import { Created, Id, route } from '../http/route.js';
import { MOST_BESTS, raiseBests, readBests, renamePlayer } from '../store/players.js';
import type { Player } from '../store/tables.js';
import { erasePlayer } from '../store/upkeep.js';

const Name = v.pipe(v.string(), v.maxLength(LONGEST_TYPED));
const Best = v.object({
  game: Id,
  mode: Id,
  score: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 31 - 1)),
});
const Me = v.object({
  id: v.string(),
  name: v.string(),
  room: v.nullable(v.string()),
  isHidden: v.boolean(),
  bests: v.array(Best),
});
async function describe({ database }: Services, player: Player): Promise<v.InferOutput<typeof Me>> {
  const { id, name, room_id, hidden } = player;
  return { id, name, room: room_id, isHidden: !!hidden, bests: await readBests(database.queries, id) };
}

export const PLAYER_ROUTES = [
  route({
    method: 'post',
    path: '/players',
    summary: 'Join with a nickname. With a room, join as a guest of that room only.',
    limit: 'joins',
    input: v.strictObject({ name: Name, room: v.optional(Id) }),
    output: Created,
    async handle(call) {
      const { input } = call;
      if (!input.room) checkPublic(call);
      return addPlayer(call, input.name, input.room ? await findRoom(call, input.room) : undefined);
    },
  }),
  route({
    method: 'get',
    path: '/me',
    summary:
      "The player's nickname and private bests, the room of a guest, and whether they are hidden from the boards.",
    key: 'required',
    output: Me,
    handle: async (call) => describe(call, await findPlayer(call)),
  }),
  route({
    method: 'patch',
    path: '/me',
    summary: 'Rename, or raise private bests. These bests are not checked and reach no board.',
    key: 'required',
    input: v.strictObject({
      name: v.optional(Name),
      bests: v.optional(v.pipe(v.array(Best), v.maxLength(MOST_BESTS))),
    }),
    output: Me,
    async handle(call) {
      const { input, database } = call;
      const player = await findPlayer(call);
      const { id, name: oldName, room_id } = player;
      const name = input.name === undefined ? oldName : checkName(input.name, !!room_id);
      if (name !== oldName) await renamePlayer(database.queries, id, name);
      if (input.bests) await raiseBests(database.queries, id, input.bests);
      return describe(call, { ...player, name });
    },
  }),
  route({
    method: 'delete',
    path: '/me',
    summary: 'Delete the player and everything of theirs.',
    key: 'required',
    async handle(call) {
      const { id } = await findPlayer(call);
      await erasePlayer(call.database, id);
    },
  }),
];
