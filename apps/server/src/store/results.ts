import { sql } from 'kysely';
import { batched } from './batch.js';
import { enter, readRanks, type Placed } from './boards.js';
import type { Database } from './database.js';
import type { Player, Queries, Result } from './tables.js';

/** A player who is sending a result, with how many bytes their results take already. */
export type Sender = Pick<Player, 'id' | 'pupil_id'> & { readonly stored: number };

/** The steps of every public result. Results that arrive together share their queries and their commit. */
export interface ResultStore {
  readonly findSender: (keyHash: string) => Promise<Sender | undefined>;
  /** Settles once the result is on disk, or with `false` if its id is taken or its player has gone. */
  readonly write: (result: Result) => Promise<boolean>;
  /** Where the result's player now stands. It is read outside the boards' lock, which the next results need. */
  readonly rankOf: (result: Placed) => Promise<number | null>;
}

/** The bytes of a player's results. An index holds them, so no result is read. */
const STORED = sql<number>`(select coalesce(sum(bytes), 0) from results where results.player_id = players.id)`;

function idsOf(rows: readonly { readonly id: string }[]): string[] {
  return rows.map(({ id }) => id);
}

/** Players are removed under the same lock, so those that are here now stay until the commit. */
async function keep(transaction: Queries, results: readonly Result[]): Promise<Result[]> {
  const playerIds = results.map(({ player_id }) => player_id);
  const players = await transaction
    .selectFrom('players')
    .select(['id', 'hidden'])
    .where('id', 'in', playerIds)
    .execute();
  const owners = new Set(idsOf(players));
  const owned = results.filter(({ player_id }) => owners.has(player_id));
  if (owned.length === 0) return [];

  const inserted = await transaction
    .insertInto('results')
    .values(owned)
    .onConflict((conflict) => conflict.column('id').doNothing())
    .returning('id')
    .execute();
  const kept = owned.filter(({ id }) => inserted.some((row) => row.id === id));
  const hidden = new Set(idsOf(players.filter((player) => player.hidden)));
  await enter(
    transaction,
    kept.filter(({ player_id }) => !hidden.has(player_id)),
  );
  return kept;
}

export function createResultStore({ queries, transact }: Database): ResultStore {
  return {
    findSender: batched(async (keyHashes: string[]) => {
      const senders = await queries
        .selectFrom('players')
        .select(['id', 'pupil_id', 'key_hash', STORED.as('stored')])
        .where('key_hash', 'in', keyHashes)
        .execute();
      return (keyHash) => senders.find(({ key_hash }) => key_hash === keyHash);
    }),
    write: batched(async (results: Result[]) => {
      const firsts = results.filter((result) => result === results.find(({ id }) => id === result.id));
      const kept = await transact((transaction) => keep(transaction, firsts));
      return (result) => kept.includes(result);
    }),
    rankOf: batched((results: Placed[]) => readRanks(queries, results)),
  };
}

export function readResult(
  queries: Queries,
  id: string,
): Promise<(Placed & Pick<Result, 'score'>) | undefined> {
  return queries
    .selectFrom('results')
    .select(['player_id', 'game', 'mode', 'score'])
    .where('id', '=', id)
    .executeTakeFirst();
}

/** A result's recording, with all that decides who may watch it. */
type Replay = Pick<Result, 'recording' | 'ranked'> & Pick<Player, 'name' | 'hidden' | 'key_hash'>;

export function readReplay(queries: Queries, id: string): Promise<Replay | undefined> {
  return queries
    .selectFrom('results')
    .innerJoin('players', 'players.id', 'results.player_id')
    .select(['name', 'recording', 'ranked', 'hidden', 'key_hash'])
    .where('results.id', '=', id)
    .executeTakeFirst();
}
