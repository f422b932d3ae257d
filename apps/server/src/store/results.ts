import { sql } from 'kysely';
import { batched } from './batch.js';
import { enter, entriesOf, readRanks, type Placed } from './boards.js';
import type { Database } from './database.js';
import type { Queries, Result, Tables } from './tables.js';

/** The steps of every result. Results that arrive together share their queries and their commit. */
export interface ResultStore {
  /** An open play, with its player's key. */
  readonly findPlay: (id: string) => Promise<(Tables['plays'] & { key_hash: string }) | undefined>;
  /** Settles once the result is on disk, or with `false` if its play was finished or removed first. */
  readonly write: (result: Result) => Promise<boolean>;
  /** Where the result's player now stands. It is read outside the boards' lock, which the next results need. */
  readonly rankOf: (result: Placed) => Promise<number | null>;
}

const HIDDEN = sql<number>`(select hidden from players where players.id = plays.player_id)`;

/** Whoever removes an open play is the one who finishes it. Gives the ids of the results that were kept. */
async function keepInSteps(transaction: Queries, results: readonly Result[]): Promise<{ id: string }[]> {
  const ids = results.map(({ id }) => id);
  const closed = await transaction
    .deleteFrom('plays')
    .where('id', 'in', ids)
    .returning(['id', HIDDEN.as('hidden')])
    .execute();
  const hiddenById = new Map(closed.map(({ id, hidden }) => [id, hidden]));
  const kept = results.filter(({ id }) => hiddenById.has(id));
  if (kept.length > 0) await transaction.insertInto('results').values(kept).execute();
  await enter(
    transaction,
    kept.filter(({ id }) => !hiddenById.get(id)),
  );
  return closed;
}

/** PostgreSQL has those steps as a function, so that a batch takes one round trip and not five. */
async function keep(
  { kind, queries, changeBoards }: Database,
  results: readonly Result[],
): Promise<{ id: string }[]> {
  if (kind === 'sqlite') return changeBoards((transaction) => keepInSteps(transaction, results));
  const [sent, offered] = [results, results.flatMap(entriesOf)].map((rows) => JSON.stringify(rows));
  const ids = results.map(({ id }) => id);
  return (await sql<{ id: string }>`select keep_results(${ids}, ${sent}, ${offered}) as id`.execute(queries))
    .rows;
}

export function createResultStore(database: Database): ResultStore {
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
    write: batched(async (results: Result[]) => {
      const firsts = results.filter((result) => result === results.find(({ id }) => id === result.id));
      const kept = await keep(database, firsts);
      return (result) => firsts.includes(result) && kept.some(({ id }) => id === result.id);
    }),
    rankOf: batched((results: Placed[]) => readRanks(database.queries, results)),
  };
}
