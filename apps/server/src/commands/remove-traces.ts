import type { Database } from '../store/database.js';
import { rewriteFiles } from '../store/erasure.js';

/** The last step of an erasure. It says where copies may remain. */
export async function removeTraces(database: Database): Promise<string> {
  const backups = 'Earlier backups still hold them.';
  if (await rewriteFiles(database)) return backups;
  return `${backups} So does the database's log, which another program is reading, until the server is stopped.`;
}
