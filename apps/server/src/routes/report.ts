import { WORD_GRADES } from '@orbit-arcade/game-kit';
import * as v from 'valibot';
import { Attendance } from '../domain/attendance.js';
import { buildReport } from '../domain/report.js';
import { findOwnRoom } from '../http/access.js';
import { route } from '../http/route.js';

const Word = v.object({
  word: v.string(),
  also: v.optional(v.array(v.string())),
  clue: v.optional(v.string()),
  tried: v.number(),
  missed: v.number(),
});
const Cell = v.object({
  grade: v.picklist(WORD_GRADES),
  hints: v.number(),
  wrote: v.array(v.string()),
  wasShown: v.optional(v.literal(true)),
});
export const REPORT_ROUTES = [
  route({
    method: 'get',
    path: '/rooms/:id/report',
    summary:
      "For the owner: the words, hardest first, and each pupil's first or latest try at each. A word that a pupil has not reached is null.",
    key: 'required',
    isQueued: true,
    input: v.object({ tries: v.optional(v.picklist(['first', 'latest']), 'first') }),
    output: v.object({
      words: v.array(Word),
      pupils: v.array(v.object({ ...Attendance.entries, marks: v.array(v.nullable(Cell)) })),
      total: v.number(),
    }),
    async handle(call) {
      return buildReport(call.database.queries, await findOwnRoom(call), call.input.tries);
    },
  }),
];
