// Tells a room of each word as it is done. The news waits on the site's shelf until the room has it.
import { hash, type Recording } from '@orbit-arcade/game-kit';
import { mayPass } from '../../lib/errors.js';
import { ageOf, request } from '../api/client.js';
import { hasFields, shelf } from '../storage/local-store.js';

interface Progress {
  /** When its last word was done. */
  readonly at: number;
  readonly room: string;
  readonly key: string;
  /** The room has the options, and they hold the whole list. */
  readonly recording: Omit<Recording, 'options'>;
}

const PROGRESS = 'room-progress/';
const isProgress = hasFields<Progress>({ at: 'number', room: 'string', key: 'string', recording: 'object' });

function nameOf(key: string, seed: string): string {
  return PROGRESS + hash(key + seed);
}

/** It takes the place of any earlier news of the same game. */
export function keepProgress(room: string, key: string, recording: Recording): void {
  shelf.write(nameOf(key, recording.seed), {
    at: Date.now(),
    room,
    key,
    recording: { ...recording, options: undefined },
  });
}

export function dropProgress(key: string, { seed }: Recording): void {
  shelf.write(nameOf(key, seed), undefined);
}

export function allProgress(): Progress[] {
  return shelf.names(PROGRESS).flatMap((name) => shelf.read(name, isProgress) ?? []);
}

/** Gives `false` if it must be sent again. */
export async function sendProgress(progress: Progress): Promise<boolean> {
  const { room, key, recording, at } = progress;
  try {
    await request('PUT', `rooms/${room}/progress`, key, { recording, age: ageOf(at) });
  } catch (error) {
    if (mayPass(error)) return false;
  }
  // Another word may have been done meanwhile.
  const name = nameOf(key, recording.seed);
  if (JSON.stringify(shelf.read(name, isProgress)) === JSON.stringify(progress)) shelf.write(name, undefined);
  return true;
}
