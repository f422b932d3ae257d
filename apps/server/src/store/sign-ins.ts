// The keys that act as a pupil.
import { sql } from 'kysely';
import { hasGames } from './games.js';
import { deletePupil, updatePupil } from './pupils.js';
import type { Player, Pupil, Queries } from './tables.js';

/** A pupil, as one key is let be them. */
export interface SignIn extends Pupil {
  readonly sign_in_id: string;
  /** The player whose key it is. */
  readonly sender: string;
  readonly has_card: number;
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
  return found && { ...found, sender: player.id };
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

/** The latest sign-ins that joined a room and have finished no game in it. */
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

/** Removes a sign-in with the games that it sent. A newcomer who then has no other goes too. */
export async function deleteSignIn(transaction: Queries, signIn: SignIn): Promise<void> {
  const { id, class_id, sender, sign_in_id, is_newcomer } = signIn;
  await transaction
    .deleteFrom('games')
    .where('sent_by', '=', sender)
    .where('class_id', '=', class_id)
    .execute();
  await transaction.deleteFrom('players').where('id', '=', sign_in_id).execute();
  const other = await transaction
    .selectFrom('players')
    .select('id')
    .where('pupil_id', '=', id)
    .limit(1)
    .executeTakeFirst();
  if (other || (await hasGames(transaction, id))) return;
  await (is_newcomer ? deletePupil(transaction, id) : updatePupil(transaction, id, { signed_in_at: null }));
}
