import { existsSync } from 'node:fs';
import { readSettings } from '../domain/settings.js';
import { kindOf, openDatabase, type Database } from '../store/database.js';

/** Runs an operator's command. It is safe while servers are using the database. */
export async function withDatabase<T>(work: (database: Database) => Promise<T>): Promise<T> {
  const { databaseUrl, databaseTimeout } = readSettings(process.env);
  if (kindOf(databaseUrl) === 'sqlite' && !existsSync(databaseUrl))
    throw new Error(`There is no database at ${databaseUrl}. Set DATABASE_URL.`);
  const database = await openDatabase(databaseUrl, databaseTimeout);
  return work(database).finally(() => database.queries.destroy());
}
