import * as v from 'valibot';
import { HistoryEntry } from '../domain/dailies/history-entries.js';
import { ENTRIES_AT_ONCE, HistoryPage, syncHistory } from '../domain/dailies/history.js';
import { findPublicPlayer } from '../http/access.js';
import { route } from '../http/route.js';

export const HISTORY_ROUTES = [
  route({
    method: 'post',
    path: '/me/history',
    summary:
      "Add to the player's private history, and read what their other devices have added after the last answer. Sending an entry again changes nothing.",
    key: 'required',
    isQueued: true,
    input: v.strictObject({
      after: v.optional(v.pipe(v.string(), v.maxLength(200), v.regex(/^[\w/-]*$/)), ''),
      entries: v.optional(v.pipe(v.array(HistoryEntry), v.maxLength(ENTRIES_AT_ONCE)), []),
    }),
    output: HistoryPage,
    handle: async (call) =>
      syncHistory(call, await findPublicPlayer(call), call.input.after, call.input.entries),
  }),
];
