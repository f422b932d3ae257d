// Games in rooms that have not been finished.
import { sql } from 'kysely';
import type { Queries, Tables } from './tables.js';

export const MOST_UNFINISHED = 20;

/** Progress may come out of order, so it is kept only if it goes further, and is not of a game that has since ended. */
export async function saveProgress(queries: Queries, progress: Tables['progress']): Promise<void> {
  const { player_id, seed_hash, moves, words, marks, heard_at, bytes } = progress;
  const finished = await queries
    .selectFrom('results')
    .select('id')
    .where('player_id', '=', player_id)
    .where('seed_hash', '=', seed_hash)
    .executeTakeFirst();
  if (finished) return;
  await queries
    .insertInto('progress')
    .values(progress)
    .onConflict((conflict) =>
      conflict
        .columns(['player_id', 'seed_hash'])
        .doUpdateSet({ moves, words, marks, heard_at, bytes })
        .where(sql<boolean>`excluded.moves > progress.moves`),
    )
    .execute();
  await dropSurplus(queries, player_id);
}

async function dropSurplus(queries: Queries, player: string): Promise<void> {
  const newest = queries
    .selectFrom('progress')
    .select('seed_hash')
    .where('player_id', '=', player)
    .orderBy('heard_at', 'desc')
    .limit(MOST_UNFINISHED);
  await queries
    .deleteFrom('progress')
    .where('player_id', '=', player)
    .where('seed_hash', 'not in', newest)
    .execute();
}
