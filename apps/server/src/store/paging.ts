import { setImmediate as nextTurn } from 'node:timers/promises';

/** SQLite's queries hold up the whole server, so long runs of rows are read this many at a time. */
export const PAGE = 500;

/** The rows of a query, a page at a time. `readPage` is given the last row of the page before. */
export async function* pagesOf<Row>(readPage: (last?: Row) => Promise<Row[]>): AsyncGenerator<Row[]> {
  for (let rows = await readPage(); ; rows = await readPage(rows.at(-1))) {
    yield rows;
    if (rows.length < PAGE) return;
    await nextTurn();
  }
}
