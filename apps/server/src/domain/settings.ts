import { DEFAULT_TIMEOUT } from '../store/database.js';

/** A mistake in how the command was run. It ends the command with this message and exit code 2. */
export class UsageError extends Error {}

export interface Settings {
  readonly port: number;
  readonly host: string;
  readonly databaseUrl: string;
  /** How many milliseconds a query may take. */
  readonly databaseTimeout: number;
  /** Origins whose pages may call the API. */
  readonly allowedOrigins: readonly string[];
  /** How many proxies in front of the server add to `X-Forwarded-For`. */
  readonly trustedProxies: number;
  /** Multiplies every rate limit. */
  readonly rateScale: number;
  /** Whether there are no public players or boards. */
  readonly isRoomsOnly: boolean;
  /** What must be given to make a class. Without one, anyone may. */
  readonly roomPassword: string | undefined;
  /** How many days after it opens a room is removed, and a class with its last. Without this, both are kept. */
  readonly roomDays: number | undefined;
  /** The megabytes that one player's results, and one room's, may take. */
  readonly playerQuota: number;
  readonly roomQuota: number;
}

export function readSettings(environment: Readonly<Record<string, string | undefined>>): Settings {
  /** A variable that is empty counts as not set. */
  function read(name: string, fallback = ''): string {
    const text = environment[name]?.trim() ?? '';
    return text === '' ? fallback : text;
  }

  function isOn(name: string): boolean {
    const text = read(name, 'off');
    if (/^(on|true|yes|1)$/i.test(text)) return true;
    if (/^(off|false|no|0)$/i.test(text)) return false;
    throw new UsageError(`${name} must be on or off, not "${text}".`);
  }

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
    databaseTimeout: whole('DATABASE_TIMEOUT', DEFAULT_TIMEOUT, 100, 600_000),
    allowedOrigins: (read('ALLOWED_ORIGINS', '').match(/[^\s,]+/g) ?? []).map(originOf),
    trustedProxies: whole('TRUST_PROXY', 0, 0, 9),
    rateScale: whole('RATE_SCALE', 1, 1, 1_000_000),
    isRoomsOnly: isOn('ROOMS_ONLY'),
    roomPassword: read('ROOM_PASSWORD') || undefined,
    roomDays: read('ROOM_DAYS') ? whole('ROOM_DAYS', 0, 1, 36_500) : undefined,
    playerQuota: whole('PLAYER_QUOTA', 100, 1, 100_000),
    roomQuota: whole('ROOM_QUOTA', 250, 1, 100_000),
  };
}
