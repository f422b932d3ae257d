import type { Queries } from './tables.js';

/** A game that a room has heard of. A finished one has a score, and an unfinished one a count of its words. */
export interface RoomGame {
  readonly name: string;
  readonly at: number;
  readonly score?: number;
  readonly words?: number;
  readonly marks?: string | null;
}

/** In the order in which the room last heard of them. */
export async function readRoomGames(
  queries: Queries,
  room: string,
  { withMarks = false } = {},
): Promise<RoomGame[]> {
  const unfinished = queries
    .selectFrom('progress')
    .innerJoin('players', 'players.id', 'player_id')
    .select(['name', 'heard_at as at', 'words'])
    .$if(withMarks, (query) => query.select('marks'))
    .where('progress.room_id', '=', room);
  const finished = queries
    .selectFrom('results')
    .innerJoin('players', 'players.id', 'player_id')
    .select(['name', 'finished_at as at', 'score'])
    .$if(withMarks, (query) => query.select('marks'))
    .where('results.room_id', '=', room);
  // In this order, a game that ends between the two queries is read twice, and not lost.
  return [...(await unfinished.execute()), ...(await finished.execute())].sort((a, b) => a.at - b.at);
}
