// A class's rooms: setting them, and seeing what is set.
import * as v from 'valibot';
import { attendanceOf } from '../domain/attendance.js';
import { notFound } from '../domain/errors.js';
import { findRoom } from '../domain/find.js';
import { PupilWork, readPupilWork } from '../domain/pupil-work.js';
import { addRooms, areSet, checkRoom, RoomSetUp, setUpOf } from '../domain/rooms.js';
import { changeClass, classToEnter, classToRead, ownClass, ownSignIn } from '../http/access.js';
import { Count, Id, ROOM_FIELDS, route, SCHEDULE_FIELDS } from '../http/route.js';
import { newId, sign } from '../lib/secrets.js';
import { inSlices } from '../lib/time-slices.js';
import { eraseRoom } from '../store/erasure.js';
import { readPupils } from '../store/pupils.js';
import { readOpenRooms, readRooms } from '../store/rooms.js';
import type { Room } from '../store/tables.js';

const ROOMS_AT_ONCE = 300;
const ROOMS_A_PAGE = 50;

const NewRoom = v.strictObject({
  ...ROOM_FIELDS,
  showsRanking: v.optional(v.boolean(), false),
  ...SCHEDULE_FIELDS,
});

export const WORK_ROUTES = [
  route({
    method: 'post',
    path: '/classes/:class/rooms',
    summary:
      'For the owner: set some work, all of it or none. A room with no groups is for everyone. A token sets work once: the same rooms again change nothing, and others are refused.',
    key: 'required',
    isQueued: true,
    input: v.strictObject({
      rooms: v.pipe(v.array(NewRoom), v.minLength(1), v.maxLength(ROOMS_AT_ONCE)),
      token: v.optional(Id),
    }),
    output: v.object({ ids: v.array(v.string()) }),
    async handle(call) {
      const { id: classId } = await ownClass(call);
      const [now, yieldToEventLoop] = [call.now(), inSlices()];
      const { token = newId() } = call.input;
      const rooms: Room[] = [];
      for (const [place, wanted] of call.input.rooms.entries()) {
        const id = sign(call.database.secret, 'room', classId, token, String(place));
        rooms.push(await checkRoom(wanted, id, classId, now));
        await yieldToEventLoop();
      }
      await changeClass(call, async (transaction, schoolClass) => {
        if (!(await areSet(transaction, rooms))) await addRooms(transaction, schoolClass, rooms);
      });
      return { ids: rooms.map(({ id }) => id) };
    },
  }),
  route({
    method: 'get',
    path: '/classes/:class/rooms',
    summary: `For staff: ${ROOMS_A_PAGE} rooms, the latest to open first, or those that are open now, each with how many pupils it has and how many have finished.`,
    key: 'required',
    input: v.object({ offset: v.optional(Count), open: v.optional(v.literal('true')) }),
    output: v.object({
      rooms: v.array(v.object({ ...RoomSetUp.entries, pupils: v.number(), finished: v.number() })),
    }),
    async handle(call) {
      const { queries } = call.database;
      const { id } = await classToRead(call);
      const pupils = await readPupils(queries, id);
      const yieldToEventLoop = inSlices();
      const rooms = [];
      const { open, offset = 0 } = call.input;
      const wanted = open
        ? readOpenRooms(queries, id, call.now())
        : readRooms(queries, id, Number(offset), ROOMS_A_PAGE);
      for (const room of await wanted) {
        const attendance = await attendanceOf(queries, room, pupils);
        rooms.push({
          ...setUpOf(room),
          pupils: attendance.length,
          finished: attendance.filter(({ games }) => games > 0).length,
        });
        await yieldToEventLoop();
      }
      return { rooms };
    },
  }),
  route({
    method: 'delete',
    path: '/classes/:class/rooms/:id',
    summary: 'For the owner: delete a room, with its games. The class stays.',
    key: 'required',
    async handle(call) {
      const schoolClass = await ownClass(call);
      const room = await findRoom(call.database.queries, call.params.id);
      if (room.class_id !== schoolClass.id) throw notFound('room');
      await eraseRoom(call.database, room.id);
    },
  }),
  route({
    method: 'get',
    path: '/classes/:class/work',
    summary:
      'For a pupil: what is set for them now, and what they have done. Without a card, that is only what this key has sent.',
    key: 'required',
    output: PupilWork,
    async handle(call) {
      const { queries } = call.database;
      const schoolClass = await classToEnter(call);
      return readPupilWork(queries, schoolClass, await ownSignIn(call, schoolClass), call.now());
    },
  }),
];
