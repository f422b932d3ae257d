import { sql, type Kysely } from 'kysely';

const PLAYER = 'player_id text not null references players on delete cascade';

const STATEMENTS = [
  `create table history (${PLAYER}, place integer not null, name text not null, bytes_so_far integer not null,
    entry text not null, primary key (player_id, place))`,
  'create unique index history_by_name on history (player_id, name)',
  `create table first_tries (${PLAYER}, date text not null, game text not null, language text not null, score integer,
    ended_at bigint not null, name text not null, primary key (player_id, date, game, language))`,
  'create index first_tries_by_date on first_tries (date)',
  `create table clubs (id text not null primary key, name text not null, language text not null, link text not null unique,
    created_at bigint not null)`,
  `create table members (club_id text not null references clubs on delete cascade, ${PLAYER}, place integer not null,
    is_removed integer not null, primary key (club_id, player_id))`,
  'create index members_by_player on members (player_id)',
];

export async function addHistoryAndClubs(database: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(database);
}
