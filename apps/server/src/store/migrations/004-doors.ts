import { Kysely, sql } from 'kysely';

const STATEMENTS = [
  // Every room so far has its door closed.
  'alter table rooms add column door_closes_at bigint',
  // A room's rows are read a page at a time.
  'drop index players_by_room',
  'create index players_by_room on players (room_id, id) where room_id is not null',
  'create index results_in_pages on results (room_id, id) where room_id is not null',
  'create index progress_in_pages on progress (room_id, player_id, seed_hash)',
];

export async function addDoors(database: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(database);
}
