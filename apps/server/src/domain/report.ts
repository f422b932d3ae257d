// Who cannot spell what: a grid of pupils by words.
import { verdictOf, type ListedWord, type WordMark } from '@orbit-arcade/game-kit';
import { forEachInSlices, inSlices } from '../lib/time-slices.js';
import { eachGame } from '../store/games.js';
import type { Queries, Room } from '../store/tables.js';
import { readAttendance, type Attendance } from './attendance.js';
import { keepTry, markerOf, type Marker, type Tries, type Try } from './marking.js';

/** As many as a list can have. A room of built-in words may have dealt more, and then these are the hardest. */
const MOST_WORDS = 200;

interface Word extends ListedWord {
  also?: string[] | undefined;
  tried: number;
  missed: number;
}

interface Report {
  readonly words: Word[];
  readonly pupils: (Attendance & { marks: (WordMark | null)[] })[];
  readonly total: number;
}

/** Each pupil's try at each word, by the pupil's id. */
type Grid = Map<string, Map<string, Try>>;

async function readGrid(queries: Queries, marker: Marker, tries: Tries): Promise<Grid> {
  const grid: Grid = new Map();
  for await (const game of eachGame(queries, { of: ['room_id', marker.room.id] })) {
    const row = grid.get(game.pupil_id) ?? new Map<string, Try>();
    for (const [word, mark] of marker.marksOf(game)) keepTry(row, word, { mark, at: game.began_at }, tries);
    grid.set(game.pupil_id, row);
  }
  return grid;
}

/** The hardest is the word that most pupils did not know and, among equals, that the largest share did not. */
async function hardestFirst(list: readonly ListedWord[], grid: Grid): Promise<Word[]> {
  const yieldToEventLoop = inSlices();
  const words = new Map(
    list.map((entry): [string, Word] => [
      entry.word,
      { ...entry, also: entry.also?.slice(), tried: 0, missed: 0 },
    ]),
  );
  for (const row of grid.values()) {
    for (const [word, { mark }] of row) {
      const tally = words.get(word) ?? { word, tried: 0, missed: 0 };
      const verdict = verdictOf(mark);
      if (verdict !== 'neutral') tally.tried++;
      if (verdict === 'wrong') tally.missed++;
      words.set(word, tally);
    }
    await yieldToEventLoop();
  }
  const share = ({ missed, tried }: Word): number => missed / (tried || 1);
  return [...words.values()].sort((a, b) => b.missed - a.missed || share(b) - share(a)).slice(0, MOST_WORDS);
}

export async function buildReport(queries: Queries, room: Room, tries: Tries): Promise<Report> {
  const marker = await markerOf(room);
  const { pupils, total } = await readAttendance(queries, room);
  const grid = await readGrid(queries, marker, tries);
  const words = await hardestFirst(marker.list, grid);
  const rows: Report['pupils'] = [];
  await forEachInSlices(pupils, (pupil) => {
    const row = grid.get(pupil.id);
    rows.push({ ...pupil, marks: words.map(({ word }) => row?.get(word)?.mark ?? null) });
  });
  return { words, pupils: rows, total };
}
