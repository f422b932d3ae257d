import { Kysely, sql } from 'kysely';

export type Kind = 'sqlite' | 'postgres';

export const LOCK_BOARDS = 'pg_advisory_xact_lock(1869767273)';

const ROOM = 'room_id text references rooms on delete cascade';
const PLAYER = 'player_id text not null references players on delete cascade';

const TABLES = [
  `create table rooms (id text not null primary key, key_hash text not null, game text not null,
     options text not null, title text not null, created_at bigint not null)`,
  `create table players (id text not null primary key, key_hash text not null unique, name text not null,
     hidden integer not null, ${ROOM}, created_at bigint not null)`,
  `create table plays (id text not null primary key, ${PLAYER}, ${ROOM}, game text not null, edition text not null,
     mode text not null, options_hash text not null, seed text not null, ranked integer not null,
     dealt_at bigint not null)`,
  `create table results (id text not null primary key, ${PLAYER}, ${ROOM}, game text not null, mode text not null,
     ranked integer not null, score integer not null, recording text not null, missed text not null,
     finished_at bigint not null)`,
  `create table entries (board text not null, ${PLAYER}, result_id text not null, score integer not null,
     finished_at bigint not null, ends_at bigint, primary key (player_id, board))`,
  `create table tallies (board text not null, score integer not null, players integer not null,
     primary key (board, score))`,
  `create table bests (${PLAYER}, game text not null, mode text not null, score integer not null,
     primary key (player_id, game, mode))`,
  'create index players_by_room on players (room_id) where room_id is not null',
  'create index plays_by_player on plays (player_id, dealt_at)',
  'create index results_by_player on results (player_id)',
  'create index results_by_room on results (room_id) where room_id is not null',
  'create index entries_in_order on entries (board, score desc, finished_at)',
  'create index entries_by_end on entries (ends_at) where ends_at is not null',
];

const COUNT_IN = `insert into tallies values (new.board, new.score, 1)
  on conflict (board, score) do update set players = tallies.players + 1;`;
const COUNT_OUT = `update tallies set players = players - 1 where board = old.board and score = old.score;
  delete from tallies where board = old.board and score = old.score and players = 0;`;

const ROUTINES = {
  sqlite: [
    `create trigger tally_insert after insert on entries begin ${COUNT_IN} end`,
    `create trigger tally_update after update on entries begin ${COUNT_OUT} ${COUNT_IN} end`,
    `create trigger tally_delete after delete on entries begin ${COUNT_OUT} end`,
  ],
  postgres: [
    // New entries come many to a statement, so they are counted together.
    `create function tally_insert() returns trigger language plpgsql as $$ begin
       insert into tallies select board, score, count(*) from added group by board, score
         on conflict (board, score) do update set players = tallies.players + excluded.players;
       return null;
     end $$`,
    `create function tally_change() returns trigger language plpgsql as $$ begin
       ${COUNT_OUT}
       if tg_op = 'UPDATE' then ${COUNT_IN} end if;
       return null;
     end $$`,
    `create trigger tally_insert after insert on entries referencing new table as added
       for each statement execute function tally_insert()`,
    'create trigger tally_change after update or delete on entries for each row execute function tally_change()',
    `create function keep_results(ids text[], sent json, offered json) returns setof text language plpgsql as $$ begin
       perform ${LOCK_BOARDS};
       return query with closed as (
         delete from plays where id = any (ids)
         returning id, (select hidden from players where players.id = plays.player_id) as hidden
       ), kept as (
         insert into results
         select result.* from json_populate_recordset(null::results, sent) as result join closed using (id)
       ), entered as (
         insert into entries
         select distinct on (player_id, board) entry.* from json_populate_recordset(null::entries, offered) as entry
         join closed on id = result_id and hidden = 0
         order by player_id, board, score desc, finished_at
         on conflict (player_id, board) do update
         set score = excluded.score, result_id = excluded.result_id, finished_at = excluded.finished_at
         where excluded.score > entries.score
       ) select id from closed;
     end $$`,
  ],
};

export async function createScoreboard(database: Kysely<unknown>, kind: Kind): Promise<void> {
  for (const statement of [...TABLES, ...ROUTINES[kind]]) await sql.raw(statement).execute(database);
}
