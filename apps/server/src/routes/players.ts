import { sql } from 'kysely';
import * as v from 'valibot';
import { digestOf, newId, newKey } from '../lib/secrets.js';
import { classListOf, foldName } from '../store/pupils.js';
import type { Queries, Room } from '../store/tables.js';
import { erasePlayer } from '../store/upkeep.js';
import { checkPublic, findPlayer, findRoom } from '../domain/access.js';
import { checkName, LONGEST_TYPED, tidyText } from '../domain/names.js';
import { Created, Id, Refusal, route, type Call } from '../http/route.js';

const MOST_BESTS = 2000;
/** A pupil is a new guest each time that they give their name. */
const MOST_GUESTS = 50_000;
const Name = v.pipe(v.string(), v.maxLength(LONGEST_TYPED));
const Best = v.object({
  game: Id,
  mode: Id,
  score: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 31 - 1)),
});
const Me = v.object({ id: v.string(), name: v.string(), isHidden: v.boolean(), bests: v.array(Best) });
type Best = v.InferOutput<typeof Best>;

/** The room that a new guest may join. */
async function roomToJoin(call: Call<unknown>, id: string): Promise<Room> {
  const room = await findRoom(call, id);
  const { guests } = await call.database.queries
    .selectFrom('players')
    .select((eb) => eb.fn.countAll<number>().as('guests'))
    .where('room_id', '=', room.id)
    .executeTakeFirstOrThrow();
  if (guests >= MOST_GUESTS) throw new Refusal(403, 'room-full', `A room takes up to ${MOST_GUESTS} names.`);
  return room;
}

function withoutAccents(name: string): string {
  return name.normalize('NFD').replace(/\p{M}/gu, '');
}

/** A name on the class list is taken as the list has it. Its accents may be left out, if only one name then fits. */
function nameIn(room: Room | undefined, typed: string): string {
  const folded = foldName(tidyText(typed));
  const alike = (room ? classListOf(room) : []).filter(
    (name) => withoutAccents(foldName(name)) === withoutAccents(folded),
  );
  const listed = alike.length === 1 ? alike[0] : alike.find((name) => foldName(name) === folded);
  return listed ?? checkName(typed, !!room);
}

/** A pupil who has been hidden stays so when they give their name again. */
async function isHiddenIn(queries: Queries, room: Room, name: string): Promise<boolean> {
  const hidden = await queries
    .selectFrom('players')
    .select('name')
    .distinct()
    .where('room_id', '=', room.id)
    .where('hidden', '=', 1)
    .execute();
  return hidden.some((guest) => foldName(guest.name) === foldName(name));
}

/** The higher of each mode's reported and verified bests. */
async function readBests(queries: Queries, player: string): Promise<Best[]> {
  const { rows } = await sql<Best>`select game, mode, max(score) as score from (
      select game, mode, score from bests where player_id = ${player}
      union all select game, mode, score from results where player_id = ${player}
    ) as scores group by game, mode order by game, mode`.execute(queries);
  return rows;
}

async function raiseBests(queries: Queries, player_id: string, bests: readonly Best[]): Promise<void> {
  const keyOf = ({ game, mode }: Best): string => `${game}/${mode}`;
  const known = new Map((await readBests(queries, player_id)).map((best) => [keyOf(best), best.score]));
  const raised = new Map<string, Best>();
  for (const best of bests) {
    if (best.score <= (known.get(keyOf(best)) ?? (known.size < MOST_BESTS ? 0 : Infinity))) continue;
    known.set(keyOf(best), best.score);
    raised.set(keyOf(best), best);
  }
  if (raised.size === 0) return;
  await queries
    .insertInto('bests')
    .values([...raised.keys()].sort().map((key) => ({ ...(raised.get(key) as Best), player_id })))
    .onConflict((conflict) =>
      conflict
        .columns(['player_id', 'game', 'mode'])
        .doUpdateSet({ score: sql`excluded.score` })
        .where(sql<boolean>`excluded.score > bests.score`),
    )
    .execute();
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
      const room = input.room ? await roomToJoin(call, input.room) : undefined;
      const [id, key, name] = [newId(), newKey(), nameIn(room, input.name)];
      await call.database.queries
        .insertInto('players')
        .values({
          id,
          key_hash: digestOf(key),
          name,
          hidden: Number(!!room && (await isHiddenIn(call.database.queries, room, name))),
          room_id: room?.id ?? null,
          created_at: call.now(),
        })
        .execute();
      return { id, key };
    },
  }),
  route({
    method: 'get',
    path: '/me',
    summary: "The player's nickname and private bests, and whether they are hidden from the boards.",
    key: 'required',
    output: Me,
    async handle(call) {
      const { id, name, hidden } = await findPlayer(call);
      return { id, name, isHidden: !!hidden, bests: await readBests(call.database.queries, id) };
    },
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
      const { id, name: oldName, room_id, hidden } = await findPlayer(call);
      const name = input.name === undefined ? oldName : checkName(input.name, !!room_id);
      if (name !== oldName)
        await database.queries.updateTable('players').set({ name }).where('id', '=', id).execute();
      if (input.bests) await raiseBests(database.queries, id, input.bests);
      return { id, name, isHidden: !!hidden, bests: await readBests(database.queries, id) };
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
