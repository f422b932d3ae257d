// What a pupil is shown: the work that is set for them now, and what they have done.
import { verdictOf } from '@orbit-arcade/game-kit';
import * as v from 'valibot';
import { groupIdsOf, groupsOf } from '../store/classes.js';
import { optionsOf } from '../store/formats/corrections.js';
import { readGames, readProgress, type GameRow } from '../store/games.js';
import { readOpenRooms } from '../store/rooms.js';
import type { SignIn } from '../store/sign-ins.js';
import type { Queries, Room, SchoolClass } from '../store/tables.js';
import { isTest } from './engines.js';
import { isOfferedTo } from './groups.js';
import { markerOf, markersFor, type Marker } from './marking.js';
import { RoomSetUp, setUpOf } from './rooms.js';

const MOST_EARLIER = 12;

const Done = v.object({
  status: v.picklist(['new', 'part-way', 'finished']),
  /** These three are of their latest finished game. `marked` counts the words that they were marked on. */
  score: v.nullable(v.number()),
  known: v.number(),
  marked: v.number(),
});
type Done = v.InferOutput<typeof Done>;

export const PupilWork = v.object({
  title: v.string(),
  name: v.string(),
  hasCard: v.boolean(),
  /** Whether they are to build words from tiles. */
  isEarlyReader: v.boolean(),
  /** The open tests that they have finished, by any key. Another sitting of one would not count. */
  testsTaken: v.array(v.string()),
  /** `group` names the groups that a room is for, to a pupil who is in none and so is offered them all. */
  rooms: v.array(v.object({ ...RoomSetUp.entries, ...Done.entries, group: v.string() })),
  /** The rooms that are no longer set for them, in which they finished a game. */
  earlier: v.array(v.object({ ...RoomSetUp.entries, ...Done.entries })),
});

/** `games` come latest first. */
function doneIn(marker: Marker, games: readonly GameRow[]): v.InferOutput<typeof RoomSetUp> & Done {
  const own = games.filter(({ room_id }) => room_id === marker.room.id);
  const finished = own.find(({ score }) => score !== null);
  // As in the report, a word of a test that was handed in before quitting keeps that mark.
  const marked = !finished ? [] : isTest(marker.room.game, marker.options) ? own : [finished];
  const verdicts = [...new Map(marked.flatMap((game) => [...marker.marksOf(game)])).values()].map(verdictOf);
  return {
    ...setUpOf(marker.room),
    status: finished ? 'finished' : own.length > 0 ? 'part-way' : 'new',
    score: finished?.score ?? null,
    known: verdicts.filter((verdict) => verdict === 'correct').length,
    marked: verdicts.filter((verdict) => verdict !== 'neutral').length,
  };
}

/** Only a card opens the games that other keys have sent. */
export async function readPupilWork(
  queries: Queries,
  schoolClass: SchoolClass,
  { pupil, sender, hasCard }: SignIn,
  now: number,
): Promise<v.InferOutput<typeof PupilWork>> {
  const { id, title } = schoolClass;
  const choices = groupIdsOf(pupil).length === 0 ? groupsOf(schoolClass) : [];
  const groupOf = (room: Room): string =>
    choices.flatMap((group) => (groupIdsOf(room).includes(group.id) ? group.name : [])).join(', ');
  const games = await readGames(queries, {
    of: ['pupil_id', pupil.id],
    sentBy: hasCard ? undefined : sender,
  });
  const open = (await readOpenRooms(queries, id, now)).filter((room) => isOfferedTo(room, pupil));
  const testsTaken = [];
  for (const room of open.filter((each) => isTest(each.game, optionsOf(each))))
    if ((await readProgress(queries, room.id)).get(pupil.id)?.games) testsTaken.push(room.id);
  const finishedIn = new Set(games.flatMap(({ room_id, score }) => (score === null ? [] : room_id)));
  for (const room of open) finishedIn.delete(room.id);
  const earlier = await Promise.all([...finishedIn].slice(0, MOST_EARLIER).map(markersFor(queries)));
  return {
    title,
    name: pupil.name,
    hasCard,
    isEarlyReader: !!pupil.is_early_reader,
    testsTaken,
    rooms: (await Promise.all(open.map(markerOf))).map((marker) => ({
      ...doneIn(marker, games),
      group: groupOf(marker.room),
    })),
    earlier: earlier.flatMap((marker) => (marker ? doneIn(marker, games) : [])),
  };
}
