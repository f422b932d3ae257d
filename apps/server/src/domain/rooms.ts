// Setting work: a room is one list and activity, for some groups, between two dates.
import * as v from 'valibot';
import { DAY } from '../lib/days.js';
import { groupIdsOf, updateClass } from '../store/classes.js';
import { correctionsOf, optionsOf } from '../store/formats/corrections.js';
import { insertRoom, readRoom, readRoomOutlines, updateRoom } from '../store/rooms.js';
import type { Queries, Room, SchoolClass } from '../store/tables.js';
import { ApiError } from './errors.js';
import { findGroup } from './groups.js';
import { tidyText } from './names.js';
import { checkSetUp } from './verify.js';

const MOST_ROOMS = 1000;
const MOST_DAYS_AHEAD = 400;

export interface NewRoom {
  readonly game: string;
  readonly options: unknown;
  readonly edition?: string | undefined;
  readonly title: string;
  readonly showsRanking: boolean;
  readonly groups?: readonly string[] | undefined;
  readonly opensAt?: number | undefined;
  readonly closesAt?: number | null | undefined;
}

/** A room as both a teacher and a pupil are told of it. */
export const RoomSetUp = v.object({
  id: v.string(),
  game: v.string(),
  title: v.string(),
  options: v.record(v.string(), v.unknown()),
  edition: v.string(),
  /** How many times its words have been corrected. */
  version: v.number(),
  showsRanking: v.boolean(),
  groups: v.array(v.string()),
  opensAt: v.number(),
  closesAt: v.nullable(v.number()),
});

export function setUpOf(room: Room): v.InferOutput<typeof RoomSetUp> {
  const { id, game, title, edition, shows_ranking, opens_at, closes_at } = room;
  return {
    id,
    game,
    title,
    options: optionsOf(room),
    edition,
    version: correctionsOf(room).length,
    showsRanking: !!shows_ranking,
    groups: groupIdsOf(room),
    opensAt: opens_at,
    closesAt: closes_at,
  };
}

function checkDates({ opens_at, closes_at }: Room, now: number): void {
  if (opens_at > now + MOST_DAYS_AHEAD * DAY || (closes_at ?? Infinity) <= opens_at)
    throw new ApiError(
      'bad-dates',
      `A room opens within ${MOST_DAYS_AHEAD} days, and closes after it opens.`,
    );
}

export function checkRoomCount(count: number): void {
  if (count > MOST_ROOMS)
    throw new ApiError(
      'too-many-rooms',
      `A class has up to ${MOST_ROOMS} rooms. Delete some, or start a new class.`,
    );
}

/** A room that is ready to be stored. */
export async function checkRoom(wanted: NewRoom, id: string, class_id: string, now: number): Promise<Room> {
  const { game, options } = await checkSetUp(wanted.game, wanted.options, wanted.edition);
  const room = {
    id,
    class_id,
    game: game.id,
    edition: game.edition,
    options: JSON.stringify(options),
    corrections: '[]',
    title: tidyText(wanted.title),
    groups: JSON.stringify(wanted.groups ?? []),
    opens_at: wanted.opensAt ?? now,
    closes_at: wanted.closesAt ?? null,
    shows_ranking: Number(wanted.showsRanking),
    code: null,
    created_at: now,
  };
  checkDates(room, now);
  return room;
}

/** A class lives for as long as any of its rooms. */
async function renew(transaction: Queries, id: string): Promise<void> {
  const times = (await readRoomOutlines(transaction, id)).flatMap(({ created_at, opens_at }) => [
    created_at,
    opens_at,
  ]);
  await updateClass(transaction, id, { renewed_at: Math.max(...times) });
}

/** Whether an earlier try, whose answer was lost, has set these rooms. If it set others in their place, they are refused. */
export async function areSet(transaction: Queries, rooms: readonly Room[]): Promise<boolean> {
  const termsOf = (room?: Room): string =>
    JSON.stringify([room?.options, room?.title, room?.groups, room?.closes_at]);
  for (const [place, room] of rooms.entries()) {
    const stored = await readRoom(transaction, room.id);
    if (!stored && place === 0) return false;
    if (termsOf(stored) !== termsOf(room))
      throw new ApiError('already-set', 'This token has already set other rooms.');
  }
  return true;
}

export async function addRooms(
  transaction: Queries,
  schoolClass: SchoolClass,
  rooms: readonly Room[],
): Promise<void> {
  for (const room of rooms) {
    for (const group of groupIdsOf(room)) findGroup(schoolClass, group);
    await insertRoom(transaction, room);
  }
  checkRoomCount((await readRoomOutlines(transaction, schoolClass.id)).length);
  await renew(transaction, schoolClass.id);
}

type RoomChanges = Pick<NewRoom, 'groups' | 'opensAt' | 'closesAt'> & {
  readonly showsRanking?: boolean | undefined;
};

export async function changeRoom(
  transaction: Queries,
  schoolClass: SchoolClass,
  room: Room,
  { showsRanking, groups, opensAt = room.opens_at, closesAt = room.closes_at }: RoomChanges,
  now: number,
): Promise<void> {
  for (const group of groups ?? []) findGroup(schoolClass, group);
  const changes = {
    shows_ranking: Number(showsRanking ?? room.shows_ranking),
    groups: groups ? JSON.stringify(groups) : room.groups,
    opens_at: opensAt,
    closes_at: closesAt,
  };
  checkDates({ ...room, ...changes }, now);
  await updateRoom(transaction, room.id, changes);
  await renew(transaction, schoolClass.id);
}
