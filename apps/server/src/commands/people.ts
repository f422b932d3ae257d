// Whom an operator means. A pupil is one person, however often they have given their name, and even if they never have.
import { withoutAccents } from '../domain/names.js';
import { digestOf } from '../lib/secrets.js';
import { PAGE, readPages } from '../store/paging.js';
import { classListOf, foldName, readPupils } from '../store/pupils.js';
import { readRoom } from '../store/rooms.js';
import type { Queries, Room } from '../store/tables.js';

/** A member of the public boards, or a pupil of one room. */
export interface Person {
  readonly id: string;
  readonly name: string;
  /** Their rows in `players`. */
  readonly guests: string[];
  readonly room: Room | undefined;
}

/** A name as an operator may type it: in any case, and without its accents. */
export function fold(name: string): string {
  return withoutAccents(name.normalize('NFKC')).replace(/\s+/g, ' ').trim().toLowerCase();
}

function memberOf({ id, name }: Pick<Person, 'id' | 'name'>): Person {
  return { id, name, guests: [id], room: undefined };
}

async function pupilsOf(queries: Queries, room: Room): Promise<Person[]> {
  const idOfAbsent = (name: string): string => `${room.id}-${digestOf(foldName(name)).slice(0, 8)}`;
  const pupils = [...(await readPupils(queries, room)).values()];
  return pupils.map(({ name, guests }) => ({ id: guests[0] ?? idOfAbsent(name), name, guests, room }));
}

/** SQLite knows the case of ASCII alone, so names are compared here. */
export async function peopleNamed(queries: Queries, fits: (folded: string) => boolean): Promise<Person[]> {
  const players = await readPages(({ after }) =>
    queries
      .selectFrom('players')
      .select(['id', 'name', 'room_id'])
      .where('id', '>', after)
      .orderBy('id')
      .limit(PAGE)
      .execute(),
  );
  const named = players.filter(({ name }) => fits(fold(name)));
  const rooms = new Set(named.map(({ room_id }) => room_id));
  const people = named.filter(({ room_id }) => !room_id).map(memberOf);
  for (const room of await queries.selectFrom('rooms').selectAll().orderBy('created_at').execute()) {
    if (!rooms.has(room.id) && !classListOf(room).some((name) => fits(fold(name)))) continue;
    people.push(...(await pupilsOf(queries, room)).filter(({ name }) => fits(fold(name))));
  }
  return people;
}

/** The person with this id, or with the replay that has this id or link. */
export async function personReferredTo(queries: Queries, who: string): Promise<Person | undefined> {
  const id = /replay=(\w+)/.exec(who)?.[1] ?? who.trim();
  const owner = queries.selectFrom('results').select('player_id').where('id', '=', id);
  const player = await queries
    .selectFrom('players')
    .select(['id', 'name', 'room_id'])
    .where((eb) => eb.or([eb('id', '=', id), eb('id', 'in', owner)]))
    .executeTakeFirst();
  if (player && !player.room_id) return memberOf(player);

  const roomId = player?.room_id ?? id.split('-')[0] ?? '';
  const room = await readRoom(queries, roomId);
  const pupils = room ? await pupilsOf(queries, room) : [];
  return pupils.find((pupil) => (player ? pupil.guests.includes(player.id) : pupil.id === id));
}
