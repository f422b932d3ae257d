import { Kysely, Migrator, sql, type Dialect } from 'kysely';
import { LOCK_BOARDS, type Kind } from './migrations/001-scoreboard.js';
import { allMigrations } from './migrations/index.js';
import { certificateAdvice, postgresDialect } from './postgres.js';
import { sqliteDialect } from './sqlite.js';
import type { Queries, Tables } from './tables.js';

export interface Database {
  readonly kind: Kind;
  readonly queries: Queries;
  /** Whether opening it made its tables. */
  readonly isNew: boolean;
  /** Signs tickets and replay links. Every instance that shares the database has the same one. */
  readonly secret: string;
  /** A transaction. These take turns across all instances, so they cannot race or deadlock. */
  readonly transact: <T>(work: (transaction: Queries) => Promise<T>) => Promise<T>;
}

export const DEFAULT_TIMEOUT = 20_000;
/** A migration may have to index every result. */
const MIGRATION_TIMEOUT = 600_000;

export function kindOf(url: string): Kind {
  return /^postgres(ql)?:\/\//.test(url) ? 'postgres' : 'sqlite';
}

/** Begins a transaction and takes the lock. Kysely's own SQLite transactions take it late, and fail if it is held. */
function beginning(kind: Kind, timeout: number): string {
  if (kind === 'sqlite') return 'begin immediate';
  // An instance that freezes must not keep the lock.
  const idle = Math.round(timeout / 2);
  return `begin; set local idle_in_transaction_session_timeout = ${idle}; select ${LOCK_BOARDS}`;
}

function whileLocked<T>(
  queries: Queries,
  begin: string,
  work: (transaction: Queries) => Promise<T>,
): Promise<T> {
  return queries.connection().execute(async (connection) => {
    try {
      await sql.raw(begin).execute(connection);
      const result = await work(connection);
      await sql`commit`.execute(connection);
      return result;
    } catch (error) {
      // If this fails too, the connection is closed or cleaned before anyone else has it.
      await sql`rollback`.execute(connection).catch(() => undefined);
      throw error;
    }
  });
}

/** The PostgreSQL schema that our tables are in. */
export async function schemaOf(db: Queries, kind: Kind): Promise<string | undefined> {
  if (kind === 'sqlite') return undefined;
  const { rows } = await sql<{ schema: string }>`select current_schema() as schema`.execute(db);
  return rows[0]?.schema;
}

/** Runs inside one transaction, as a pooler keeps nothing between two. Says whether the database was empty. */
async function migrate(db: Queries, kind: Kind): Promise<boolean> {
  const migrations = allMigrations(kind);
  const { error, results = [] } = await new Migrator({
    db,
    provider: { getMigrations: () => Promise.resolve(migrations) },
    // Kysely takes any schema's record of migrations for ours, unless it is told which schema that is.
    migrationTableSchema: await schemaOf(db, kind),
    disableTransactions: true,
  }).migrateToLatest();
  if (!error) return results.length === Object.keys(migrations).length;
  if (!(error as Error).message.includes('is missing')) throw error as Error;
  throw new Error('It was written by a newer version, and was left as it is.', { cause: error });
}

function dialectOf(url: string, timeout: number, query = timeout): Promise<Dialect> {
  const connect = timeout / 4;
  return kindOf(url) === 'sqlite' ? sqliteDialect(url, connect) : postgresDialect(url, { connect, query });
}

async function prepare(url: string, timeout: number): Promise<Pick<Database, 'isNew' | 'secret'>> {
  const kind = kindOf(url);
  const queries = new Kysely<Tables>({ dialect: await dialectOf(url, timeout, MIGRATION_TIMEOUT) });
  try {
    return await whileLocked(queries, beginning(kind, DEFAULT_TIMEOUT), async (locked) => {
      const isNew = await migrate(locked, kind);
      const secret = locked.selectFrom('facts').select('value').where('name', '=', 'secret');
      return { isNew, secret: (await secret.executeTakeFirstOrThrow()).value };
    });
  } finally {
    await queries.destroy();
  }
}

/**
 * Opens the database and brings its schema up to date. Any number of instances may do so at once.
 * A query may take `timeout` milliseconds, and a connection or SQLite's lock a quarter of that.
 */
export async function openDatabase(url: string, timeout = DEFAULT_TIMEOUT): Promise<Database> {
  const kind = kindOf(url);
  try {
    const prepared = await prepare(url, timeout);
    const queries = new Kysely<Tables>({ dialect: await dialectOf(url, timeout) });
    const begin = beginning(kind, timeout);
    return { ...prepared, kind, queries, transact: (work) => whileLocked(queries, begin, work) };
  } catch (cause) {
    const why = [(cause as Error).message, certificateAdvice(cause)].filter(Boolean).join('. ');
    throw new Error(`The database cannot be opened. ${why}`, { cause });
  }
}
