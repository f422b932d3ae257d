import { sql } from 'kysely';
import { rebuildEntries } from './boards.js';
import type { Database } from './database.js';
import { PAGE, readPages } from './paging.js';
import type { Queries } from './tables.js';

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

interface RoomResult {
  readonly id: string;
  readonly player: string;
  readonly name: string;
  readonly score: number;
  readonly finishedAt: number;
  readonly missed: string[];
}

/** The best first and, among equals, the earliest. */
export async function readRoomResults(queries: Queries, room: string): Promise<RoomResult[]> {
  const rows = await readPages(async ({ after }) => {
    const page = await queries
      .selectFrom('results')
      .innerJoin('players', 'players.id', 'player_id')
      .select(['results.id', 'player_id as player', 'name', 'score', 'finished_at as finishedAt', 'missed'])
      .where('results.room_id', '=', room)
      .where('results.id', '>', after)
      .orderBy('results.id')
      .limit(PAGE)
      .execute();
    return page.map((row) => ({ ...row, missed: JSON.parse(row.missed) as string[] }));
  });
  return rows.sort((a, b) => b.score - a.score || a.finishedAt - b.finishedAt);
}

/** Says whether the room had that result. */
export function removeRoomResult({ changeBoards }: Database, room: string, id: string): Promise<boolean> {
  return changeBoards(async (transaction) => {
    const removed = await transaction
      .deleteFrom('results')
      .where('id', '=', id)
      .where('room_id', '=', room)
      .returning('player_id')
      .executeTakeFirst();
    if (removed) await rebuildEntries(transaction, removed.player_id);
    return !!removed;
  });
}
