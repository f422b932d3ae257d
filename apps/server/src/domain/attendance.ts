// Who is in a room, and how far each has got. The projector and the report both begin from this.
import * as v from 'valibot';
import { digestOf } from '../lib/secrets.js';
import { forEachInSlices } from '../lib/time-slices.js';
import { foldName, readPupils } from '../store/pupils.js';
import { readRoomGames, type RoomGame } from '../store/room-games.js';
import type { Queries, Room } from '../store/tables.js';

/** Far past a year group. A room with more says how many it has left out. */
export const MOST_PUPILS = 1000;

export const Attendance = v.object({
  /** A member of the public boards, who plays under their own nickname, has none and cannot be renamed or removed. */
  id: v.nullable(v.string()),
  name: v.string(),
  /** `absent` is on the class list and has not come. `part-way` has tried some words, and has finished no game. */
  status: v.picklist(['absent', 'arrived', 'part-way', 'finished']),
  /** The most words tried in an unfinished game. */
  words: v.number(),
  games: v.number(),
  best: v.nullable(v.number()),
  /** When they last played a word or a game. */
  heardAt: v.nullable(v.number()),
});
export type Attendance = v.InferOutput<typeof Attendance>;

/** A pupil is known by their first guest's id, which outlasts a renaming. This stands in until they have come. */
export function idOfName(name: string): string {
  return digestOf(foldName(name));
}

function count(pupil: Attendance, { at, score, words = 0 }: RoomGame): void {
  pupil.heardAt = Math.max(pupil.heardAt ?? 0, at);
  pupil.words = Math.max(pupil.words, words);
  if (score !== undefined) {
    pupil.games++;
    pupil.best = Math.max(pupil.best ?? 0, score);
  }
  if (pupil.games > 0) pupil.status = 'finished';
  else if (pupil.words > 0) pupil.status = 'part-way';
}

/** The pupils by their folded names, and how many there are in all. */
export async function readAttendance(
  queries: Queries,
  room: Room,
): Promise<{ pupils: Map<string, Attendance>; total: number }> {
  const all = new Map<string, Attendance>();
  const add = (id: string | null, name: string, status: Attendance['status']): Attendance => {
    const pupil = { id, name, status, words: 0, games: 0, best: null, heardAt: null };
    all.set(foldName(name), pupil);
    return pupil;
  };
  await forEachInSlices((await readPupils(queries, room)).values(), ({ name, guests: [guest] }) =>
    add(guest ?? idOfName(name), name, guest ? 'arrived' : 'absent'),
  );
  await forEachInSlices(await readRoomGames(queries, room.id), (game) =>
    count(all.get(foldName(game.name)) ?? add(null, game.name, 'arrived'), game),
  );
  return { pupils: new Map([...all].slice(0, MOST_PUPILS)), total: all.size };
}
