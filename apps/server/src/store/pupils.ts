import { sql } from 'kysely';
import type { Pupil, Queries } from './tables.js';

/** The most listed pupils and newcomers together. Only a room that was made before there were limits can have more. */
export const MOST_IN_A_CLASS = 1000;

/** The class list in its order, and then the newcomers as they came. */
export function readPupils(queries: Queries, classId: string): Promise<Pupil[]> {
  return queries
    .selectFrom('pupils')
    .selectAll()
    .where('class_id', '=', classId)
    .orderBy('is_newcomer')
    .orderBy('place')
    .limit(MOST_IN_A_CLASS)
    .execute();
}

export function readPupil(
  queries: Queries,
  column: 'id' | 'card',
  value: string,
): Promise<Pupil | undefined> {
  return queries.selectFrom('pupils').selectAll().where(column, '=', value).executeTakeFirst();
}

/** How many are on the class list, how many are newcomers, and the first place that nobody has. */
export function countPupils(
  queries: Queries,
  classId: string,
): Promise<{ listed: number; newcomers: number; nextPlace: number }> {
  return queries
    .selectFrom('pupils')
    .select([
      sql<number>`coalesce(sum(1 - is_newcomer), 0)`.as('listed'),
      sql<number>`coalesce(sum(is_newcomer), 0)`.as('newcomers'),
      sql<number>`coalesce(max(place) + 1, 0)`.as('nextPlace'),
    ])
    .where('class_id', '=', classId)
    .executeTakeFirstOrThrow();
}

export async function insertPupils(queries: Queries, pupils: readonly Pupil[]): Promise<void> {
  if (pupils.length > 0) await queries.insertInto('pupils').values(pupils).execute();
}

export async function updatePupil(queries: Queries, id: string, changes: Partial<Pupil>): Promise<void> {
  await queries.updateTable('pupils').set(changes).where('id', '=', id).execute();
}

/** Their games and sign-ins go with them. */
export async function deletePupil(transaction: Queries, id: string): Promise<void> {
  await transaction.deleteFrom('pupils').where('id', '=', id).execute();
}

/** The first pupil's games and sign-ins become the second's. No sign-in is a card of the second's, and so none sees their marks. */
export async function mergePupil(transaction: Queries, from: Pupil, into: Pupil): Promise<void> {
  for (const table of ['games', 'reviews'] as const)
    await transaction.updateTable(table).set({ pupil_id: into.id }).where('pupil_id', '=', from.id).execute();
  await transaction
    .updateTable('players')
    .set({ pupil_id: into.id, has_card: 0 })
    .where('pupil_id', '=', from.id)
    .execute();
  await updatePupil(transaction, into.id, {
    signed_in_at: Math.max(from.signed_in_at ?? 0, into.signed_in_at ?? 0) || null,
    hidden: Math.max(from.hidden, into.hidden),
    is_early_reader: Math.max(from.is_early_reader, into.is_early_reader),
  });
  await deletePupil(transaction, from.id);
}
