import { Shelf as LocalStore } from '@orbit-arcade/elements/storage';
import { parseRecording, type Recording } from '@orbit-arcade/game-kit';
import * as v from 'valibot';
import type { Subscribable } from '../../lib/store.js';

export { LocalStore };

let failedWrites = 0;

/** The same store that the games use when they have no `storage-key`. */
export const localStore = new LocalStore('', (error) => error === 'unavailable' && failedWrites++);

/** Does some writing, and says whether the browser stored all of it. */
export function isAllStored(write: () => void): boolean {
  const before = failedWrites;
  write();
  return failedWrites === before;
}

/** The records whose names begin with `start`, as something to subscribe to. */
export function recordChanges(start: string, on: LocalStore = localStore): Subscribable {
  return { subscribe: (listener) => on.subscribe(listener, start) };
}

/** A record that does not fit its schema is set aside. */
export function readRecord<Schema extends v.GenericSchema>(
  name: string,
  schema: Schema,
  from: LocalStore = localStore,
): v.InferInput<Schema> | undefined {
  return from.read(name, (data) => v.is(schema, data));
}

export const StoredRecording = v.custom<Recording>((input) => parseRecording(input).ok);

/** Whether any game has been begun on this device, outside a room. */
export function hasPlayed(): boolean {
  return ['best/', 'daily/', 'save/', 'profile/'].some((start) => localStore.names(start).length > 0);
}

/** Whether the game in a save is over. */
export function hasEnded(store: LocalStore, save: string): boolean {
  return v.is(v.object({ endedAt: v.number() }), store.notesOn(save));
}
