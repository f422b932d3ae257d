import { sql } from 'kysely';
import type { FirstTry, Queries } from './tables.js';

/** A try that arrives later takes the place of one only if it ended earlier and is worse. So no sync improves a day. */
export async function keepFirstTry(queries: Queries, firstTry: FirstTry): Promise<void> {
  const { score, ended_at, name } = firstTry;
  await queries
    .insertInto('first_tries')
    .values(firstTry)
    .onConflict((conflict) =>
      conflict
        .columns(['player_id', 'date', 'game', 'language'])
        .doUpdateSet({ score, ended_at, name })
        .where(
          sql<boolean>`excluded.ended_at < first_tries.ended_at and coalesce(excluded.score, -1) < coalesce(first_tries.score, -1)`,
        ),
    )
    .execute();
}

/** Of these players, from one date to another. */
export function readFirstTries(
  queries: Queries,
  players: readonly string[],
  from: string,
  until: string,
): Promise<FirstTry[]> {
  return queries
    .selectFrom('first_tries')
    .selectAll()
    .where('player_id', 'in', players)
    .where('date', '>=', from)
    .where('date', '<=', until)
    .orderBy('date')
    .orderBy('game')
    .execute();
}
