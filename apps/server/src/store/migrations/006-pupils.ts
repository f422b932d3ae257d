// Each room gets a class of its own, with the room's id, key and code. Its names become that class's pupils, and its
// results and unfinished games move to one table, where each belongs to a pupil.
import { sql, type Kysely } from 'kysely';
import { foldName } from '../../lib/fold-name.js';
import { newCard, newId } from '../../lib/secrets.js';

const CLASS = 'class_id text not null references classes on delete cascade';
const MOST_LISTED = 500;

const NEW_TABLES = [
  `create table classes (id text not null primary key, key_hash text not null, next_key_hash text, assistant_key_hash text,
    title text not null, code text unique, door_closes_at bigint, is_link_closed integer not null, groups text not null,
    created_at bigint not null, renewed_at bigint not null)`,
  `create table pupils (id text not null primary key, ${CLASS}, name text not null, former_name_hash text, place integer not null,
    groups text not null, grouped_at bigint not null, card text unique, is_newcomer integer not null, hidden integer not null, signed_in_at bigint,
    created_at bigint not null)`,
  `create table games (id text not null primary key, ${CLASS}, room_id text not null references rooms on delete cascade,
    pupil_id text not null references pupils on delete cascade, sent_by text not null, seed_hash text not null, score integer,
    mode text not null, words integer not null, version integer not null, began_at bigint not null, played_at bigint not null,
    bytes integer not null, missed text not null, marks text, recording text)`,
  `insert into classes select id, key_hash, null, null, title, code, door_closes_at, 0, '[]', created_at, created_at from rooms`,
  'alter table rooms add column class_id text references classes on delete cascade',
  `alter table rooms add column corrections text not null default '[]'`,
  `alter table rooms add column groups text not null default '[]'`,
  'alter table rooms add column opens_at bigint not null default 0',
  'alter table rooms add column closes_at bigint',
  'update rooms set class_id = id, opens_at = created_at, code = null',
  'alter table players add column pupil_id text references pupils on delete cascade',
  'alter table players add column has_card integer not null default 0',
  'alter table players add column joined_room text',
  'alter table players add column member_id text',
  'create index players_by_pupil on players (pupil_id) where pupil_id is not null',
  'create index players_by_member on players (member_id) where member_id is not null',
];

/** The pupil of a row's player, who is a guest or else a member of the public boards. */
function pupilOf(table: string): string {
  return `coalesce((select pupil_id from players where id = ${table}.player_id),
    (select pupil_id from players where member_id = ${table}.player_id and joined_room = ${table}.room_id))`;
}

const MOVES = [
  `insert into games select id, room_id, room_id, ${pupilOf('results')}, player_id, coalesce(seed_hash, id), score, mode, 0, 0,
    finished_at, finished_at, bytes, missed, marks, recording from results where room_id is not null`,
  `insert into games select player_id || '-' || seed_hash, room_id, room_id, ${pupilOf('progress')}, player_id,
    seed_hash, null, '', words, 0, heard_at, heard_at, bytes, '[]', marks, null from progress`,
  `delete from entries where board like 'room/%'`,
  'delete from results where room_id is not null',
  'drop table progress',
  ...['results_by_room', 'results_in_pages', 'players_by_room'].map((index) => `drop index ${index}`),
  ...['room_id', 'missed', 'marks', 'seed_hash'].map((column) => `alter table results drop column ${column}`),
  ...['key_hash', 'class_list', 'door_closes_at'].map((column) => `alter table rooms drop column ${column}`),
  'alter table players drop column room_id',
  'create index players_by_joined_room on players (joined_room, created_at) where joined_room is not null',
  'create index pupils_by_class on pupils (class_id, id)',
  'create index rooms_by_class on rooms (class_id, opens_at, closes_at)',
  'create index games_by_class on games (class_id, played_at, id)',
  'create index games_by_room on games (room_id, played_at, id)',
  'create index games_by_pupil on games (pupil_id, played_at, id, bytes)',
  'create index games_by_sender on games (sent_by, seed_hash)',
  'create index games_to_count on games (room_id, pupil_id, score, played_at, words, bytes)',
];

interface OldRoom {
  readonly id: string;
  readonly class_list: string;
  readonly created_at: number;
}

interface OldPlayer {
  readonly id: string;
  readonly name: string;
  readonly hidden: number;
  readonly room_id: string | null;
  readonly created_at: number;
}

/** The class list first, and then the other names as they came. Those who gave one name were one pupil, and stay so. */
async function namesOf(
  database: Kysely<unknown>,
  room: OldRoom,
): Promise<{ name: string; players: OldPlayer[] }[]> {
  const { rows } =
    await sql<OldPlayer>`select id, name, hidden, room_id, created_at from players where id in (
    select id from players where room_id = ${room.id}
    union select player_id from results where room_id = ${room.id}
    union select player_id from progress where room_id = ${room.id}) order by created_at, id`.execute(
      database,
    );
  const listed = JSON.parse(room.class_list) as string[];
  const names = new Map(listed.map((name) => [foldName(name), { name, players: [] as OldPlayer[] }]));
  for (const player of rows) {
    const namesakes = names.get(foldName(player.name)) ?? { name: player.name, players: [] };
    namesakes.players.push(player);
    names.set(foldName(player.name), namesakes);
  }
  return [...names.values()];
}

async function makePupils(database: Kysely<unknown>, room: OldRoom): Promise<void> {
  // Beside a class list, any other name is a newcomer's.
  const listed = (JSON.parse(room.class_list) as string[]).length || MOST_LISTED;
  for (const [place, { name, players }] of (await namesOf(database, room)).entries()) {
    const id = players.find(({ room_id }) => room_id)?.id ?? newId();
    const isNewcomer = place >= listed;
    await sql`insert into pupils values (${id}, ${room.id}, ${name}, null, ${place}, '[]', 0, ${isNewcomer ? null : newCard()},
      ${Number(isNewcomer)}, ${Number(players.some(({ hidden }) => hidden))}, ${players.at(-1)?.created_at ?? null},
      ${room.created_at})`.execute(database);
    for (const player of players) {
      const signIn = player.room_id
        ? sql`update players set pupil_id = ${id}, joined_room = room_id, name = '', hidden = 0 where id = ${player.id}`
        : sql`insert into players (id, key_hash, name, hidden, created_at, pupil_id, joined_room, member_id)
            values (${newId()}, ${newId()}, '', 0, ${player.created_at}, ${id}, ${room.id}, ${player.id})`;
      await signIn.execute(database);
    }
  }
}

export async function addPupils(database: Kysely<unknown>): Promise<void> {
  for (const statement of NEW_TABLES) await sql.raw(statement).execute(database);
  const { rows } = await sql<OldRoom>`select id, class_list, created_at from rooms`.execute(database);
  for (const room of rows) await makePupils(database, room);
  for (const statement of MOVES) await sql.raw(statement).execute(database);
}
