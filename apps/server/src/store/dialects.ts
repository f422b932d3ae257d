import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PostgresDialect, SqliteDialect, type Dialect, type SqliteStatement } from 'kysely';

const PATIENCE = 5000;
const MOST_STATEMENTS = 500;

export async function sqliteDialect(file: string): Promise<Dialect> {
  const { default: Sqlite } = await import('libsql');
  mkdirSync(dirname(file), { recursive: true });
  const database = new Sqlite(file);
  database.exec(`pragma busy_timeout = ${PATIENCE}`);
  // Changing the journal's mode does not wait for a lock, so two servers that start together must take turns.
  for (let waited = 0; ; waited += 50) {
    try {
      database.exec('pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on');
      break;
    } catch (error) {
      if (waited >= PATIENCE || !isOutage(error)) throw error;
      await sleep(50);
    }
  }

  /**
   * libsql never resets a prepared statement that finds the database busy, and that silently stops every later
   * commit. So the write lock is only ever asked for through `exec`, and prepared writes run while it is held.
   */
  function locking<T>(write: (parameters: readonly unknown[]) => T): typeof write {
    return (parameters) =>
      database.inTransaction ? write(parameters) : database.transaction(write).immediate(parameters);
  }

  function compile(text: string): SqliteStatement {
    if (/^(begin|commit|rollback)/.test(text)) {
      const run = (): ReturnType<SqliteStatement['run']> => (
        database.exec(text),
        { changes: 0, lastInsertRowid: 0 }
      );
      return { reader: false, run } as unknown as SqliteStatement;
    }
    const statement = database.prepare(text) as SqliteStatement;
    if (!/^(insert|update|delete)/.test(text)) return statement;
    const [all, run] = [locking(statement.all.bind(statement)), locking(statement.run.bind(statement))];
    return { reader: statement.reader, all, run, iterate: statement.iterate.bind(statement) };
  }

  // Kysely prepares every query afresh, which costs more than running most of them.
  const statements = new Map<string, SqliteStatement>();
  function prepare(text: string): SqliteStatement {
    const statement = statements.get(text) ?? compile(text);
    if (statements.size >= MOST_STATEMENTS) statements.clear();
    statements.set(text, statement);
    return statement;
  }
  return new SqliteDialect({ database: { prepare, close: () => database.close() } });
}

export async function postgresDialect(connectionString: string): Promise<Dialect> {
  const { default: pg } = await import('pg');
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    connectionTimeoutMillis: PATIENCE,
    query_timeout: PATIENCE * 4,
    keepAlive: true,
    // An instance that freezes must not keep the boards' lock.
    idle_in_transaction_session_timeout: PATIENCE * 2,
  });
  // A lost connection fails its queries, and the pool replaces it. Unheard, its event would end the process.
  const ignore = (): void => undefined;
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  return new PostgresDialect({ pool });
}

/** Whether an error means that the database is away or busy, and not that a query is wrong. */
export function isOutage(error: unknown): boolean {
  const { code = '', message = '' } = Object(error) as { code?: string; message?: string };
  return (
    /^(E[A-Z_]+$|08|53|57|25006|SQLITE_(BUSY|LOCKED|IOERR|FULL|CANTOPEN|READONLY))/.test(code) ||
    /connection (terminated|error)|timeout|database is locked/i.test(message)
  );
}
