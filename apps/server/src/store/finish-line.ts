import { sql } from 'kysely';
import { batched } from './batch.js';
import { enter, readRanks, type Placed } from './boards.js';
import type { Database } from './database.js';
import type { Queries, Result, Tables } from './tables.js';

/** The steps of every result. Results that arrive together share their queries and their commit. */
export interface FinishLine {
  /** An open play, with its player's key. */
  readonly findPlay: (id: string) => Promise<(Tables['plays'] & { key_hash: string }) | undefined>;
  /** Settles once the result is on disk, or with `false` if its play was finished or removed first. */
  readonly write: (result: Result) => Promise<boolean>;
  /** Where the result's player now stands. It is read outside the boards' lock, which the next results need. */
  readonly rankOf: (result: Placed) => Promise<number | null>;
}

const HIDDEN = sql<number>`(select hidden from players where players.id = plays.player_id)`;

async function commit(
  transaction: Queries,
  results: readonly Result[],
): Promise<(result: Result) => boolean> {
  // Whoever removes the open play is the one who finishes it.
  const closed = await transaction
    .deleteFrom('plays')
    .where(
      'id',
      'in',
      results.map(({ id }) => id),
    )
    .returning(['id', HIDDEN.as('hidden')])
    .execute();
  const open = new Set(closed.map(({ id }) => id));
  const firsts = results.filter(({ id }) => open.delete(id));
  if (firsts.length === 0) return () => false;

  await transaction.insertInto('results').values(firsts).execute();
  const hidden = new Set(closed.filter((play) => play.hidden).map(({ id }) => id));
  await enter(
    transaction,
    firsts.filter(({ id }) => !hidden.has(id)),
  );
  return (result) => firsts.includes(result);
}

export function createFinishLine(database: Database): FinishLine {
  return {
    findPlay: batched(async (ids: string[]) => {
      const plays = await database.queries
        .selectFrom('plays')
        .innerJoin('players', 'players.id', 'player_id')
        .selectAll('plays')
        .select('key_hash')
        .where('plays.id', 'in', ids)
        .execute();
      return (id) => plays.find((play) => play.id === id);
    }),
    write: batched((results: Result[]) =>
      database.changeBoards((transaction) => commit(transaction, results)),
    ),
    rankOf: batched((results: Placed[]) => readRanks(database.queries, results)),
  };
}
