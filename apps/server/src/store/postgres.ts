import { PostgresDialect, type Dialect, type PostgresPoolClient } from 'kysely';
import type { PoolClient } from 'pg';

const UNTRUSTED =
  /^(DEPTH_ZERO_SELF_SIGNED_CERT|SELF_SIGNED_CERT_IN_CHAIN|UNABLE_TO_(VERIFY_LEAF|GET_ISSUER))/;

/**
 * A connection that is given up at its first error. A query that timed out may still reach the server: if it was a
 * `begin`, whoever had the connection next would write inside a transaction that nobody commits.
 * So after an error nothing more is sent, and the connection is closed, which rolls back whatever it had begun.
 */
function distrusting(client: PoolClient): PostgresPoolClient {
  let failure: Error | undefined;
  async function query(text: string, values: unknown[]): Promise<unknown> {
    if (failure) throw failure;
    try {
      return await client.query(text, values);
    } catch (error) {
      failure = error as Error;
      throw error;
    }
  }
  return { query, release: () => client.release(failure) } as PostgresPoolClient;
}

/** The times are in milliseconds. No setting is sent at connection, as PgBouncer refuses those. */
export async function postgresDialect(
  connectionString: string,
  times: { readonly connect: number; readonly query: number },
): Promise<Dialect> {
  const { default: pg } = await import('pg');
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    connectionTimeoutMillis: times.connect,
    query_timeout: times.query,
    keepAlive: true,
  });
  // A lost connection fails its queries, and the pool replaces it. Unheard, its event would end the process.
  const ignore = (): void => undefined;
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  return new PostgresDialect({
    pool: { connect: async () => distrusting(await pool.connect()), end: () => pool.end() },
  });
}

/** What to change, if an error is about the server's certificate. */
export function certificateAdvice(error: unknown): string | undefined {
  const { code = '' } = error as NodeJS.ErrnoException;
  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID')
    return 'Give DATABASE_URL the host name that is on the certificate.';
  if (!UNTRUSTED.test(code)) return undefined;
  return 'To trust the certificate, add sslrootcert=<its file, or its authority’s> to DATABASE_URL. To encrypt with no check of who answers, use sslmode=no-verify.';
}
