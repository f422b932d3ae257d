PRAGMA foreign_keys = OFF;
BEGIN TRANSACTION;
CREATE TABLE bests (player_id text not null references players on delete cascade, game text not null, mode text not null, score integer not null,
     primary key (player_id, game, mode));
INSERT INTO "bests" VALUES('28c94e4f301665221b1775b6','wordfinder','7-untimed',9);
CREATE TABLE entries (board text not null, player_id text not null references players on delete cascade, result_id text not null, score integer not null,
     finished_at bigint not null, ends_at bigint, primary key (player_id, board));
INSERT INTO "entries" VALUES('spaceman/medium-5-untimed-streak/day/20460','28c94e4f301665221b1775b6','65660792a94081c8b012ad1c',100,1767787200000,1767830400000);
INSERT INTO "entries" VALUES('spaceman/medium-5-untimed-streak/week/20458','28c94e4f301665221b1775b6','65660792a94081c8b012ad1c',100,1767787200000,1768176000000);
INSERT INTO "entries" VALUES('spaceman/medium-5-untimed-streak','28c94e4f301665221b1775b6','65660792a94081c8b012ad1c',100,1767787200000,NULL);
INSERT INTO "entries" VALUES('room/5f349a218b78153712df5fac','655fea85a8ca3500cf5489ca','78f2ce57e194558e5b210568',0,1767787200000,NULL);
CREATE TABLE "kysely_migration" ("name" varchar(255) not null primary key, "timestamp" varchar(255) not null);
INSERT INTO "kysely_migration" VALUES('001-scoreboard','2026-12-25T06:48:29.048Z');
CREATE TABLE "kysely_migration_lock" ("id" varchar(255) not null primary key, "is_locked" integer default 0 not null);
INSERT INTO "kysely_migration_lock" VALUES('migration_lock',0);
CREATE TABLE players (id text not null primary key, key_hash text not null unique, name text not null,
     hidden integer not null, room_id text references rooms on delete cascade, created_at bigint not null);
INSERT INTO "players" VALUES('28c94e4f301665221b1775b6','pHtW2c4aFhrJgxEnrAH92AdaD-0BQHRy48sdOQYejRE','Sample',0,NULL,1767787200000);
INSERT INTO "players" VALUES('655fea85a8ca3500cf5489ca','EbfQySaVUngVfCvKt17QQghAzTZWAWETfboN4ylgFO8','Guest',0,'5f349a218b78153712df5fac',1767787200000);
CREATE TABLE plays (id text not null primary key, player_id text not null references players on delete cascade, room_id text references rooms on delete cascade, game text not null, edition text not null,
     mode text not null, options_hash text not null, seed text not null, ranked integer not null,
     dealt_at bigint not null);
INSERT INTO "plays" VALUES('fc6fbee09d9e98f52f46011e','28c94e4f301665221b1775b6',NULL,'spaceman','en-1','medium-5-untimed-streak','XClFmdtJfZzS1Rkgrb05t0GW_-F2EPWkYUoi_9YfeCo','ef6248793d8847c19fff0b51',1,1767787200000);
CREATE TABLE results (id text not null primary key, player_id text not null references players on delete cascade, room_id text references rooms on delete cascade, game text not null, mode text not null,
     ranked integer not null, score integer not null, recording text not null, missed text not null,
     finished_at bigint not null);
INSERT INTO "results" VALUES('65660792a94081c8b012ad1c','28c94e4f301665221b1775b6',NULL,'spaceman','medium-5-untimed-streak',1,100,'{"format":1,"game":"spaceman","edition":"en-1","options":{"difficulty":"medium","length":5,"seconds":null,"rounds":"streak","language":"en"},"seed":"8169dbcf9806b09d68ce3b7b","moves":[[0,{"type":"guess","letter":"a"}],[0,{"type":"guess","letter":"e"}],[0,{"type":"guess","letter":"h"}],[0,{"type":"guess","letter":"k"}],[0,{"type":"guess","letter":"s"}],[0,{"type":"next"}],[0,{"type":"guess","letter":"e"}],[0,{"type":"guess","letter":"f"}],[0,{"type":"guess","letter":"r"}],[0,{"type":"guess","letter":"y"}],[0,{"type":"next"}],[0,{"type":"guess","letter":"a"}],[0,{"type":"guess","letter":"b"}],[0,{"type":"guess","letter":"d"}],[0,{"type":"guess","letter":"f"}],[0,{"type":"guess","letter":"g"}]],"elapsed":0}','[]',1767787200000);
INSERT INTO "results" VALUES('78f2ce57e194558e5b210568','655fea85a8ca3500cf5489ca','5f349a218b78153712df5fac','spaceman','own-0g212yn1191x8v-untimed-1',1,0,'{"format":1,"game":"spaceman","edition":"en-1","options":{"difficulty":"medium","length":5,"seconds":null,"words":[{"word":"moon"}],"language":"en","rounds":1},"seed":"d0b0acc1558c099cb6702124","moves":[[0,{"type":"guess","letter":"a"}],[0,{"type":"guess","letter":"b"}],[0,{"type":"guess","letter":"c"}],[0,{"type":"guess","letter":"d"}],[0,{"type":"guess","letter":"e"}]],"elapsed":0}','["moon"]',1767787200000);
CREATE TABLE rooms (id text not null primary key, key_hash text not null, game text not null,
     options text not null, title text not null, created_at bigint not null);
INSERT INTO "rooms" VALUES('5f349a218b78153712df5fac','1emmt_iiEIUfvak0JQrBnIaZ0F-j7GGkAy1k5K0fGJY','spaceman','{"difficulty":"medium","length":5,"seconds":null,"words":[{"word":"moon"}],"language":"en","rounds":1}','Sample',1767787200000);
CREATE TABLE tallies (board text not null, score integer not null, players integer not null,
     primary key (board, score));
INSERT INTO "tallies" VALUES('spaceman/medium-5-untimed-streak/day/20460',100,1);
INSERT INTO "tallies" VALUES('spaceman/medium-5-untimed-streak/week/20458',100,1);
INSERT INTO "tallies" VALUES('spaceman/medium-5-untimed-streak',100,1);
INSERT INTO "tallies" VALUES('room/5f349a218b78153712df5fac',0,1);
CREATE INDEX players_by_room on players (room_id) where room_id is not null;
CREATE INDEX plays_by_player on plays (player_id, dealt_at);
CREATE INDEX results_by_player on results (player_id);
CREATE INDEX results_by_room on results (room_id) where room_id is not null;
CREATE INDEX entries_in_order on entries (board, score desc, finished_at);
CREATE INDEX entries_by_end on entries (ends_at) where ends_at is not null;
CREATE TRIGGER tally_insert after insert on entries begin insert into tallies values (new.board, new.score, 1)
  on conflict (board, score) do update set players = tallies.players + 1; end;
CREATE TRIGGER tally_update after update on entries begin update tallies set players = players - 1 where board = old.board and score = old.score;
  delete from tallies where board = old.board and score = old.score and players = 0; insert into tallies values (new.board, new.score, 1)
  on conflict (board, score) do update set players = tallies.players + 1; end;
CREATE TRIGGER tally_delete after delete on entries begin update tallies set players = players - 1 where board = old.board and score = old.score;
  delete from tallies where board = old.board and score = old.score and players = 0; end;
COMMIT;
