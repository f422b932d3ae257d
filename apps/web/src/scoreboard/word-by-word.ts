// Tells a room of each word as it is done. The news waits on the site's shelf until the room has it.
import { hash, type Recording } from '@orbit-arcade/game-kit';
import { hasFields, shelf } from '../data/shelf.js';
import { mayPass } from '../problem.js';
import { request } from './api.js';

interface Progress {
  readonly room: string;
  readonly key: string;
  /** The room has the options, and they hold the whole list. */
  readonly recording: Omit<Recording, 'options'>;
}

const PROGRESS = 'room-progress/';
const isProgress = hasFields<Progress>({ room: 'string', key: 'string', recording: 'object' });

function nameOf(key: string, seed: string): string {
  return PROGRESS + hash(key + seed);
}

/** It takes the place of any earlier news of the same game. */
export function keepProgress(room: string, key: string, recording: Recording): void {
  shelf.write(nameOf(key, recording.seed), { room, key, recording: { ...recording, options: undefined } });
}

export function dropProgress(key: string, { seed }: Recording): void {
  shelf.write(nameOf(key, seed), undefined);
}

/** Says whether all of it has had a lasting answer. */
export async function sendProgress(): Promise<boolean> {
  for (const name of shelf.names(PROGRESS)) {
    const progress = shelf.read(name, isProgress);
    if (!progress) continue;
    const { room, key, recording } = progress;
    const isAnswered = await request('PUT', `rooms/${room}/progress`, key, { recording }).then(
      () => true,
      (error: unknown) => !mayPass(error),
    );
    if (!isAnswered) return false;
    // Another word may have been done meanwhile.
    if (JSON.stringify(shelf.read(name, isProgress)) === JSON.stringify(progress))
      shelf.write(name, undefined);
  }
  return true;
}
