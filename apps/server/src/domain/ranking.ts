import { readProgress } from '../store/games.js';
import { readPupils } from '../store/pupils.js';
import type { Queries, Room } from '../store/tables.js';

interface Standing {
  readonly pupil: string;
  readonly rank: number;
  readonly name: string;
  readonly score: number;
}

/** Each pupil's best, from the top. Equal scores share a rank, the earliest first. */
export async function readRanking(queries: Queries, room: Room): Promise<Standing[]> {
  const progress = await readProgress(queries, room.id);
  const bests = (await readPupils(queries, room.class_id)).flatMap(({ id, name, hidden }) => {
    const { best = null, bestAt } = progress.get(id) ?? {};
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
