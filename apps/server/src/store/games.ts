// Reading pupils' games, and what a teacher does to them.
import { sql } from 'kysely';
import { inSlices } from '../lib/time-slices.js';
import { PAGE, pagesOf } from './paging.js';
import type { Queries, RoomGame } from './tables.js';

const COLUMNS = [
  'id',
  'room_id',
  'pupil_id',
  'sent_by',
  'score',
  'version',
  'began_at',
  'played_at',
  'missed',
  'marks',
] as const;

/** Every game counts but a test's. Of those, a pupil's count up to the first that is finished, so that quitting wipes out no slip, until the teacher allows another. */
const COUNTS = sql<boolean>`(games.sitting is null or (games.sitting = 'taken' and not exists (
  select 1 from games as earlier
  where earlier.room_id = games.room_id and earlier.pupil_id = games.pupil_id and earlier.sitting = 'taken'
    and earlier.score is not null and (earlier.played_at, earlier.id) < (games.played_at, games.id))))`;

/** A game without its recording. */
export type GameRow = Pick<RoomGame, (typeof COLUMNS)[number]> & { readonly counts: number };

/** Whose games are wanted. Each of the three has an index. */
export interface GameFilter {
  readonly of: readonly ['class_id' | 'room_id' | 'pupil_id', string];
  readonly since?: number;
  readonly sentBy?: string | undefined;
  /** Whether the sittings of tests that do not count are wanted too. */
  readonly withUncounted?: boolean;
}

/** The latest first, from after a game. */
export function readGames(
  queries: Queries,
  { of: [column, id], since = 0, sentBy, withUncounted }: GameFilter,
  last?: Pick<GameRow, 'played_at' | 'id'>,
): Promise<GameRow[]> {
  return queries
    .selectFrom('games')
    .select(COLUMNS)
    .select(sql<number>`case when ${COUNTS} then 1 else 0 end`.as('counts'))
    .$if(!withUncounted, (query) => query.where(COUNTS))
    .where(column, '=', id)
    .where('played_at', '>=', since)
    .$if(!!sentBy, (query) => query.where('sent_by', '=', sentBy ?? ''))
    .$if(!!last, (query) => query.where(sql<boolean>`(played_at, id) < (${last?.played_at}, ${last?.id})`))
    .orderBy('played_at', 'desc')
    .orderBy('id', 'desc')
    .limit(PAGE)
    .execute();
}

/** All of them, the latest first, without holding them all at once. */
export async function* eachGame(queries: Queries, filter: GameFilter): AsyncGenerator<GameRow> {
  const yieldToEventLoop = inSlices();
  for await (const rows of pagesOf<GameRow>((last) => readGames(queries, filter, last))) {
    for (const row of rows) {
      yield row;
      await yieldToEventLoop();
    }
  }
}

export function readGame(queries: Queries, id: string): Promise<RoomGame | undefined> {
  return queries.selectFrom('games').selectAll().where('id', '=', id).executeTakeFirst();
}

export async function hasGames(queries: Queries, pupil: string): Promise<boolean> {
  return !!(await queries
    .selectFrom('games')
    .select('id')
    .where('pupil_id', '=', pupil)
    .limit(1)
    .executeTakeFirst());
}

/** How far one pupil has got in one room. */
export interface PupilProgress {
  readonly pupil_id: string;
  /** How many are finished. */
  readonly games: number;
  readonly best: number | null;
  /** When the best was first scored. */
  readonly bestAt: number | null;
  /** The most words tried in an unfinished game. */
  readonly words: number;
  readonly heardAt: number;
}

/** For each pupil who has played in a room. An index holds it all, so no game is read. */
export async function readProgress(queries: Queries, room: string): Promise<Map<string, PupilProgress>> {
  const { rows } = await sql<PupilProgress>`select *, (
      select min(played_at) from games where room_id = ${room} and pupil_id = played.pupil_id and score = played.best and ${COUNTS}
    ) as "bestAt" from (
      select pupil_id, count(score) as games, max(score) as best, max(words) as words, max(played_at) as "heardAt"
      from games where room_id = ${room} and ${COUNTS} group by pupil_id
    ) as played`.execute(queries);
  return new Map(rows.map((row) => [row.pupil_id, row]));
}

export async function readBestSent(queries: Queries, room: string, sender: string): Promise<number | null> {
  const { best } = await queries
    .selectFrom('games')
    .select(sql<number | null>`max(score)`.as('best'))
    .where('sent_by', '=', sender)
    .where('room_id', '=', room)
    .where(COUNTS)
    .executeTakeFirstOrThrow();
  return best;
}

/** When each pupil of a class last played. */
export async function readLastPlayed(queries: Queries, classId: string): Promise<Map<string, number | null>> {
  const rows = await queries
    .selectFrom('pupils')
    .select([
      'id',
      sql<number | null>`(select max(at) from (
        select max(played_at) as at from games where pupil_id = pupils.id
        union all select max(played_at) from reviews where pupil_id = pupils.id) as latest)`.as('at'),
    ])
    .where('class_id', '=', classId)
    .execute();
  return new Map(rows.map(({ id, at }) => [id, at]));
}

/** Reviews count too. */
export async function countGamesSince(queries: Queries, classId: string, since: number): Promise<number> {
  const reviews = sql<number>`(select count(*) from reviews
    where played_at >= ${since} and pupil_id in (select id from pupils where class_id = ${classId}))`;
  const { games } = await queries
    .selectFrom('games')
    .select(sql<number>`count(*) + ${reviews}`.as('games'))
    .where('class_id', '=', classId)
    .where('played_at', '>=', since)
    .executeTakeFirstOrThrow();
  return games;
}

/** What a pupil's games take, or a room's, or one pupil's in one room. */
export async function readBytes(
  queries: Queries,
  of: Partial<Pick<RoomGame, 'room_id' | 'pupil_id'>>,
): Promise<number> {
  const { bytes } = await queries
    .selectFrom('games')
    .select(sql<number>`coalesce(sum(bytes), 0)`.as('bytes'))
    .where((eb) => eb.and(of))
    .executeTakeFirstOrThrow();
  return bytes;
}

export async function moveGame(transaction: Queries, id: string, pupil: string): Promise<void> {
  await transaction.updateTable('games').set({ pupil_id: pupil }).where('id', '=', id).execute();
}

/** Has the pupil's next sitting of a test count in the place of all so far. */
export async function replaceSittings(
  transaction: Queries,
  room_id: string,
  pupil_id: string,
): Promise<void> {
  await transaction
    .updateTable('games')
    .set({ sitting: 'replaced' })
    .where((eb) => eb.and({ room_id, pupil_id, sitting: 'taken' }))
    .execute();
}

export async function deleteGame(transaction: Queries, id: string): Promise<void> {
  await transaction.deleteFrom('games').where('id', '=', id).execute();
}
