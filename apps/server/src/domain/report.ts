// Who cannot spell what: a grid of pupils by words.
import { verdictOf, type ListedWord, type WordMark } from '@orbit-arcade/game-kit';
import { forEachInSlices, inSlices } from '../lib/time-slices.js';
import { unpackMarks, type Marks } from '../store/formats/marks.js';
import { foldName } from '../store/pupils.js';
import { readRoomGames } from '../store/room-games.js';
import type { Queries, Room } from '../store/tables.js';
import { Attendance, readAttendance } from './attendance.js';
import { listOf } from './games.js';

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

type Tries = 'first' | 'latest';
/** Each pupil's mark for each word, by the pupil's folded name. */
type Grid = Map<string, Marks>;

function combine(earlier: Marks, later: Marks, tries: Tries): Marks {
  return new Map(tries === 'first' ? [...later, ...earlier] : [...earlier, ...later]);
}

async function readGrid(
  queries: Queries,
  room: string,
  list: readonly string[],
  tries: Tries,
): Promise<Grid> {
  const grid: Grid = new Map();
  const yieldToEventLoop = inSlices();
  for (const { name, marks } of await readRoomGames(queries, room, { withMarks: true })) {
    const earlier = grid.get(foldName(name));
    const later = marks ? unpackMarks(marks, list) : new Map<string, WordMark>();
    grid.set(foldName(name), earlier ? combine(earlier, later, tries) : later);
    await yieldToEventLoop();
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
    for (const [word, mark] of row) {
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
  const list = listOf(room.game, JSON.parse(room.options) as object);
  const { pupils, total } = await readAttendance(queries, room);
  const listed = list.map(({ word }) => word);
  const grid = await readGrid(queries, room.id, listed, tries);
  const words = await hardestFirst(list, grid);
  const rows: Report['pupils'] = [];
  await forEachInSlices(pupils, ([folded, pupil]) => {
    const row = grid.get(folded);
    rows.push({ ...pupil, marks: words.map(({ word }) => row?.get(word) ?? null) });
  });
  return { words, pupils: rows, total };
}
