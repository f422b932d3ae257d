import type { Database } from './database.js';

/** As much as a few results, so that a disk with room for less than that counts as full. */
const PROBE = 'x'.repeat(16_384);

/** Rejects unless the database takes a write. A full or read-only one still answers reads. */
export function probeWrite(database: Database): Promise<void> {
  return database.transact(async (transaction) => {
    await transaction.deleteFrom('facts').where('name', '=', 'probe').execute();
    await transaction.insertInto('facts').values({ name: 'probe', value: PROBE }).execute();
  });
}

/** Rejects unless the database answers a read. */
export async function probeRead({ queries }: Database): Promise<void> {
  await queries.selectFrom('facts').select('name').limit(1).execute();
}
