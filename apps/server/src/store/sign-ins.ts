// The keys that act as a pupil.
import { sql } from 'kysely';
import { hasGames } from './games.js';
import { deletePupil, updatePupil } from './pupils.js';
import type { Player, Pupil, Queries } from './tables.js';

/** One key's way of being a pupil. */
export interface SignIn {
  readonly id: string;
  readonly pupil: Pupil;
  /** The player whose key it is: the sign-in itself, or a member of the public boards. */
  readonly sender: string;
  readonly hasCard: boolean;
}

export async function insertSignIn(
  transaction: Queries,
  signIn: Pick<Player, 'id' | 'key_hash' | 'created_at'> & Partial<Player> & { readonly pupil_id: string },
): Promise<void> {
  await transaction
    .insertInto('players')
    .values({ name: '', hidden: 0, has_card: 0, ...signIn })
    // A card gives the same key on every device.
    .onConflict((conflict) => conflict.column('key_hash').doNothing())
    .execute();
  await updatePupil(transaction, signIn.pupil_id, { signed_in_at: signIn.created_at });
}

/** The pupil that a player is in a class, if they are one. */
export async function readSignIn(
  queries: Queries,
  player: Player,
  classId: string,
): Promise<SignIn | undefined> {
  const found = await queries
    .selectFrom('players')
    .innerJoin('pupils', 'pupils.id', 'pupil_id')
    .selectAll('pupils')
    .select(['players.id as sign_in_id', 'has_card'])
    .where(player.pupil_id ? 'players.id' : 'member_id', '=', player.id)
    .where('class_id', '=', classId)
    .executeTakeFirst();
  if (!found) return undefined;
  const { sign_in_id: id, has_card, ...pupil } = found;
  return { id, pupil, sender: player.id, hasCard: !!has_card };
}

export async function hasCardBeenUsed(queries: Queries, classId: string): Promise<boolean> {
  const signIns = queries
    .selectFrom('pupils')
    .innerJoin('players', 'pupil_id', 'pupils.id')
    .select('players.id');
  return !!(await signIns
    .where('class_id', '=', classId)
    .where('has_card', '=', 1)
    .limit(1)
    .executeTakeFirst());
}

/** Signs a pupil out on every device. */
export async function deleteSignIns(transaction: Queries, pupil: string): Promise<void> {
  await transaction.deleteFrom('players').where('pupil_id', '=', pupil).execute();
}

/** The latest sign-ins that joined a room and have finished no game. */
export function readIdleSignIns(
  queries: Queries,
  room: string,
  most: number,
): Promise<{ id: string; name: string }[]> {
  return queries
    .selectFrom('players')
    .innerJoin('pupils', 'pupils.id', 'pupil_id')
    .select(['players.id', 'pupils.name'])
    .where('joined_room', '=', room)
    .where('member_id', 'is', null)
    .where(sql<boolean>`(select max(score) from games where sent_by = players.id) is null`)
    .orderBy('players.created_at', 'desc')
    .limit(most)
    .execute();
}

/** The pupils that a member of the public boards has become, by playing in rooms. */
export async function readSignInsOfMember(queries: Queries, member: string): Promise<SignIn[]> {
  const rows = await queries
    .selectFrom('players')
    .innerJoin('pupils', 'pupils.id', 'pupil_id')
    .selectAll('pupils')
    .select('players.id as sign_in_id')
    .where('member_id', '=', member)
    .execute();
  return rows.map(({ sign_in_id: id, ...pupil }) => ({ id, pupil, sender: member, hasCard: false }));
}

/** Removes the games that a sign-in sent, to one room or to all. If it then has none it goes too, and so does a newcomer who has no other. */
export async function deleteGuest(
  transaction: Queries,
  { id, pupil, sender }: SignIn,
  room?: string,
): Promise<void> {
  const own = { sent_by: sender, pupil_id: pupil.id };
  await transaction
    .deleteFrom('games')
    .where((eb) => eb.and({ ...own, ...(room && { room_id: room }) }))
    .execute();
  if (
    await transaction
      .selectFrom('games')
      .select('id')
      .where((eb) => eb.and(own))
      .limit(1)
      .executeTakeFirst()
  )
    return;
  await transaction
    .deleteFrom('reviews')
    .where((eb) => eb.and(own))
    .execute();
  await transaction.deleteFrom('players').where('id', '=', id).execute();
  const other = await transaction
    .selectFrom('players')
    .select('id')
    .where('pupil_id', '=', pupil.id)
    .limit(1)
    .executeTakeFirst();
  if (other || (await hasGames(transaction, pupil.id))) return;
  await (pupil.is_newcomer
    ? deletePupil(transaction, pupil.id)
    : updatePupil(transaction, pupil.id, { signed_in_at: null }));
}
