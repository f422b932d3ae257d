// Who is in a room, and how far each has got.
import * as v from 'valibot';
import { readTallies, type Tally } from '../store/games.js';
import { countPupils, MOST_PUPILS, readPupils } from '../store/pupils.js';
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

function statusOf(room: Room, pupil: Pupil, tally: Tally | undefined): Attendance['status'] {
  if (tally) return tally.games > 0 ? 'finished' : tally.words > 0 ? 'part-way' : 'arrived';
  const { signed_in_at } = pupil;
  return signed_in_at !== null && signed_in_at >= room.opens_at ? 'arrived' : 'absent';
}

/** Those of `pupils` for whom a room is set, and any others who have played in it. */
export async function attendanceOf(
  queries: Queries,
  room: Room,
  pupils: readonly Pupil[],
): Promise<Attendance[]> {
  const tallies = await readTallies(queries, room.id);
  return pupils
    .filter((pupil) => tallies.has(pupil.id) || isSetFor(room, pupil))
    .map((pupil) => {
      const tally = tallies.get(pupil.id);
      const { words = 0, games = 0, best = null, heardAt = null } = tally ?? {};
      const { id, name, is_newcomer } = pupil;
      return {
        id,
        name,
        isNewcomer: !!is_newcomer,
        status: statusOf(room, pupil, tally),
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
  if (read.length < MOST_PUPILS) return { pupils, total: pupils.length };
  const { listed, newcomers } = await countPupils(queries, room.class_id);
  return { pupils, total: pupils.length + listed + newcomers - read.length };
}

export interface Standing {
  readonly pupil: string;
  readonly rank: number;
  readonly name: string;
  readonly score: number;
}

/** Each pupil's best, from the top. Equal scores share a rank, the earliest first. */
export async function readRanking(queries: Queries, room: Room): Promise<Standing[]> {
  const tallies = await readTallies(queries, room.id);
  const bests = (await readPupils(queries, room.class_id)).flatMap(({ id, name, hidden }) => {
    const { best = null, bestAt } = tallies.get(id) ?? {};
    return hidden || best === null ? [] : { pupil: id, name, score: best, at: bestAt ?? 0 };
  });
  bests.sort((a, b) => b.score - a.score || a.at - b.at);
  return bests.map(({ pupil, name, score }) => ({
    pupil,
    rank: bests.findIndex((other) => other.score === score) + 1,
    name,
    score,
  }));
}
