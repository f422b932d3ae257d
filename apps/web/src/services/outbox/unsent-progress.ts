// Tells a room of each word as it is done. It waits in the site's store until the room has it.
import { hash, type Recording } from '@orbit-arcade/game-kit';
import * as v from 'valibot';
import { canRetry } from '../../lib/errors.js';
import { ageOf, callApi } from '../api/client.js';
import { localStore, readRecord } from '../storage/local-store.js';

const Progress = v.object({
  /** When its last word was done. */
  at: v.number(),
  room: v.string(),
  key: v.string(),
  /** Which version of the room's list it was dealt. */
  version: v.optional(v.number(), 0),
  /** It has no options. The room has those, and they hold the whole list. */
  recording: v.looseObject({ seed: v.string() }),
});
type Progress = v.InferInput<typeof Progress>;

const PROGRESS = 'room-progress/';

function nameOf(key: string, seed: string): string {
  return PROGRESS + hash(key + seed);
}

/** It takes the place of any earlier progress of the same game. */
export function saveProgress(
  { id: room, version }: { id: string; version: number },
  key: string,
  recording: Recording,
): void {
  localStore.write(nameOf(key, recording.seed), {
    at: Date.now(),
    room,
    version,
    key,
    recording: { ...recording, options: undefined },
  });
}

export function dropProgress(key: string, { seed }: Recording): void {
  localStore.write(nameOf(key, seed), undefined);
}

export function allProgress(): Progress[] {
  return localStore.names(PROGRESS).flatMap((name) => readRecord(name, Progress) ?? []);
}

/** Gives `false` if it must be sent again. */
export async function sendProgress(progress: Progress): Promise<boolean> {
  const { room, key, recording, at, version = 0 } = progress;
  try {
    await callApi('PUT /rooms/{id}/progress', {
      path: { id: room },
      key,
      body: { recording, age: ageOf(at), version },
    });
  } catch (error) {
    if (canRetry(error)) return false;
  }
  // Another word may have been done meanwhile.
  const name = nameOf(key, recording.seed);
  if (JSON.stringify(readRecord(name, Progress)) === JSON.stringify(progress))
    localStore.write(name, undefined);
  return true;
}
