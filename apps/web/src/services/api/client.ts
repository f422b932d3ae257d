import { Problem } from '../../lib/errors.js';
import { siteUrl } from '../../lib/site-url.js';
import { text } from '../../texts/index.js';
import { shelf } from '../storage/local-store.js';

const PATIENCE = 10_000;
/** A long game is a hundred kilobytes, which a whole class may be sending over one slow line. */
const UPLOAD_PATIENCE = 30_000;

const OUT_OF_SPACE = 507;

function wordingOf(reason: string): string {
  const { other, ...known } = text.refusals;
  return new Map(Object.entries(known)).get(reason) ?? other(reason);
}

/** A refusal from the scoreboard, with its `reason`. Status 0 is a scoreboard that could not be reached. */
export class ApiError extends Problem {
  readonly status: number;
  readonly reason: string;

  constructor(status: number, reason: string, message = wordingOf(reason)) {
    super(message, { mayPass: status === 0 || status === 429 || (status >= 500 && status !== OUT_OF_SPACE) });
    this.status = status;
    this.reason = reason;
  }
}

async function locate(): Promise<string | null> {
  const response = await fetch(siteUrl('scoreboard.json'), {
    cache: 'no-cache',
    signal: AbortSignal.timeout(PATIENCE),
  });
  if (response.status === 404) return null;
  const { url } = (await response.json()) as { url: string | null };
  const address = url && new URL('api/v1/', siteUrl(url.replace(/\/?$/, '/'))).href;
  shelf.write('scoreboard', address ?? undefined);
  return address;
}

/** The address that the site last gave. */
export function lastScoreboard(): string | undefined {
  return shelf.read('scoreboard', (data) => typeof data === 'string');
}

let located: Promise<string | null | undefined> | undefined;

/**
 * The API's address, or `null` if this site has no scoreboard. If the site cannot be asked, it is the address that
 * it last gave, or else `undefined`, and the next call asks again.
 */
export function findScoreboard(): Promise<string | null | undefined> {
  located ??= locate().catch(() => {
    located = undefined;
    return lastScoreboard();
  });
  return located;
}

export async function request(method: string, path: string, key?: string, body?: object): Promise<Response> {
  const address = await findScoreboard();
  if (address === null) throw new Problem(text.problems.noScoreboard);
  const unreachable = new ApiError(0, 'unreachable', text.problems.unreachable);
  if (!address) throw unreachable;
  const response = await fetch(address + path, {
    method,
    headers: {
      ...(key && { Authorization: `Bearer ${key}` }),
      ...(body && { 'Content-Type': 'application/json' }),
    },
    ...(body && { body: JSON.stringify(body) }),
    signal: AbortSignal.timeout(body && 'recording' in body ? UPLOAD_PATIENCE : PATIENCE),
  }).catch(() => Promise.reject(unreachable));
  if (response.ok) return response;

  // An error in any other shape comes from something in between, and says nothing about the request.
  const { error } = (await response.json().catch(() => ({}))) as { error?: { reason?: string } };
  throw error?.reason ? new ApiError(response.status, error.reason) : unreachable;
}

export async function call<T>(method: string, path: string, key?: string, body?: object): Promise<T> {
  return (await request(method, path, key, body)).json() as Promise<T>;
}

/** The scoreboard is told how long ago a game was played, which is right on any clock that has not been reset since. */
export function ageOf(playedAt: number): number {
  return Math.max(0, Date.now() - playedAt);
}

export interface BoardRow {
  readonly rank: number;
  readonly name: string;
  readonly score: number;
  readonly replay?: string;
}

export interface Room {
  readonly game: string;
  readonly title: string;
  readonly options: object;
  /** A server of version 1.0 gives none of these. */
  readonly edition?: string | undefined;
  readonly endsAt?: number | null;
  readonly showsRanking?: boolean | undefined;
  readonly hasClassList?: boolean | undefined;
  /** While its door is open, a room gives its names to anyone. Otherwise only its owner gets them. */
  readonly doorClosesAt?: number | null;
  readonly classList?: readonly string[] | undefined;
  readonly entries: readonly BoardRow[];
}
