import { Kysely, Migrator, sql } from 'kysely';
import { postgresDialect, sqliteDialect } from './dialects.js';
import { LOCK_BOARDS, migrationsFor, type Kind } from './migrations.js';
import type { Queries, Tables } from './tables.js';

export interface Database {
  readonly kind: Kind;
  readonly queries: Queries;
  /** A transaction that may change boards. These take turns across all instances, so they cannot deadlock. */
  readonly changeBoards: <T>(work: (transaction: Queries) => Promise<T>) => Promise<T>;
}

/** Each takes its lock as it begins. Kysely's own SQLite transactions take it late, and fail at once if it is held. */
const BEGIN = { sqlite: 'begin immediate', postgres: `begin; select ${LOCK_BOARDS}` };

export function kindOf(url: string): Kind {
  return /^postgres(ql)?:\/\//.test(url) ? 'postgres' : 'sqlite';
}

function whileLocked<T>(
  queries: Queries,
  kind: Kind,
  work: (transaction: Queries) => Promise<T>,
): Promise<T> {
  return queries.connection().execute(async (connection) => {
    await sql.raw(BEGIN[kind]).execute(connection);
    try {
      const result = await work(connection);
      await sql`commit`.execute(connection);
      return result;
    } catch (error) {
      await sql`rollback`.execute(connection).catch(() => undefined);
      throw error;
    }
  });
}

async function migrate(db: Queries, kind: Kind): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve(migrationsFor(kind)) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (!error) return;
  const { message } = error as Error;
  throw new Error(
    message.includes('is missing') ? 'It was written by a newer version, and was left as it is.' : message,
    { cause: error },
  );
}

/** Opens the database and brings its schema up to date. Any number of instances may do so at once. */
export async function openDatabase(url: string): Promise<Database> {
  const kind = kindOf(url);
  let queries: Queries | undefined;
  try {
    queries = new Kysely<Tables>({
      dialect: await (kind === 'sqlite' ? sqliteDialect(url) : postgresDialect(url)),
    });
    // On PostgreSQL the migrator takes a lock of its own.
    await (kind === 'sqlite'
      ? whileLocked(queries, kind, (locked) => migrate(locked, kind))
      : migrate(queries, kind));
  } catch (cause) {
    await queries?.destroy();
    throw new Error(`The database cannot be opened. ${(cause as Error).message}`, { cause });
  }

  const open = queries;
  return { kind, queries: open, changeBoards: (work) => whileLocked(open, kind, work) };
}
