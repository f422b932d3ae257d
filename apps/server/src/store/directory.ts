// What the operator's commands look up, across all classes.
import { sql } from 'kysely';
import { PAGE, pagesOf } from './paging.js';
import type { Queries, Room, SchoolClass } from './tables.js';

/** A member of the public boards, or a pupil. */
export interface Person {
  readonly id: string;
  readonly name: string;
  readonly hidden: number;
  /** `null` for a member of the public boards. */
  readonly class_id: string | null;
}

/** A pupil's `joined` is their latest sign-in. */
export interface Activity {
  readonly joined: number | null;
  readonly games: number;
  readonly best: number | null;
}

const PEOPLE = sql<Person>`(select id, name, hidden, class_id from pupils
  union all select id, name, hidden, null from players where pupil_id is null)`.as('people');

/** SQLite knows the case of ASCII alone, so names are compared here. */
export async function readPeople(queries: Queries, fits: (name: string) => boolean): Promise<Person[]> {
  const people: Person[] = [];
  const readPage = (last?: Person): Promise<Person[]> =>
    queries
      .selectFrom(PEOPLE)
      .selectAll()
      .where('id', '>', last?.id ?? '')
      .orderBy('id')
      .limit(PAGE)
      .execute();
  for await (const page of pagesOf(readPage)) people.push(...page.filter(({ name }) => fits(name)));
  return people;
}

/** The person who has this id, or whose sign-in or game has. */
export function readPerson(queries: Queries, id: string): Promise<Person | undefined> {
  const ids = sql<string>`(select ${id} union select pupil_id from players where id = ${id}
    union select pupil_id from games where id = ${id} union select player_id from results where id = ${id})`;
  return queries.selectFrom(PEOPLE).selectAll().where('id', 'in', ids).executeTakeFirst();
}

export function readActivity(queries: Queries, { id, class_id }: Person): Promise<Activity> {
  const joined = class_id
    ? sql<number | null>`(select signed_in_at from pupils where id = ${id})`
    : sql<number>`(select created_at from players where id = ${id})`;
  return queries
    .selectFrom(class_id ? 'games' : 'results')
    .select([
      joined.as('joined'),
      sql<number>`count(score)`.as('games'),
      sql<number | null>`max(score)`.as('best'),
    ])
    .where(class_id ? 'pupil_id' : 'player_id', '=', id)
    .executeTakeFirstOrThrow();
}

/** Every class, oldest first, with how many pupils it has. */
export function readAllClasses(queries: Queries): Promise<(SchoolClass & { pupils: number })[]> {
  return queries
    .selectFrom('classes')
    .selectAll()
    .select(sql<number>`(select count(*) from pupils where class_id = classes.id)`.as('pupils'))
    .orderBy('created_at')
    .execute();
}

/** A class's rooms, oldest first, with how many pupils have played in each and how many games they have finished. */
export function readRoomSizes(
  queries: Queries,
  classId: string,
): Promise<
  (Pick<Room, 'id' | 'game' | 'title' | 'created_at' | 'opens_at'> & { pupils: number; results: number })[]
> {
  return queries
    .selectFrom('rooms')
    .select(['id', 'game', 'title', 'created_at', 'opens_at'])
    .select(sql<number>`(select count(distinct pupil_id) from games where room_id = rooms.id)`.as('pupils'))
    .select(sql<number>`(select count(score) from games where room_id = rooms.id)`.as('results'))
    .where('class_id', '=', classId)
    .orderBy('opens_at')
    .execute();
}
