// What a teacher wants to know first. It reads only recent games, so it costs no more in June than in September.
import { verdictOf, wrongAttemptsOf } from '@orbit-arcade/game-kit';
import * as v from 'valibot';
import { DAY } from '../lib/days.js';
import { forEachInSlices, inSlices } from '../lib/time-slices.js';
import { unpackMarks } from '../store/formats/marks.js';
import { eachGame } from '../store/games.js';
import { readPupils } from '../store/pupils.js';
import { readReviews, type ReviewRow } from '../store/reviews.js';
import { readOpenRooms } from '../store/rooms.js';
import type { Pupil, Queries } from '../store/tables.js';
import { attendanceOf } from './attendance.js';
import { keepTry, markersFor, type Try } from './marking.js';

/** This week and last, on whichever day it is asked. */
export const RECENT = 14 * DAY;
const MOST_WORDS = 20;
const MOST_SPELLINGS = 5;
/** Every time zone's midnight falls on a multiple of this, so a page can tell the day of a time that is rounded to it. */
const QUARTER_HOUR = 900_000;

const PupilOverview = v.object({
  id: v.string(),
  playedAt: v.array(v.number()),
  /** How many words they have been marked on. */
  tried: v.number(),
  /** Those that they did not know at their latest try. */
  missed: v.array(v.string()),
  /** Of the rooms that are open: how many are set for them, and in how many they have played, and finished a game. */
  set: v.number(),
  begun: v.number(),
  done: v.number(),
});
type PupilOverview = v.InferOutput<typeof PupilOverview>;

/** A word that pupils did not know at their first try, with the commonest ways in which they then wrote it. */
const HardWord = v.object({
  word: v.string(),
  tried: v.number(),
  missedBy: v.array(v.string()),
  wrote: v.array(v.string()),
});
type HardWord = v.InferOutput<typeof HardWord>;

export const Overview = v.object({
  pupils: v.array(PupilOverview),
  words: v.array(HardWord),
});

interface Practice {
  readonly times: Set<number>;
  readonly first: Map<string, Try>;
  readonly latest: Map<string, Try>;
}

function noPractice(): Practice {
  return { times: new Set(), first: new Map(), latest: new Map() };
}

function rounded(time: number): number {
  return time - (time % QUARTER_HOUR);
}

/** A review is practice, and may be the latest try at a word. It is never the first. */
function withReviews(reviews: readonly ReviewRow[], practice = noPractice()): Practice {
  for (const { played_at: at, marks } of reviews) {
    practice.times.add(rounded(at));
    for (const [word, mark] of unpackMarks(marks, []))
      if (verdictOf(mark) !== 'neutral') keepTry(practice.latest, word, { mark, at }, 'latest');
  }
  return practice;
}

/** By pupil. Only words that were written from memory count: guessing letters and copying do not test spelling. */
async function readPractice(
  queries: Queries,
  classId: string,
  since: number,
): Promise<Map<string, Practice>> {
  const markerFor = markersFor(queries);
  const all = new Map<string, Practice>();
  for await (const game of eachGame(queries, { of: ['class_id', classId], since })) {
    const practice = all.get(game.pupil_id) ?? noPractice();
    all.set(game.pupil_id, practice);
    for (const time of [game.began_at, game.played_at]) practice.times.add(rounded(time));
    const marker = await markerFor(game.room_id);
    for (const [word, mark] of marker?.testsSpelling ? marker.marksOf(game) : []) {
      if (verdictOf(mark) === 'neutral') continue;
      for (const tries of ['first', 'latest'] as const)
        keepTry(practice[tries], word, { mark, at: game.began_at }, tries);
    }
  }
  return all;
}

function commonest(spellings: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const spelling of spellings) counts.set(spelling, (counts.get(spelling) ?? 0) + 1);
  return [...counts]
    .sort(([, a], [, b]) => b - a)
    .slice(0, MOST_SPELLINGS)
    .map(([spelling]) => spelling);
}

async function hardestWords(practices: ReadonlyMap<string, Practice>): Promise<HardWord[]> {
  const words = new Map<string, HardWord>();
  await forEachInSlices(practices, ([pupil, { first }]) => {
    for (const [word, { mark }] of first) {
      const tally = words.get(word) ?? { word, tried: 0, missedBy: [], wrote: [] };
      words.set(word, tally);
      tally.tried++;
      if (verdictOf(mark) !== 'wrong') continue;
      tally.missedBy.push(pupil);
      tally.wrote.push(...wrongAttemptsOf(mark).slice(0, 1));
    }
  });
  return [...words.values()]
    .filter(({ missedBy }) => missedBy.length > 0)
    .sort((a, b) => b.missedBy.length - a.missedBy.length || a.tried - b.tried)
    .slice(0, MOST_WORDS)
    .map((word) => ({ ...word, wrote: commonest(word.wrote) }));
}

function overviewOf({ id }: Pupil, practice: Practice): PupilOverview {
  const latest = [...practice.latest];
  const missed = latest.flatMap(([word, { mark }]) => (verdictOf(mark) === 'wrong' ? word : []));
  return {
    id,
    playedAt: [...practice.times],
    tried: latest.length,
    missed,
    set: 0,
    begun: 0,
    done: 0,
  };
}

export async function buildOverview(
  queries: Queries,
  classId: string,
  now: number,
): Promise<v.InferOutput<typeof Overview>> {
  const pupils = await readPupils(queries, classId);
  const practices = await readPractice(queries, classId, now - RECENT);
  const yieldToEventLoop = inSlices();
  const rows = new Map<string, PupilOverview>();
  for (const pupil of pupils) {
    const reviews = await readReviews(queries, pupil.id, { since: now - RECENT });
    rows.set(pupil.id, overviewOf(pupil, withReviews(reviews, practices.get(pupil.id))));
    await yieldToEventLoop();
  }
  const rooms = await readOpenRooms(queries, classId, now);
  for (const room of rooms) {
    for (const { id, heardAt, games } of await attendanceOf(queries, room, pupils)) {
      const row = rows.get(id) as PupilOverview;
      row.set++;
      if (heardAt !== null) row.begun++;
      if (games > 0) row.done++;
    }
    await yieldToEventLoop();
  }
  return { pupils: [...rows.values()], words: await hardestWords(practices) };
}
