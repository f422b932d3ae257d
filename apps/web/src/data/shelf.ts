import { Shelf } from '@orbit-arcade/elements/storage';
import type { Source } from '../stores/store.js';

/** The same shelf that the games use when they have no `storage-key`. */
export const shelf = new Shelf();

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
