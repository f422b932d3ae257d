import { sql } from 'kysely';
import { PAGE, readPages } from './paging.js';
import type { Queries, Result } from './tables.js';

/** A game that a room has heard of. A finished one has a score, and an unfinished one a count of its words. */
export interface RoomGame {
  readonly name: string;
  readonly at: number;
  readonly score?: number;
  readonly words?: number;
  readonly marks?: string | null;
}

/** In the order in which they were last played. */
export async function readRoomGames(
  queries: Queries,
  room: string,
  { withMarks = false } = {},
): Promise<RoomGame[]> {
  const unfinished = queries
    .selectFrom('progress')
    .innerJoin('players', 'players.id', 'player_id')
    .select(['name', 'heard_at as at', 'words', sql<string>`player_id || ' ' || seed_hash`.as('id')])
    .$if(withMarks, (query) => query.select('marks'))
    .where('progress.room_id', '=', room);
  const finished = queries
    .selectFrom('results')
    .innerJoin('players', 'players.id', 'player_id')
    .select(['results.id', 'name', 'finished_at as at', 'score'])
    .$if(withMarks, (query) => query.select('marks'))
    .where('results.room_id', '=', room);
  // In this order, a game that ends between the two queries is read twice, and not lost.
  const games: RoomGame[] = await readPages(({ after }) => {
    const [player = '', seed = ''] = after.split(' ');
    return unfinished
      .where(sql<boolean>`(player_id, seed_hash) > (${player}, ${seed})`)
      .orderBy('player_id')
      .orderBy('seed_hash')
      .limit(PAGE)
      .execute();
  });
  const results = await readPages(({ after }) =>
    finished.where('results.id', '>', after).orderBy('results.id').limit(PAGE).execute(),
  );
  return games.concat(results).sort((a, b) => a.at - b.at);
}

/** Whose each of a room's results is. One with no `seed_hash` has no marks yet. */
export function readResultKeys(
  queries: Queries,
  room: string,
): Promise<Pick<Result, 'id' | 'player_id' | 'seed_hash'>[]> {
  const results = queries
    .selectFrom('results')
    .select(['id', 'player_id', 'seed_hash'])
    .where('room_id', '=', room);
  return readPages(({ after }) => results.where('id', '>', after).orderBy('id').limit(PAGE).execute());
}
