/** A mistake in how the command was run. It ends the command with this message and exit code 2. */
export class UsageError extends Error {}

export interface Settings {
  readonly port: number;
  readonly host: string;
  readonly databaseUrl: string;
  /** Origins whose pages may call the API. */
  readonly allowedOrigins: readonly string[];
  /** How many proxies in front of the server add to `X-Forwarded-For`. */
  readonly trustedProxies: number;
  /** Multiplies every rate limit. */
  readonly rateScale: number;
}

export function readSettings(environment: Readonly<Record<string, string | undefined>>): Settings {
  const read = (name: string, fallback: string): string =>
    environment[name]?.trim().replace(/^$/, fallback) ?? fallback;

  function whole(name: string, fallback: number, least: number, most: number): number {
    const text = read(name, String(fallback));
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new UsageError(`${name} must be a whole number from ${least} to ${most}, not "${text}".`);
  }

  function originOf(address: string): string {
    if (/^https?:\/\//.test(address) && URL.canParse(address)) return new URL(address).origin;
    throw new UsageError(
      `ALLOWED_ORIGINS must list addresses such as https://example.org, not "${address}".`,
    );
  }

  const databaseUrl = read('DATABASE_URL', 'orbit-arcade.db');
  if (/^(?!postgres(ql)?:)\w+:\/\//.test(databaseUrl))
    throw new UsageError('DATABASE_URL must be a file path or begin with postgres://.');

  return {
    port: whole('PORT', 8080, 0, 65_535),
    host: read('HOST', '127.0.0.1'),
    databaseUrl,
    allowedOrigins: (read('ALLOWED_ORIGINS', '').match(/[^\s,]+/g) ?? []).map(originOf),
    trustedProxies: whole('TRUST_PROXY', 0, 0, 9),
    rateScale: whole('RATE_SCALE', 1, 1, 1_000_000),
  };
}
