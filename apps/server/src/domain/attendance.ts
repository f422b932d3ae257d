// Who is in a room, and how far each has got.
import * as v from 'valibot';
import { readProgress, type PupilProgress } from '../store/games.js';
import { countPupils, MOST_IN_A_CLASS, readPupils } from '../store/pupils.js';
import type { Pupil, Queries, Room } from '../store/tables.js';
import { isSetFor } from './groups.js';

export const Attendance = v.object({
  id: v.string(),
  name: v.string(),
  isNewcomer: v.boolean(),
  /** `absent` has not come. `part-way` has tried some words, and has finished no game. */
  status: v.picklist(['absent', 'arrived', 'part-way', 'finished']),
  /** The most words tried in an unfinished game. */
  words: v.number(),
  games: v.number(),
  best: v.nullable(v.number()),
  /** When they last played a word or a game. */
  heardAt: v.nullable(v.number()),
});
export type Attendance = v.InferOutput<typeof Attendance>;

function statusOf(room: Room, pupil: Pupil, own: PupilProgress | undefined): Attendance['status'] {
  if (own) return own.games > 0 ? 'finished' : own.words > 0 ? 'part-way' : 'arrived';
  const at = pupil.signed_in_at ?? -1;
  return at >= room.opens_at && at < (room.closes_at ?? Infinity) ? 'arrived' : 'absent';
}

/** Those of `pupils` for whom a room is set, and any others who have played in it. */
export async function attendanceOf(
  queries: Queries,
  room: Room,
  pupils: readonly Pupil[],
): Promise<Attendance[]> {
  const progress = await readProgress(queries, room.id);
  return pupils
    .filter((pupil) => progress.has(pupil.id) || isSetFor(room, pupil))
    .map((pupil) => {
      const own = progress.get(pupil.id);
      const { words = 0, games = 0, best = null, heardAt = null } = own ?? {};
      const { id, name, is_newcomer } = pupil;
      return {
        id,
        name,
        isNewcomer: !!is_newcomer,
        status: statusOf(room, pupil, own),
        words,
        games,
        best,
        heardAt,
      };
    });
}

/** `total` counts too those whom a class that is past its limits leaves out. */
export async function readAttendance(
  queries: Queries,
  room: Room,
): Promise<{ pupils: Attendance[]; total: number }> {
  const read = await readPupils(queries, room.class_id);
  const pupils = await attendanceOf(queries, room, read);
  if (read.length < MOST_IN_A_CLASS) return { pupils, total: pupils.length };
  const { listed, newcomers } = await countPupils(queries, room.class_id);
  return { pupils, total: pupils.length + listed + newcomers - read.length };
}
