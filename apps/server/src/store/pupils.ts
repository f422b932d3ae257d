// A guest is one typing of a name on one device. A pupil is all the guests of a room who have that name.
import { roomBoard } from './boards.js';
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

/** By their folded names: the class list first, then the others in the order that they came. */
export async function readPupils(queries: Queries, room: Room): Promise<Map<string, Pupil>> {
  const pupils = new Map(
    classListOf(room).map((name): [string, Pupil] => [foldName(name), { name, guests: [] }]),
  );
  const guests = await queries
    .selectFrom('players')
    .select(['id', 'name'])
    .where('room_id', '=', room.id)
    .orderBy('created_at')
    .execute();
  for (const { id, name } of guests) {
    const pupil = pupils.get(foldName(name)) ?? { name, guests: [] };
    pupil.guests.push(id);
    pupils.set(foldName(name), pupil);
  }
  return pupils;
}

/** Each pupil's best, from the top, and where the pupil of each guest stands. Equal scores share a rank. */
export async function readRanking(
  queries: Queries,
  room: string,
): Promise<{ standings: Standing[]; byGuest: Map<string, Standing> }> {
  const entries = await queries
    .selectFrom('entries')
    .innerJoin('players', 'players.id', 'player_id')
    .select(['player_id', 'name', 'score'])
    .where('board', '=', roomBoard(room))
    .orderBy('score', 'desc')
    .orderBy('finished_at')
    .execute();
  const byName = new Map<string, Standing>();
  const byGuest = new Map<string, Standing>();
  let above: Standing | undefined;
  for (const { player_id, name, score } of entries) {
    let standing = byName.get(foldName(name));
    if (!standing) {
      standing = { rank: score === above?.score ? above.rank : byName.size + 1, name, score };
      byName.set(foldName(name), standing);
      above = standing;
    }
    byGuest.set(player_id, standing);
  }
  return { standings: [...byName.values()], byGuest };
}
