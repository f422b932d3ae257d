import { Shelf } from '@orbit-arcade/elements/storage';

/** The same shelf that the games use when they have no `storage-key`. */
export const shelf = new Shelf();

/** Makes a check that a record has these fields, of these types. */
export function hasFields<T>(
  types: Record<keyof T, 'string' | 'number' | 'object'>,
): (data: unknown) => data is T {
  return (data): data is T =>
    Object.entries(types).every(([name, type]) => typeof Reflect.get(Object(data) as object, name) === type);
}
