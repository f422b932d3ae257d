import type { Club, Queries } from './tables.js';

export interface Member {
  readonly id: string;
  readonly name: string;
  readonly place: number;
  readonly is_removed: number;
}

export function readClub(queries: Queries, column: 'id' | 'link', value: string): Promise<Club | undefined> {
  return queries.selectFrom('clubs').selectAll().where(column, '=', value).executeTakeFirst();
}

export function readClubsOf(queries: Queries, player: string): Promise<Pick<Club, 'id' | 'name'>[]> {
  return queries
    .selectFrom('clubs')
    .innerJoin('members', 'club_id', 'id')
    .select(['id', 'name'])
    .where('player_id', '=', player)
    .where('is_removed', '=', 0)
    .orderBy('created_at')
    .orderBy('id')
    .execute();
}

/** In the order of joining, with those who have been removed. */
export function readMembers(queries: Queries, club: string): Promise<Member[]> {
  return queries
    .selectFrom('members')
    .innerJoin('players', 'id', 'player_id')
    .select(['id', 'name', 'place', 'is_removed'])
    .where('club_id', '=', club)
    .orderBy('place')
    .execute();
}

export async function insertClub(queries: Queries, club: Club): Promise<void> {
  await queries.insertInto('clubs').values(club).execute();
}

export async function insertMember(
  queries: Queries,
  club_id: string,
  player_id: string,
  place: number,
): Promise<void> {
  await queries.insertInto('members').values({ club_id, player_id, place, is_removed: 0 }).execute();
}

export async function markRemoved(queries: Queries, club_id: string, player_id: string): Promise<void> {
  await queries
    .updateTable('members')
    .set({ is_removed: 1 })
    .where((eb) => eb.and({ club_id, player_id }))
    .execute();
}

/** A club goes with its last member. */
export async function leaveClub(transaction: Queries, club_id: string, player_id: string): Promise<void> {
  await transaction
    .deleteFrom('members')
    .where((eb) => eb.and({ club_id, player_id }))
    .execute();
  const members = await readMembers(transaction, club_id);
  if (members.every(({ is_removed }) => is_removed))
    await transaction.deleteFrom('clubs').where('id', '=', club_id).execute();
}

export async function changeLink(transaction: Queries, club_id: string, link: string): Promise<void> {
  await transaction.updateTable('clubs').set({ link }).where('id', '=', club_id).execute();
  await transaction
    .deleteFrom('members')
    .where((eb) => eb.and({ club_id, is_removed: 1 }))
    .execute();
}
