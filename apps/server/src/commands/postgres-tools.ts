// PostgreSQL's own programs, run with the same DATABASE_URL as the server.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { rootCertificates } from 'node:tls';

/** The server's driver checks the certificate and the host's name in all of these modes. libpq does in only the last. */
const CHECKED_MODES = ['prefer', 'require', 'verify-ca', 'verify-full'];

/** The authorities that Node trusts, in a file for libpq, which has none of its own. */
function writeAuthorities(folder: string): string {
  const { NODE_EXTRA_CA_CERTS: extra } = process.env;
  const file = join(folder, 'authorities.pem');
  writeFileSync(file, [...rootCertificates, extra ? readFileSync(extra, 'utf8') : ''].join('\n'));
  return file;
}

/** The same connection as libpq spells it, with checks that are neither weaker nor stronger. */
function forLibpq(databaseUrl: string, scratch: string): { url: string; env: NodeJS.ProcessEnv } {
  const url = new URL(databaseUrl);
  const { searchParams: query } = url;
  const mode = query.get('sslmode') ?? '';
  if (mode === 'no-verify') {
    query.set('sslmode', 'require');
    query.delete('sslrootcert');
  } else if (CHECKED_MODES.includes(mode) && query.get('uselibpqcompat') !== 'true')
    query.set('sslmode', 'verify-full');
  if (query.get('sslmode') === 'verify-full' && !query.has('sslrootcert'))
    query.set('sslrootcert', writeAuthorities(scratch));
  query.delete('uselibpqcompat');
  // libpq does not read + as a space.
  url.search = query.toString().replaceAll('+', '%20');

  // Other users can read a command's arguments, so the password goes in its environment.
  const env = { ...process.env, ...(url.password && { PGPASSWORD: decodeURIComponent(url.password) }) };
  url.password = '';
  return { url: url.href, env };
}

export function runTool(program: string, words: readonly string[], env = process.env): string {
  const { error, status, stdout, stderr } = spawnSync(program, words, { env, encoding: 'utf8' });
  if (error) throw new Error(`This needs ${program}. Install PostgreSQL's client programs.`);
  if (status !== 0) throw new Error(stderr.trim() || `${program} was stopped before it had finished.`);
  return stdout;
}

/** Runs a program on the database. `scratch` is a folder for files that it needs. */
export function runOnDatabase(
  program: string,
  words: readonly string[],
  databaseUrl: string,
  scratch: string,
): void {
  const { url, env } = forLibpq(databaseUrl, scratch);
  runTool(program, [...words, `--dbname=${url}`], env);
}

/**
 * pg_dump and its scripts empty their session's search path. Through a pooler, that session is then handed to the
 * server, whose every query fails. A pooler is known by the made-up process id that it gives at connection.
 */
export async function refusePooler(databaseUrl: string): Promise<void> {
  const { default: pg } = await import('pg');
  const client = new pg.Client(databaseUrl);
  await client.connect();
  try {
    const { rows } = await client.query<{ pid: number }>('select pg_backend_pid() as pid');
    if (rows[0]?.pid === Reflect.get(client, 'processID')) return;
    throw new Error(
      'DATABASE_URL leads to a pooler such as PgBouncer. For this command, give the address of PostgreSQL itself.',
    );
  } finally {
    await client.end();
  }
}
