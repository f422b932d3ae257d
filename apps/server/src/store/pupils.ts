// A guest is one typing of a name on one device. A pupil is all the guests of a room who have that name.
import { forEachInSlices } from '../lib/time-slices.js';
import { roomBoard } from './boards.js';
import { PAGE, readPages } from './paging.js';
import { readRoom, updateRoom } from './rooms.js';
import type { Queries, Room } from './tables.js';

export interface Pupil {
  /** As the class list has it, or else as it was first typed. */
  readonly name: string;
  readonly guests: string[];
}

export interface Standing {
  readonly rank: number;
  readonly name: string;
  readonly score: number;
}

/** Names that fold alike are one pupil's. Accents count, since they alone tell some names apart. */
export function foldName(name: string): string {
  // Upper case first makes ß and ss alike. Turkish İ leaves a dot behind.
  return name.normalize('NFKC').toUpperCase().toLowerCase().replaceAll('i\u0307', 'i').replace(/[‘’]/g, "'");
}

export function classListOf({ class_list }: Pick<Room, 'class_list'>): string[] {
  return JSON.parse(class_list) as string[];
}

/** In the order that they came. */
export async function readGuests(queries: Queries, room: string): Promise<{ id: string; name: string }[]> {
  const guests = await readPages(({ after }) =>
    queries
      .selectFrom('players')
      .select(['id', 'name', 'created_at'])
      .where('room_id', '=', room)
      .where('id', '>', after)
      .orderBy('id')
      .limit(PAGE)
      .execute(),
  );
  return guests.sort((a, b) => a.created_at - b.created_at);
}

/** By their folded names: the class list first, then the others in the order that they came. */
export async function readPupils(queries: Queries, room: Room): Promise<Map<string, Pupil>> {
  const pupils = new Map(
    classListOf(room).map((name): [string, Pupil] => [foldName(name), { name, guests: [] }]),
  );
  await forEachInSlices(await readGuests(queries, room.id), ({ id, name }) => {
    const pupil = pupils.get(foldName(name)) ?? { name, guests: [] };
    pupil.guests.push(id);
    pupils.set(foldName(name), pupil);
  });
  return pupils;
}

/** Each pupil's best, from the top, and where the pupil of each guest stands. Equal scores share a rank. */
export async function readRanking(
  queries: Queries,
  room: string,
): Promise<{ standings: Standing[]; byGuest: Map<string, Standing> }> {
  const board = queries
    .selectFrom('entries')
    .select(['player_id', 'score', 'finished_at'])
    .where('board', '=', roomBoard(room))
    .orderBy('score', 'desc')
    .orderBy('finished_at');
  const entries = await readPages(({ count }) =>
    queries
      .selectFrom(board.limit(PAGE).offset(count).as('page'))
      .innerJoin('players', 'players.id', 'player_id')
      .select(['players.id', 'name', 'score'])
      .orderBy('score', 'desc')
      .orderBy('finished_at')
      .execute(),
  );
  const byName = new Map<string, Standing>();
  const byGuest = new Map<string, Standing>();
  let above: Standing | undefined;
  await forEachInSlices(entries, ({ id, name, score }) => {
    let standing = byName.get(foldName(name));
    if (!standing) {
      standing = { rank: score === above?.score ? above.rank : byName.size + 1, name, score };
      byName.set(foldName(name), standing);
      above = standing;
    }
    byGuest.set(id, standing);
  });
  return { standings: [...byName.values()], byGuest };
}

/** Puts another name in the place of one on the class list, or takes it off. The list is read afresh, under the lock. */
export async function relist(transaction: Queries, room: string, old: string, name?: string): Promise<void> {
  const found = await readRoom(transaction, room);
  if (!found) return;
  const names = classListOf(found).flatMap((each) =>
    foldName(each) === foldName(old) ? (name ?? []) : each,
  );
  await updateRoom(transaction, room, { class_list: JSON.stringify([...new Set(names)]) });
}
