BEGIN TRANSACTION;
CREATE TABLE bests (player_id text not null references players on delete cascade, game text not null, mode text not null, score integer not null,
     primary key (player_id, game, mode));
CREATE TABLE entries (board text not null, player_id text not null references players on delete cascade, result_id text not null, score integer not null,
     finished_at bigint not null, ends_at bigint, primary key (player_id, board));
INSERT INTO "entries" VALUES('room/08ade1d7a3272bd544578fd8','f0ee741f282c1c99fcda8c8c','372de360cf759a925a6b764a',90,1798355689867,NULL);
CREATE TABLE facts (name text not null primary key, value text not null);
INSERT INTO "facts" VALUES('secret','sample');
CREATE TABLE "kysely_migration" ("name" varchar(255) not null primary key, "timestamp" varchar(255) not null);
INSERT INTO "kysely_migration" VALUES('001-scoreboard','2026-12-27T07:14:49.763Z');
INSERT INTO "kysely_migration" VALUES('002-editions-and-quotas','2026-12-27T07:14:49.765Z');
INSERT INTO "kysely_migration" VALUES('003-classes','2026-12-27T07:14:49.766Z');
CREATE TABLE "kysely_migration_lock" ("id" varchar(255) not null primary key, "is_locked" integer default 0 not null);
INSERT INTO "kysely_migration_lock" VALUES('migration_lock',0);
CREATE TABLE players (id text not null primary key, key_hash text not null unique, name text not null,
     hidden integer not null, room_id text references rooms on delete cascade, created_at bigint not null);
INSERT INTO "players" VALUES('f0ee741f282c1c99fcda8c8c','XtO6eFhMAhJkRDeROMXtyCRC-PMbTiDT186yb2x8Ino','First',0,'08ade1d7a3272bd544578fd8',1798355689853);
INSERT INTO "players" VALUES('5146c832b3309ce64ffa245c','Yu1cAVWG-bgZTqAZKa5Efh4JlwTTLKeL1isqGgTOpxM','Second',0,'08ade1d7a3272bd544578fd8',1798355689881);
CREATE TABLE plays (id text not null primary key, player_id text not null references players on delete cascade, room_id text references rooms on delete cascade, game text not null, edition text not null,
     mode text not null, options_hash text not null, seed text not null, ranked integer not null,
     dealt_at bigint not null);
CREATE TABLE progress (player_id text not null references players on delete cascade, seed_hash text not null,
     room_id text not null references rooms on delete cascade, moves integer not null, words integer not null,
     marks text not null, heard_at bigint not null, bytes integer not null, primary key (player_id, seed_hash));
INSERT INTO "progress" VALUES('5146c832b3309ce64ffa245c','BDpxh3TFcr2KJa2-sb_NXAJWrhHOz5-cP5JdDlK-r4k','08ade1d7a3272bd544578fd8',5,1,'FcoxDoAgDEDRu/y5g3OvQhhUGiVBTCjGgXB345vfoGTvltBQn1JkcLQ1GcqV3S0hnLl2RxfhbXc3NLAibAg7wl+MOOP8AA==',1798355689890,1096);
CREATE TABLE results (id text not null primary key, player_id text not null references players on delete cascade, room_id text references rooms on delete cascade, game text not null, mode text not null,
     ranked integer not null, score integer not null, recording text not null, missed text not null,
     finished_at bigint not null, bytes integer not null default 0, marks text, seed_hash text);
INSERT INTO "results" VALUES('372de360cf759a925a6b764a','f0ee741f282c1c99fcda8c8c','08ade1d7a3272bd544578fd8','spaceman','own-06f5qtt06cc358-untimed-2-spell',1,90,'z1:jY/BCsJADET/Zc4RWr3tr7g9hDaVxW52aSIopf8uW48elNzevIHJhrmsmR2hJ9w4CwKs8iiZFQSZkqeiCBA99SCYyISAOa3mLV+4WiNda1dDuHZ03EC4J50awRbhryoRIcKqLEsERbg8/UD5oRKxg36Kpei3qEf8R92c1yYOBB7bW5+5PZ3pMuxv','["moon"]',1798355689867,1299,'bcsxCsAgDAXQu/w5Q+dcRRwEQyu1CUSLFPHuHbv07W+iltYlg8PE7ikLGCrJ6wPCUbQ38EYYbl3AAdetAsJlpoiLvnSqDf0/rSdHXHG9','p5N7ZLjKpY8Dchu2us9ceMsjX-vg5wsbhM2ZVBRhoI4');
CREATE TABLE rooms (id text not null primary key, key_hash text not null, game text not null,
     options text not null, title text not null, created_at bigint not null, edition text not null default 'en-1', code text, shows_ranking integer not null default 1, class_list text not null default '[]');
INSERT INTO "rooms" VALUES('08ade1d7a3272bd544578fd8','1emmt_iiEIUfvak0JQrBnIaZ0F-j7GGkAy1k5K0fGJY','spaceman','{"task":"spell","difficulty":"medium","length":5,"seconds":null,"words":[{"word":"moon"},{"word":"star"}],"language":"en","rounds":2}','Sample',1798355689823,'en-1','SMPX34',0,'["First","Second","Third"]');
CREATE TABLE tallies (board text not null, score integer not null, players integer not null,
     primary key (board, score));
INSERT INTO "tallies" VALUES('room/08ade1d7a3272bd544578fd8',90,1);
CREATE INDEX players_by_room on players (room_id) where room_id is not null;
CREATE INDEX plays_by_player on plays (player_id, dealt_at);
CREATE INDEX entries_in_order on entries (board, score desc, finished_at);
CREATE INDEX entries_by_end on entries (ends_at) where ends_at is not null;
CREATE TRIGGER tally_insert after insert on entries begin insert into tallies values (new.board, new.score, 1)
  on conflict (board, score) do update set players = tallies.players + 1; end;
CREATE TRIGGER tally_update after update on entries begin update tallies set players = players - 1 where board = old.board and score = old.score;
  delete from tallies where board = old.board and score = old.score and players = 0; insert into tallies values (new.board, new.score, 1)
  on conflict (board, score) do update set players = tallies.players + 1; end;
CREATE TRIGGER tally_delete after delete on entries begin update tallies set players = players - 1 where board = old.board and score = old.score;
  delete from tallies where board = old.board and score = old.score and players = 0; end;
CREATE INDEX results_by_player on results (player_id, bytes);
CREATE INDEX results_by_room on results (room_id, bytes) where room_id is not null;
CREATE UNIQUE INDEX rooms_by_code on rooms (code) where code is not null;
CREATE INDEX progress_by_room on progress (room_id, bytes);
COMMIT;
