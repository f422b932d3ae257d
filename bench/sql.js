import { statSync } from 'node:fs';
import Sqlite from 'libsql';
import pg from 'pg';

/** Runs SQL on either database, as durably as the server does. */
export function connect(url) {
  if (url.startsWith('postgres')) {
    const pool = new pg.Pool({ connectionString: url });
    return {
      run: (text) => pool.query(text),
      first: async (text) => (await pool.query(text)).rows[0],
      prepare: (text) => (values) => pool.query(text, values),
      size: async () =>
        Number((await pool.query('select pg_database_size(current_database()) as size')).rows[0].size),
      close: () => pool.end(),
    };
  }
  const database = new Sqlite(url);
  database.exec('pragma busy_timeout = 5000; pragma journal_mode = wal; pragma synchronous = full');
  function prepare(text) {
    const statement = database.prepare(text.replace(/\$\d/g, '?'));
    return (values) => statement.run(values);
  }
  function size() {
    database.exec('pragma wal_checkpoint(truncate)');
    return statSync(url).size;
  }
  return {
    run: (text) => database.exec(text),
    first: (text) => database.prepare(text).get(),
    prepare,
    size,
    close: () => database.close(),
  };
}
