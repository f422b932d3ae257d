import { sql, type RawBuilder } from 'kysely';
import { batched } from './batch.js';
import { enter, readRanks, type Placed } from './boards.js';
import type { Database } from './database.js';
import type { Player, Queries, Result } from './tables.js';

/** A player who is sending a result, with how many bytes their results take already. */
export type Sender = Pick<Player, 'id' | 'room_id'> & { readonly stored: number };

/** The steps of every result. Results that arrive together share their queries and their commit. */
export interface ResultStore {
  readonly findSender: (keyHash: string) => Promise<Sender | undefined>;
  /** Settles once the result is on disk, or with `false` if its id is taken or its player or room has gone. */
  readonly write: (result: Result) => Promise<boolean>;
  /** Where the result's player now stands. It is read outside the boards' lock, which the next results need. */
  readonly rankOf: (result: Placed) => Promise<number | null>;
}

/** The bytes of a player's or a room's results. An index holds them, so no result is read. */
function storedBy(
  column: 'player_id' | 'room_id',
  owner: RawBuilder<unknown> | string,
  table: 'results' | 'progress' = 'results',
): RawBuilder<number> {
  return sql<number>`(select coalesce(sum(bytes), 0) from ${sql.table(table)}
    where ${sql.ref(`${table}.${column}`)} = ${owner})`;
}

function idsOf(rows: readonly { readonly id: string }[]): string[] {
  return rows.map(({ id }) => id);
}

/** Players and rooms are removed under the same lock, so those that are here now stay until the commit. */
async function keep(transaction: Queries, results: readonly Result[]): Promise<Result[]> {
  const playerIds = results.map(({ player_id }) => player_id);
  const roomIds = results.flatMap(({ room_id }) => room_id ?? []);
  const players = await transaction
    .selectFrom('players')
    .select(['id', 'hidden'])
    .where('id', 'in', playerIds)
    .execute();
  const rooms =
    roomIds.length > 0
      ? await transaction.selectFrom('rooms').select('id').where('id', 'in', roomIds).execute()
      : [];
  const owners = new Set([null, ...idsOf(players), ...idsOf(rooms)]);
  const owned = results.filter(({ player_id, room_id }) => owners.has(player_id) && owners.has(room_id));
  if (owned.length === 0) return [];

  const inserted = await transaction
    .insertInto('results')
    .values(owned)
    .onConflict((conflict) => conflict.column('id').doNothing())
    .returning('id')
    .execute();
  for (const { player_id, seed_hash } of owned.filter(({ room_id }) => room_id)) {
    await transaction
      .deleteFrom('progress')
      .where('player_id', '=', player_id)
      .where('seed_hash', '=', seed_hash)
      .execute();
  }
  const kept = owned.filter(({ id }) => inserted.some((row) => row.id === id));
  const hidden = new Set(idsOf(players.filter((player) => player.hidden)));
  await enter(
    transaction,
    kept.filter(({ player_id }) => !hidden.has(player_id)),
  );
  return kept;
}

export function createResultStore({ queries, changeBoards }: Database): ResultStore {
  return {
    findSender: batched(async (keyHashes: string[]) => {
      const senders = await queries
        .selectFrom('players')
        .select(['id', 'room_id', 'key_hash', storedBy('player_id', sql.ref('players.id')).as('stored')])
        .where('key_hash', 'in', keyHashes)
        .execute();
      return (keyHash) => senders.find(({ key_hash }) => key_hash === keyHash);
    }),
    write: batched(async (results: Result[]) => {
      const firsts = results.filter((result) => result === results.find(({ id }) => id === result.id));
      const kept = await changeBoards((transaction) => keep(transaction, firsts));
      return (result) => kept.includes(result);
    }),
    rankOf: batched((results: Placed[]) => readRanks(queries, results)),
  };
}

/** The bytes of a room's finished games, or of its unfinished ones. */
export async function readRoomBytes(
  queries: Queries,
  room: string,
  table: 'results' | 'progress',
): Promise<number> {
  return (await queries.selectNoFrom(storedBy('room_id', room, table).as('bytes')).executeTakeFirstOrThrow())
    .bytes;
}

export function readResult(
  queries: Queries,
  id: string,
): Promise<(Placed & Pick<Result, 'score'>) | undefined> {
  return queries
    .selectFrom('results')
    .select(['player_id', 'room_id', 'game', 'mode', 'score'])
    .where('id', '=', id)
    .executeTakeFirst();
}

/** A result's recording, with all that decides who may watch it. */
interface Replay extends Pick<Result, 'recording' | 'ranked'>, Pick<Player, 'name' | 'hidden'> {
  readonly options: string | null;
  readonly playerKey: string;
  readonly ownerKey: string | null;
}

export function readReplay(queries: Queries, id: string): Promise<Replay | undefined> {
  return queries
    .selectFrom('results')
    .innerJoin('players', 'players.id', 'results.player_id')
    .leftJoin('rooms', 'rooms.id', 'results.room_id')
    .select(['name', 'recording', 'ranked', 'hidden', 'rooms.options'])
    .select(['players.key_hash as playerKey', 'rooms.key_hash as ownerKey'])
    .where('results.id', '=', id)
    .executeTakeFirst();
}
