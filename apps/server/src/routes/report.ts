// Who cannot spell what: a grid of pupils by words.
import type { OwnWord } from '@orbit-arcade/spaceman-core';
import * as v from 'valibot';
import { listOf } from '../domain/games.js';
import { digestOf } from '../lib/secrets.js';
import { GRADES, unpackMarks, type Mark, type Marks } from '../store/formats/marks.js';
import { foldName } from '../store/pupils.js';
import { unpack } from '../store/formats/recordings.js';
import { readResultKeys, readRoomGames } from '../store/room-games.js';
import type { Queries, Room } from '../store/tables.js';
import { findOwnRoom } from '../domain/access.js';
import { Attendance, readRegister } from '../domain/attendance.js';
import { route } from '../http/route.js';
import { forEachInSlices, inSlices } from '../lib/time-slices.js';
import { replayOn } from '../domain/verify.js';

/** As many as a list can have. A room of built-in words may have dealt more, and then these are the hardest. */
const MOST_WORDS = 200;

const Word = v.object({
  word: v.string(),
  also: v.optional(v.array(v.string())),
  clue: v.optional(v.string()),
  tried: v.number(),
  missed: v.number(),
});
const Cell = v.object({
  grade: v.picklist(GRADES),
  hints: v.number(),
  wrote: v.array(v.string()),
  wasShown: v.optional(v.literal(true)),
});
type Word = v.InferOutput<typeof Word>;
type Tries = 'first' | 'latest';
/** Each pupil's mark for each word, by the pupil's folded name. */
type Grid = Map<string, Marks>;

/** Results that came before there were marks get theirs now, once. */
async function markOldResults(queries: Queries, room: Room): Promise<void> {
  const results = await readResultKeys(queries, room.id);
  for (const { id } of results.filter(({ seed_hash }) => seed_hash === null)) {
    const found = await queries
      .selectFrom('results')
      .select('recording')
      .where('id', '=', id)
      .executeTakeFirst();
    if (!found) continue;
    const { recording, packWords } = await replayOn(unpack(found.recording, room.options), {});
    const marked = { marks: packWords().marks, seed_hash: digestOf(recording.seed) };
    await queries.updateTable('results').set(marked).where('id', '=', id).execute();
  }
}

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
  const giveWay = inSlices();
  for (const { name, marks } of await readRoomGames(queries, room, { withMarks: true })) {
    const earlier = grid.get(foldName(name));
    const later = marks ? unpackMarks(marks, list) : new Map<string, Mark>();
    grid.set(foldName(name), earlier ? combine(earlier, later, tries) : later);
    await giveWay();
  }
  return grid;
}

/** The hardest is the word that most pupils did not know and, among equals, that the largest share did not. */
async function hardestFirst(list: readonly OwnWord[], grid: Grid): Promise<Word[]> {
  const giveWay = inSlices();
  const words = new Map(
    list.map((entry): [string, Word] => [
      entry.word,
      { ...entry, also: entry.also?.slice(), tried: 0, missed: 0 },
    ]),
  );
  for (const row of grid.values()) {
    for (const [word, { grade, wasShown }] of row) {
      const tally = words.get(word) ?? { word, tried: 0, missed: 0 };
      // A word that was copied says nothing of how well it is known.
      if (!wasShown) tally.tried++;
      if (!wasShown && grade !== 'known') tally.missed++;
      words.set(word, tally);
    }
    await giveWay();
  }
  const share = ({ missed, tried }: Word): number => missed / (tried || 1);
  return [...words.values()].sort((a, b) => b.missed - a.missed || share(b) - share(a)).slice(0, MOST_WORDS);
}

export const REPORT_ROUTES = [
  route({
    method: 'get',
    path: '/rooms/:id/report',
    summary:
      "For the owner: the words, hardest first, and each pupil's first or latest try at each. A word that a pupil has not reached is null.",
    key: 'required',
    takesTurns: true,
    input: v.object({ tries: v.optional(v.picklist(['first', 'latest']), 'first') }),
    output: v.object({
      words: v.array(Word),
      pupils: v.array(v.object({ ...Attendance.entries, marks: v.array(v.nullable(Cell)) })),
      total: v.number(),
    }),
    async handle(call) {
      const { queries } = call.database;
      const room = await findOwnRoom(call);
      await markOldResults(queries, room);
      const list = listOf(room.game, JSON.parse(room.options) as object);
      const { pupils, total } = await readRegister(queries, room);
      const grid = await readGrid(
        queries,
        room.id,
        list.map(({ word }) => word),
        call.input.tries,
      );
      const words = await hardestFirst(list, grid);
      const rows: (Attendance & { marks: (Mark | null)[] })[] = [];
      await forEachInSlices(pupils, ([folded, pupil]) => {
        const row = grid.get(folded);
        rows.push({ ...pupil, marks: words.map(({ word }) => row?.get(word) ?? null) });
      });
      return { words, pupils: rows, total };
    },
  }),
];
