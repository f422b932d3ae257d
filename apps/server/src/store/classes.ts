import { sql } from 'kysely';
import type { Pupil, Queries, Room, SchoolClass } from './tables.js';

export interface Group {
  readonly id: string;
  readonly name: string;
}

export function groupsOf({ groups }: SchoolClass): Group[] {
  return JSON.parse(groups) as Group[];
}

/** The groups that a pupil is in, or that a room is set for. */
export function groupIdsOf({ groups }: Pick<Pupil | Room, 'groups'>): string[] {
  return JSON.parse(groups) as string[];
}

export function readClass(queries: Queries, id: string): Promise<SchoolClass | undefined> {
  return queries.selectFrom('classes').selectAll().where('id', '=', id).executeTakeFirst();
}

export async function insertClass(
  queries: Queries,
  schoolClass: Pick<SchoolClass, 'id' | 'key_hash' | 'title' | 'created_at'>,
): Promise<void> {
  const values = { ...schoolClass, is_link_closed: 0, groups: '[]', renewed_at: schoolClass.created_at };
  await queries.insertInto('classes').values(values).execute();
}

export async function updateClass(
  queries: Queries,
  id: string,
  changes: Partial<SchoolClass>,
): Promise<void> {
  if (Object.keys(changes).length > 0)
    await queries.updateTable('classes').set(changes).where('id', '=', id).execute();
}

/** Makes the class's next key its only one, if that is still this one. Whoever had the old key may have made the assistant's. */
export async function promoteKey(queries: Queries, id: string, keyHash: string): Promise<void> {
  await queries
    .updateTable('classes')
    .set({ key_hash: keyHash, next_key_hash: null, assistant_key_hash: null })
    .where('id', '=', id)
    .where('next_key_hash', '=', keyHash)
    .execute();
}

/** The class that a code leads to, and the room that it was made for, if any. */
export async function readCode(
  queries: Queries,
  code: string,
): Promise<{ class: string; id: string | null; game: string | null } | undefined> {
  const ofClass = queries
    .selectFrom('classes')
    .leftJoin('rooms', 'rooms.id', 'classes.id')
    .select(['classes.id as class', 'rooms.id', 'game'])
    .where('classes.code', '=', code);
  const ofRoom = queries
    .selectFrom('rooms')
    .select(['class_id as class', 'id', 'game'])
    .where('code', '=', code);
  return (await ofClass.executeTakeFirst()) ?? ofRoom.executeTakeFirst();
}

/** Gives a class this code, in place of every one that led to it. */
export async function setCode(transaction: Queries, id: string, code: string | null): Promise<void> {
  await updateClass(transaction, id, { code });
  await transaction
    .updateTable('rooms')
    .set({ code: null })
    .where('class_id', '=', id)
    .where('code', 'is not', null)
    .execute();
}

/** Moves every room and game of one class to another, and removes it. Its pupils must have been moved already. */
export async function absorbClass(transaction: Queries, from: SchoolClass, into: string): Promise<void> {
  // Its code goes on leading here, by way of the room that it was made for or else any other.
  const heir = transaction
    .selectFrom('rooms')
    .select('id')
    .where('class_id', '=', from.id)
    .where('code', 'is', null)
    .orderBy(sql`id = class_id`, 'desc')
    .limit(1);
  await transaction.updateTable('rooms').set({ code: from.code }).where('id', 'in', heir).execute();
  await transaction
    .updateTable('rooms')
    .set({ class_id: into, groups: '[]' })
    .where('class_id', '=', from.id)
    .execute();
  await transaction.updateTable('games').set({ class_id: into }).where('class_id', '=', from.id).execute();
  await transaction.deleteFrom('classes').where('id', '=', from.id).execute();
}
