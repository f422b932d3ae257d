import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SqliteDialect, type Dialect, type SqliteStatement } from 'kysely';
import type Sqlite from 'libsql';
import { isOutage } from './outage.js';

const MOST_STATEMENTS = 500;
const RETRY_TIME = 50;

/** `secure_delete` writes over what is removed, so that an erased name does not stay in the file's free pages. */
const PRAGMAS = ['journal_mode = wal', 'synchronous = full', 'foreign_keys = on', 'secure_delete = on'];

async function connect(file: string, patience: number): Promise<Sqlite.Database> {
  const { default: Connection } = await import('libsql');
  mkdirSync(dirname(file), { recursive: true });
  const database = new Connection(file);
  database.exec(`pragma busy_timeout = ${Math.round(patience)}`);
  // Changing the journal's mode does not wait for a lock, so two servers that start together must take turns.
  for (let waited = 0; ; waited += RETRY_TIME) {
    try {
      for (const pragma of PRAGMAS) database.exec(`pragma ${pragma}`);
      return database;
    } catch (error) {
      if (waited >= patience || !isOutage(error)) throw error;
      await sleep(RETRY_TIME);
    }
  }
}

/** `patience` is how many milliseconds to wait for another process's lock. */
export async function sqliteDialect(file: string, patience: number): Promise<Dialect> {
  const database = await connect(file, patience);
  /**
   * Whether a caller has begun a transaction and not tried to end it. SQLite's own flag would stay on after a failed
   * rollback, and later writes would then join a transaction that nobody commits.
   */
  let isInTransaction = false;

  function control(text: string): ReturnType<SqliteStatement['run']> {
    isInTransaction = false;
    if (text.startsWith('begin') && database.inTransaction) database.exec('rollback');
    database.exec(text);
    isInTransaction = text.startsWith('begin');
    return { changes: 0, lastInsertRowid: 0 };
  }

  /**
   * libsql never resets a prepared statement that finds the database busy, and that silently stops every later
   * commit. So the write lock is only ever asked for through `exec`, and prepared writes run while it is held.
   */
  function locking<T>(write: (parameters: readonly unknown[]) => T): typeof write {
    return (parameters) => {
      if (isInTransaction) return write(parameters);
      control('begin immediate');
      try {
        const result = write(parameters);
        control('commit');
        return result;
      } catch (error) {
        isInTransaction = false;
        // A full disk has rolled the transaction back already.
        if (database.inTransaction) database.exec('rollback');
        throw error;
      }
    };
  }

  function compile(text: string): SqliteStatement {
    if (/^(begin|commit|rollback)/.test(text))
      return { reader: false, run: () => control(text) } as unknown as SqliteStatement;
    const statement = database.prepare(text) as SqliteStatement;
    if (!/^(insert|update|delete)/.test(text)) return statement;
    return {
      reader: statement.reader,
      all: locking(statement.all.bind(statement)),
      run: locking(statement.run.bind(statement)),
      iterate: statement.iterate.bind(statement),
    };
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
