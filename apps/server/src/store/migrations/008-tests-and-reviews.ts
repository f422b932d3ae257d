import { sql, type Kysely } from 'kysely';

const STATEMENTS = [
  'alter table pupils add column is_early_reader integer not null default 0',
  'alter table games add column sitting text',
  'drop index games_to_count',
  'create index games_to_count on games (room_id, pupil_id, score, played_at, words, bytes, sitting, id)',
  `create table reviews (id text not null primary key, pupil_id text not null references pupils on delete cascade,
    sent_by text not null, language text not null, played_at bigint not null, bytes integer not null,
    marks text not null, recording text not null)`,
  'create index reviews_by_pupil on reviews (pupil_id, played_at, bytes)',
];

export async function addTestsAndReviews(database: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(database);
}
