import { siteUrl } from '../address.js';
import { shelf } from '../data/shelf.js';

const PATIENCE = 10_000;

/** A refusal from the scoreboard, or status 0 if it could not be reached. */
export class ApiError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }

  get mayPass(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

async function locate(): Promise<string | null> {
  try {
    const response = await fetch(siteUrl('scoreboard.json'), {
      cache: 'no-cache',
      signal: AbortSignal.timeout(PATIENCE),
    });
    const { url } = (await response.json()) as { url: string | null };
    const address = url && new URL('api/v1/', siteUrl(url.replace(/\/?$/, '/'))).href;
    shelf.write('scoreboard', address ?? undefined);
    return address;
  } catch {
    return shelf.read('scoreboard', (data) => typeof data === 'string') ?? null;
  }
}

let located: Promise<string | null> | undefined;

/** The API's address, or `null` if this site has no scoreboard. */
export function findScoreboard(): Promise<string | null> {
  return (located ??= locate());
}

export async function request(method: string, path: string, key?: string, body?: object): Promise<Response> {
  const address = await findScoreboard();
  if (!address) throw new ApiError(0, 'This site has no scoreboard.');
  const unreachable = new ApiError(0, 'The scoreboard cannot be reached just now.');
  const response = await fetch(address + path, {
    method,
    headers: {
      ...(key && { Authorization: `Bearer ${key}` }),
      ...(body && { 'Content-Type': 'application/json' }),
    },
    ...(body && { body: JSON.stringify(body) }),
    signal: AbortSignal.timeout(PATIENCE),
  }).catch(() => Promise.reject(unreachable));
  if (response.ok) return response;

  // An error in any other shape comes from something in between, and says nothing about the request.
  const { error } = (await response.json().catch(() => ({}))) as { error?: { message?: string } };
  throw error?.message ? new ApiError(response.status, error.message) : unreachable;
}

export async function call<T>(method: string, path: string, key?: string, body?: object): Promise<T> {
  return (await request(method, path, key, body)).json() as Promise<T>;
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
  readonly entries: readonly BoardRow[];
}
