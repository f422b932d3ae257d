import { randomBytes } from 'node:crypto';
import { Kysely, sql } from 'kysely';
import type { Kind } from './001-scoreboard.js';

const STATEMENTS = [
  // Every room so far is of its game's first edition.
  `alter table rooms add column edition text not null default 'en-1'`,
  `update rooms set edition = '1' where game = 'patternlight'`,
  // Results from before there were quotas count for nothing, so none has to be rewritten.
  'alter table results add column bytes integer not null default 0',
  'drop index results_by_player',
  'drop index results_by_room',
  'create index results_by_player on results (player_id, bytes)',
  'create index results_by_room on results (room_id, bytes) where room_id is not null',
  'create table facts (name text not null primary key, value text not null)',
];

export async function addEditionsAndQuotas(database: Kysely<unknown>, kind: Kind): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(database);
  if (kind === 'postgres') await sql`drop function keep_results`.execute(database);
  await sql`insert into facts values ('secret', ${randomBytes(32).toString('base64url')})`.execute(database);
}
