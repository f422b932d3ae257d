// Tells a room of each word as it is done. It waits in the site's store until the room has it.
import { hash, type Recording } from '@orbit-arcade/game-kit';
import * as v from 'valibot';
import { canRetry } from '../../lib/errors.js';
import { ageOf, ApiError, callApi } from '../api/client.js';
import { localStore, readRecord } from '../storage/local-store.js';
import { ROOM_LIFE } from './unsent-results.js';

const Progress = v.object({
  /** When its last word was done. */
  at: v.number(),
  room: v.string(),
  key: v.string(),
  /** The pupil's id, which outlasts their key. */
  pupil: v.optional(v.string()),
  /** Whether the key has stopped working. It then waits for its pupil to sign in again. */
  isRefused: v.optional(v.boolean()),
  /** Which version of the room's list it was dealt. */
  version: v.optional(v.number(), 0),
  /** It has no options, unless they differ from the room's. They hold the whole list. */
  recording: v.looseObject({ seed: v.string() }),
});
type Progress = v.InferInput<typeof Progress>;

const PROGRESS = 'room-progress/';

function nameOf(key: string, seed: string): string {
  return PROGRESS + hash(key + seed);
}

/** It takes the place of any earlier progress of the same game. */
export function saveProgress(
  { id: room, version, hasOwnOptions }: { id: string; version: number; hasOwnOptions?: boolean },
  { id: pupil, key }: { id?: string | undefined; key: string },
  recording: Recording,
): void {
  localStore.write(nameOf(key, recording.seed), {
    pupil,
    at: Date.now(),
    room,
    version,
    key,
    recording: hasOwnOptions ? recording : { ...recording, options: undefined },
  });
}

export function dropProgress(key: string, { seed }: Recording): void {
  localStore.write(nameOf(key, seed), undefined);
}

function readAll(): Progress[] {
  return localStore.names(PROGRESS).flatMap((name) => readRecord(name, Progress) ?? []);
}

/** All that can be sent. Whatever has waited a year for its pupil goes. */
export function allProgress(): Progress[] {
  for (const { key, recording, at, isRefused } of readAll())
    if (isRefused && Date.now() - at > ROOM_LIFE) localStore.write(nameOf(key, recording.seed), undefined);
  return readAll().filter(({ isRefused }) => !isRefused);
}

export function rekeyProgress(isTheirs: (progress: Progress) => boolean, key: string): void {
  for (const progress of readAll().filter(isTheirs)) {
    const { seed } = progress.recording;
    localStore.write(nameOf(progress.key, seed), undefined);
    localStore.write(nameOf(key, seed), { ...progress, key, isRefused: undefined });
  }
}

/** Gives `false` if it must be sent again. */
export async function sendProgress(progress: Progress): Promise<boolean> {
  const { room, key, recording, at, version = 0 } = progress;
  let isRefused = false;
  try {
    await callApi('PUT /rooms/{id}/progress', {
      path: { id: room },
      key,
      body: { recording, age: ageOf(at), version },
    });
  } catch (error) {
    if (canRetry(error)) return false;
    isRefused = error instanceof ApiError && error.status === 401;
  }
  // Another word may have been done meanwhile.
  const name = nameOf(key, recording.seed);
  if (JSON.stringify(readRecord(name, Progress)) === JSON.stringify(progress))
    localStore.write(name, isRefused ? { ...progress, isRefused } : undefined);
  return true;
}
