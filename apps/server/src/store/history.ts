import type { HistoryRow, Queries } from './tables.js';

export function readHistoryRow(
  queries: Queries,
  player: string,
  name: string,
): Promise<HistoryRow | undefined> {
  return queries
    .selectFrom('history')
    .selectAll()
    .where('player_id', '=', player)
    .where('name', '=', name)
    .executeTakeFirst();
}

/** Where a player's history ends. */
export async function readHistoryEnd(
  queries: Queries,
  player: string,
): Promise<Pick<HistoryRow, 'place' | 'bytes_so_far'>> {
  const last = await queries
    .selectFrom('history')
    .select(['place', 'bytes_so_far'])
    .where('player_id', '=', player)
    .orderBy('place', 'desc')
    .limit(1)
    .executeTakeFirst();
  return last ?? { place: 0, bytes_so_far: 0 };
}

export async function readKnownNames(
  queries: Queries,
  player: string,
  names: readonly string[],
): Promise<Set<string>> {
  const rows = await queries
    .selectFrom('history')
    .select('name')
    .where('player_id', '=', player)
    .where('name', 'in', names)
    .execute();
  return new Set(rows.map(({ name }) => name));
}

export async function insertHistory(queries: Queries, rows: readonly HistoryRow[]): Promise<void> {
  if (rows.length > 0) await queries.insertInto('history').values(rows).execute();
}

/** The entries after one, up to a count and a size. */
export function readHistoryAfter(
  queries: Queries,
  player: string,
  after: Pick<HistoryRow, 'place' | 'bytes_so_far'>,
  most: { readonly entries: number; readonly bytes: number },
): Promise<HistoryRow[]> {
  return queries
    .selectFrom('history')
    .selectAll()
    .where('player_id', '=', player)
    .where('place', '>', after.place)
    .where('place', '<=', after.place + most.entries)
    .where('bytes_so_far', '<=', after.bytes_so_far + most.bytes)
    .orderBy('place')
    .execute();
}
