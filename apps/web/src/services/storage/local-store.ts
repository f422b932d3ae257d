import { Shelf } from '@orbit-arcade/elements/storage';
import type { Source } from '../../lib/store.js';

let refusals = 0;

/** The same shelf that the games use when they have no `storage-key`. */
export const shelf = new Shelf('', (trouble) => trouble === 'unavailable' && refusals++);

/** Does some writing, and says whether the browser stored all of it. */
export function isAllStored(write: () => void): boolean {
  const before = refusals;
  write();
  return refusals === before;
}

/** The records whose names begin with `start`, as something to subscribe to. */
export function records(start: string, on: Shelf = shelf): Source {
  return { subscribe: (listener) => on.subscribe(listener, start) };
}

/** Makes a check that a record has these fields, of these types. */
export function hasFields<T>(
  types: Partial<Record<keyof T, 'string' | 'number' | 'boolean' | 'object'>>,
): (data: unknown) => data is T {
  return (data): data is T =>
    Object.entries(types).every(([name, type]) => typeof Reflect.get(Object(data) as object, name) === type);
}

/** Whether any game has been begun on this device, outside a room. */
export function hasPlayed(): boolean {
  return ['best/', 'daily/', 'save/'].some((start) => shelf.names(start).length > 0);
}
