/** A list kept in pages, so that a state can grow it without copying all of it. `flat()` reads it. */
export type Journal<T> = readonly (readonly T[])[];

const PAGE = 128;

/** A copy of the journal with one more entry. */
export function append<T>(journal: Journal<T>, entry: T): Journal<T> {
  const last = journal.at(-1);
  return last && last.length < PAGE ? [...journal.slice(0, -1), [...last, entry]] : [...journal, [entry]];
}
