import { sql } from 'kysely';
import { batched } from './batch.js';
import { enter, readRanks } from './boards.js';
import type { Database } from './database.js';
import type { Queries, Result, Tables } from './tables.js';

/** `null` if the play was no longer open: it was finished or removed first. */
type Receipt = { rank: number | null } | null;

/** The two steps of every result. Results that arrive together share their queries and their commit. */
export interface FinishLine {
  /** An open play, with its player's key. */
  readonly findPlay: (id: string) => Promise<(Tables['plays'] & { key_hash: string }) | undefined>;
  /** Settles once the result is on disk. */
  readonly write: (result: Result) => Promise<Receipt>;
}

const HIDDEN = sql<number>`(select hidden from players where players.id = plays.player_id)`;

async function commit(
  transaction: Queries,
  results: readonly Result[],
): Promise<(result: Result) => Receipt> {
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
  if (firsts.length === 0) return () => null;

  await transaction.insertInto('results').values(firsts).execute();
  const hidden = new Set(closed.filter((play) => play.hidden).map(({ id }) => id));
  await enter(
    transaction,
    firsts.filter(({ id }) => !hidden.has(id)),
  );
  const rankOf = await readRanks(transaction, firsts);
  return (result) => (firsts.includes(result) ? { rank: rankOf(result) } : null);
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
  };
}
