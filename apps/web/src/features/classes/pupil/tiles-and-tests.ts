// What a device knows of how its pupil is to play: with tiles or not, and which tests they have sat.
import * as v from 'valibot';
import type { Subscribable } from '../../../lib/store.js';
import { callApi } from '../../../services/api/client.js';
import type { ApiAnswer } from '../../../services/api/routes.js';
import { readRecord, recordChanges } from '../../../services/storage/local-store.js';
import type { PupilSession } from './pupil-session.js';

const EARLY_READER = 'early-reader';
const TESTS = 'test-taken/';

export function isEarlyReader({ store }: PupilSession): boolean {
  return readRecord(EARLY_READER, v.boolean(), store) ?? false;
}

export function hasTakenTest({ store }: PupilSession, room: string): boolean {
  return readRecord(TESTS + room, v.number(), store) !== undefined;
}

export function testChanges({ store }: PupilSession): Subscribable {
  return recordChanges(TESTS, store);
}

export function noteTestTaken({ store }: PupilSession, room: string): void {
  store.write(TESTS + room, Date.now());
}

/**
 * Keeps only these of the pupil's work, and gives all of it, or nothing if another pupil has come meanwhile. The class may
 * not have heard yet of a test that was just sat here, so only an earlier one is taken to have been allowed again.
 */
export async function fetchTilesAndTests(
  session: PupilSession,
): Promise<ApiAnswer<'GET /classes/{class}/work'> | undefined> {
  const { store, pupil, unsent } = session;
  const askedAt = Date.now();
  const work = await callApi('GET /classes/{class}/work', { path: { class: session.id }, key: pupil?.key });
  if (session.pupil?.key !== pupil?.key) return undefined;
  store.write(EARLY_READER, work.isEarlyReader || undefined);
  for (const { id } of work.rooms) {
    const takenAt = readRecord(TESTS + id, v.number(), store);
    const isWaiting = unsent.some(({ path, refusal }) => !refusal && path === `rooms/${id}/results`);
    if (work.testsTaken.includes(id)) store.write(TESTS + id, takenAt ?? askedAt);
    else if (takenAt !== undefined && takenAt <= askedAt && !isWaiting) store.write(TESTS + id, undefined);
  }
  return work;
}
