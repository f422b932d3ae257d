import { Kysely, sql } from 'kysely';

const STATEMENTS = [
  'alter table rooms add column code text',
  // Every room so far shows its ranking.
  'alter table rooms add column shows_ranking integer not null default 1',
  `alter table rooms add column class_list text not null default '[]'`,
  'create unique index rooms_by_code on rooms (code) where code is not null',
  // Earlier results are marked from their recordings by migration 5.
  'alter table results add column marks text',
  'alter table results add column seed_hash text',
  `create table progress (player_id text not null references players on delete cascade, seed_hash text not null,
     room_id text not null references rooms on delete cascade, moves integer not null, words integer not null,
     marks text not null, heard_at bigint not null, bytes integer not null, primary key (player_id, seed_hash))`,
  'create index progress_by_room on progress (room_id, bytes)',
];

export async function addClasses(database: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(database);
}
