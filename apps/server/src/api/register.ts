// Who is in a room, and how far each has got. The projector and the report both begin from this.
import * as v from 'valibot';
import { digestOf } from '../secrets.js';
import { foldName, readPupils } from '../store/pupils.js';
import type { Queries, Room } from '../store/tables.js';

/** Far past a year group. A room with more says how many it has left out. */
export const MOST_PUPILS = 1000;

export const Attendance = v.object({
  id: v.string(),
  name: v.string(),
  /** `absent` is on the class list and has not come. `part-way` has done some words, and has finished no game. */
  status: v.picklist(['absent', 'arrived', 'part-way', 'finished']),
  /** The most words done in an unfinished game. */
  words: v.number(),
  games: v.number(),
  best: v.nullable(v.number()),
  /** When a word or a game last came. */
  heardAt: v.nullable(v.number()),
});
export type Attendance = v.InferOutput<typeof Attendance>;

/** A game, finished or not. Only one that is finished has a score. */
interface Heard {
  readonly name: string;
  readonly at: number;
  readonly score?: number;
  readonly words?: number;
}

/** A pupil is known by their first guest's id, which outlasts a renaming. This stands in until they have come. */
export function idOfName(name: string): string {
  return digestOf(foldName(name));
}

async function readGames(queries: Queries, room: string): Promise<Heard[]> {
  const finished = queries
    .selectFrom('results')
    .innerJoin('players', 'players.id', 'player_id')
    .select(['name', 'finished_at as at', 'score'])
    .where('results.room_id', '=', room);
  const unfinished = queries
    .selectFrom('progress')
    .innerJoin('players', 'players.id', 'player_id')
    .select(['name', 'heard_at as at', 'words'])
    .where('progress.room_id', '=', room);
  return [...(await finished.execute()), ...(await unfinished.execute())];
}

function count(pupil: Attendance, { at, score, words = 0 }: Heard): void {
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
export async function readRegister(
  queries: Queries,
  room: Room,
): Promise<{ pupils: Map<string, Attendance>; total: number }> {
  const all = new Map<string, Attendance>();
  const add = (name: string, guest: string | undefined): Attendance => {
    const status = guest ? 'arrived' : 'absent';
    const pupil: Attendance = {
      id: guest ?? idOfName(name),
      name,
      status,
      words: 0,
      games: 0,
      best: null,
      heardAt: null,
    };
    all.set(foldName(name), pupil);
    return pupil;
  };
  for (const { name, guests } of (await readPupils(queries, room)).values()) add(name, guests[0]);
  // A member of the public boards may play in a room under their nickname, without being its guest.
  for (const game of await readGames(queries, room.id))
    count(all.get(foldName(game.name)) ?? add(game.name, undefined), game);
  return { pupils: new Map([...all].slice(0, MOST_PUPILS)), total: all.size };
}
