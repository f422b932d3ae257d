import * as v from 'valibot';
import { isListed, replaceClassList } from '../domain/class-list.js';
import { checkPassword, createClass, doorClosesAt } from '../domain/classes.js';
import { correctWord } from '../domain/corrections.js';
import { ApiError } from '../domain/errors.js';
import { findClass, findRoom } from '../domain/find.js';
import { checkClassList } from '../domain/names.js';
import { readRanking } from '../domain/ranking.js';
import { changeRoom, checkRoom, RoomSetUp, setUpOf } from '../domain/rooms.js';
import { changeClass, ownClass, roleOf, signInOf } from '../http/access.js';
import {
  ClassList,
  Created,
  Password,
  Rank,
  ROOM_FIELDS,
  route,
  SCHEDULE_FIELDS,
  type Call,
} from '../http/route.js';
import { newId } from '../lib/secrets.js';
import { eraseRoomOrItsClass } from '../store/erasure.js';
import { readBestSent } from '../store/games.js';
import { readPupils } from '../store/pupils.js';
import type { Room } from '../store/tables.js';
import { endOfRoom } from '../store/upkeep.js';

const ROWS = 500;

/** Without a card, a pupil is told which row is theirs only if this key scored it. */
async function entriesFor(
  call: Call<unknown>,
  room: Room,
  maySeeNames: boolean,
): Promise<v.InferOutput<typeof Rank>[]> {
  const { queries } = call.database;
  const caller = maySeeNames ? undefined : await signInOf(call, room.class_id);
  const bestSent = caller && (await readBestSent(queries, room.id, caller.sender));
  return (await readRanking(queries, room)).slice(0, ROWS).map(({ pupil, rank, name, score }) => {
    const isOwn = pupil === caller?.pupil.id && (caller.hasCard || score === bestSent);
    return { rank, name: maySeeNames || isOwn ? name : '', score };
  });
}

export const ROOM_ROUTES = [
  route({
    method: 'post',
    path: '/rooms',
    summary:
      "Make a room, in a class of its own that has the same id. The id is for its players, and the key is its owner's.",
    limit: 'rooms',
    input: v.strictObject({
      ...ROOM_FIELDS,
      password: Password,
      showsRanking: v.optional(v.boolean(), true),
      classList: v.optional(ClassList, []),
      hasCode: v.optional(v.boolean(), false),
    }),
    output: v.object({ ...Created.entries, code: v.nullable(v.string()) }),
    async handle(call) {
      checkPassword(call, call.input.password);
      const id = newId();
      return createClass(call, call.input, await checkRoom(call.input, id, id, call.now()));
    },
  }),
  route({
    method: 'get',
    path: '/rooms/:id',
    summary: `A room's set-up, when it will be removed if ever, and the top ${ROWS} pupils if it shows its ranking. Without a key of the staff's or an open door, the class list is empty, and so is every name but the caller's. Until it opens, only staff see it.`,
    key: 'optional',
    output: v.object({
      ...RoomSetUp.entries,
      class: v.string(),
      endsAt: v.nullable(v.number()),
      hasClassList: v.boolean(),
      doorClosesAt: v.nullable(v.number()),
      classList: ClassList,
      entries: v.array(Rank),
    }),
    async handle(call) {
      const { queries } = call.database;
      const room = await findRoom(queries, call.params.id);
      const schoolClass = await findClass(queries, room.class_id);
      const isStaff = roleOf(call.keyHash, schoolClass) !== undefined;
      if (!isStaff && room.opens_at > Math.max(call.now(), room.created_at))
        throw new ApiError('not-open-yet', 'This room has not opened yet.');
      const closesAt = doorClosesAt(schoolClass, call.now());
      const maySeeNames = isStaff || closesAt !== null;
      const listed = (await readPupils(queries, room.class_id)).filter(isListed);
      return {
        ...setUpOf(room),
        class: room.class_id,
        endsAt: endOfRoom(room, call.settings.roomDays),
        hasClassList: listed.length > 0,
        doorClosesAt: closesAt,
        classList: maySeeNames ? listed.map(({ name }) => name) : [],
        entries: room.shows_ranking ? await entriesFor(call, room, maySeeNames) : [],
      };
    },
  }),
  route({
    method: 'patch',
    path: '/rooms/:id',
    summary:
      'For the owner: show or hide the ranking, change its groups or dates, or replace the class list. No result goes.',
    key: 'required',
    input: v.strictObject({
      showsRanking: v.optional(v.boolean()),
      ...SCHEDULE_FIELDS,
      classList: v.optional(ClassList),
    }),
    handle: (call) =>
      changeClass(call, async (transaction, schoolClass) => {
        const { classList, ...changes } = call.input;
        await changeRoom(
          transaction,
          schoolClass,
          await findRoom(transaction, call.params.id),
          changes,
          call.now(),
        );
        if (classList)
          await replaceClassList(transaction, schoolClass.id, checkClassList(classList), call.now());
      }),
  }),
  route({
    method: 'post',
    path: '/rooms/:id/corrections',
    summary:
      "For the owner: put `entry` in the place of `word`, here and in the class's other rooms that open or close with this one and have the same list. Marks follow.",
    key: 'required',
    input: v.strictObject({
      word: v.string(),
      entry: v.strictObject({
        word: v.string(),
        also: v.optional(v.array(v.string())),
        clue: v.optional(v.string()),
      }),
    }),
    handle: (call) =>
      changeClass(call, async (transaction) =>
        correctWord(
          transaction,
          await findRoom(transaction, call.params.id),
          call.input.word,
          call.input.entry,
        ),
      ),
  }),
  route({
    method: 'delete',
    path: '/rooms/:id',
    summary:
      'For the owner: delete the room, with its games. One that was made alone, and still is, takes its class and pupils with it.',
    key: 'required',
    async handle(call) {
      await ownClass(call);
      await eraseRoomOrItsClass(call.database, await findRoom(call.database.queries, call.params.id));
    },
  }),
];
