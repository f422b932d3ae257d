import { setImmediate as nextTurn } from 'node:timers/promises';

/** SQLite's queries hold up the whole server, so a room's rows are read this many at a time. */
export const PAGE = 500;

/** Where the next page begins: after the row with this id, or else after this many rows. */
interface Place {
  readonly after: string;
  readonly count: number;
}

/** All the rows of a query that gives a page of them at a time. */
export async function readPages<Row extends { readonly id: string }>(
  readPage: (place: Place) => Promise<Row[]>,
): Promise<Row[]> {
  const all: Row[] = [];
  for (;;) {
    const rows = await readPage({ after: all.at(-1)?.id ?? '', count: all.length });
    all.push(...rows);
    if (rows.length < PAGE) return all;
    await nextTurn();
  }
}
