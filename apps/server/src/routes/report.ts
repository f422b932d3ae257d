import * as v from 'valibot';
import { Attendance, readAttendance } from '../domain/attendance.js';
import { findRoom } from '../domain/find.js';
import { Mark } from '../domain/marking.js';
import { buildOverview, Overview } from '../domain/overview.js';
import { buildReport } from '../domain/report.js';
import { classToRead, roomToRead } from '../http/access.js';
import { route } from '../http/route.js';
import { MOST_IN_A_CLASS } from '../store/pupils.js';

const Word = v.object({
  word: v.string(),
  also: v.optional(v.array(v.string())),
  clue: v.optional(v.string()),
  tried: v.number(),
  missed: v.number(),
});
export const REPORT_ROUTES = [
  route({
    method: 'get',
    path: '/classes/:class/overview',
    summary:
      'For staff: from the last 14 days, when each pupil practised and what they still miss, and the words that most did not know.',
    key: 'required',
    isQueued: true,
    output: Overview,
    handle: async (call) => buildOverview(call.database.queries, (await classToRead(call)).id, call.now()),
  }),
  route({
    method: 'get',
    path: '/rooms/:id/pupils',
    summary: `For staff: the code, and how far each of up to ${MOST_IN_A_CLASS} pupils has got in the room.`,
    key: 'required',
    output: v.object({ code: v.nullable(v.string()), pupils: v.array(Attendance), total: v.number() }),
    async handle(call) {
      const { queries } = call.database;
      const { code } = await classToRead(call);
      const room = await findRoom(queries, call.params.id);
      return { code: room.code ?? code, ...(await readAttendance(queries, room)) };
    },
  }),
  route({
    method: 'get',
    path: '/rooms/:id/report',
    summary:
      "For staff: the words, hardest first, and each pupil's first or latest try at each. A word that a pupil has not reached is null.",
    key: 'required',
    isQueued: true,
    input: v.object({ tries: v.optional(v.picklist(['first', 'latest']), 'first') }),
    output: v.object({
      words: v.array(Word),
      pupils: v.array(v.object({ ...Attendance.entries, marks: v.array(v.nullable(Mark)) })),
      total: v.number(),
    }),
    async handle(call) {
      return buildReport(call.database.queries, await roomToRead(call), call.input.tries);
    },
  }),
];
