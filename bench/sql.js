import Sqlite from 'libsql';
import pg from 'pg';

/** Runs SQL on either database, as durably as the server does. */
export function connect(url) {
  if (url.startsWith('postgres')) {
    const pool = new pg.Pool({ connectionString: url });
    return {
      run: (text) => pool.query(text),
      prepare: (text) => (values) => pool.query(text, values),
      close: () => pool.end(),
    };
  }
  const database = new Sqlite(url);
  database.exec('pragma busy_timeout = 5000; pragma journal_mode = wal; pragma synchronous = full');
  function prepare(text) {
    const statement = database.prepare(text.replace(/\$\d/g, '?'));
    return (values) => statement.run(values);
  }
  return { run: (text) => database.exec(text), prepare, close: () => database.close() };
}
