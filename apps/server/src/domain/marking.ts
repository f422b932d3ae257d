// Reading a stored game's marks, as they stand after any corrections to its room's list.
import { WORD_GRADES, type ListedWord, type WordMark } from '@orbit-arcade/game-kit';
import * as v from 'valibot';
import { correctionsOf, optionsOf } from '../store/formats/corrections.js';
import { unpackMarks, type Marks } from '../store/formats/marks.js';
import type { GameRow } from '../store/games.js';
import { readRoom } from '../store/rooms.js';
import type { Queries, Room } from '../store/tables.js';
import { engineOf, GAMES, listOf } from './engines.js';

export const Mark = v.object({
  grade: v.picklist(WORD_GRADES),
  hints: v.number(),
  wrote: v.array(v.string()),
  wasShown: v.optional(v.literal(true)),
  withTiles: v.optional(v.literal(true)),
});

/** Reads the games of one room. */
export interface Marker {
  readonly room: Room;
  readonly options: object;
  readonly list: readonly ListedWord[];
  readonly testsSpelling: boolean;
  marksOf(game: GameRow): Marks;
  /** The words that a teacher sees beside a finished game. */
  missedIn(game: GameRow): string[];
}

export async function markerOf(room: Room): Promise<Marker> {
  const options = optionsOf(room);
  const list = listOf(room.game, options);
  const words = list.map(({ word }) => word);
  const corrections = correctionsOf(room);
  const grading = GAMES.get(room.game)?.grading;
  const engine = corrections.length > 0 ? await engineOf(room.game, room.edition) : undefined;

  function marksOf({ marks: stored, version }: GameRow): Marks {
    const marks = new Map(stored ? unpackMarks(stored, words) : []);
    for (const place of new Set(corrections.slice(version).map((correction) => correction.place))) {
      const entry = list[place];
      const mark = entry && marks.get(entry.word);
      if (!mark || !engine) continue;
      const again = grading?.markAgain?.(mark, entry, options, engine);
      if (again) marks.set(entry.word, again);
      else marks.delete(entry.word);
    }
    return marks;
  }

  function missedIn(game: GameRow): string[] {
    if (game.version >= corrections.length) return JSON.parse(game.missed) as string[];
    return [...marksOf(game)].flatMap(([word, { grade }]) =>
      ['known', 'shown'].includes(grade) ? [] : word,
    );
  }
  return {
    room,
    options,
    list,
    testsSpelling: grading?.testsSpelling?.(options) ?? false,
    marksOf,
    missedIn,
  };
}

/** For games from many rooms. Each room is read once. One that has just been deleted has no marker. */
export function markersFor(queries: Queries): (room: string) => Promise<Marker | undefined> {
  const markers = new Map<string, Marker | undefined>();
  return async (id) => {
    if (!markers.has(id)) {
      const room = await readRoom(queries, id);
      markers.set(id, room && (await markerOf(room)));
    }
    return markers.get(id);
  };
}

/** A mark, and when its game began. */
export interface Try {
  readonly mark: WordMark;
  readonly at: number;
}

export type Tries = 'first' | 'latest';

/** Keeps a try in a pupil's row if it is their first at that word so far, or their latest. */
export function keepTry(row: Map<string, Try>, word: string, candidate: Try, tries: Tries): void {
  const kept = row.get(word);
  if (!kept || (tries === 'first' ? candidate.at <= kept.at : candidate.at > kept.at))
    row.set(word, candidate);
}
