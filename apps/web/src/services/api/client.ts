import * as v from 'valibot';
import { textOfCode } from '../../i18n/localize.js';
import { AppError } from '../../lib/errors.js';
import { errorsText } from '../../lib/messages/index.js';
import { siteUrl } from '../../lib/site-url.js';
import { localStore, readRecord } from '../storage/local-store.js';
import { apiErrorsText } from './messages/index.js';
import type { ApiAnswer, ApiRequest, Operations } from './routes.js';

const TIMEOUT = 10_000;
/** A long game is a hundred kilobytes, which a whole class may be sending over one slow line. */
const UPLOAD_TIMEOUT = 30_000;

const OUT_OF_SPACE = 507;

function wordingOf(reason: string): string {
  return textOfCode(apiErrorsText, reason) ?? errorsText.otherApiError({ reason });
}

/** An error from the scoreboard, with its `reason`. Status 0 is a scoreboard that could not be reached. */
export class ApiError extends AppError {
  readonly status: number;
  readonly reason: string;

  constructor(status: number, reason: string, message = wordingOf(reason)) {
    super(message, {
      canRetry: status === 0 || status === 429 || (status >= 500 && status !== OUT_OF_SPACE),
    });
    this.status = status;
    this.reason = reason;
  }
}

async function locate(): Promise<string | null> {
  const response = await fetch(siteUrl('scoreboard.json'), {
    cache: 'no-cache',
    signal: AbortSignal.timeout(TIMEOUT),
  });
  if (response.status === 404) return null;
  const { url } = v.parse(v.object({ url: v.nullish(v.string()) }), await response.json());
  const address = url ? new URL('api/v1/', siteUrl(url.replace(/\/?$/, '/'))).href : null;
  localStore.write('scoreboard', address ?? undefined);
  return address;
}

/** The address that the site last gave. */
export function lastScoreboard(): string | undefined {
  return readRecord('scoreboard', v.string());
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

const ErrorBody = v.object({ error: v.object({ reason: v.string() }) });

interface AnyRequest {
  readonly path?: Readonly<Record<string, string>>;
  readonly query?: Readonly<Record<string, string>>;
  readonly key?: string;
  readonly body?: object;
}

/** Calls the scoreboard. The compiler holds each call to api/openapi.json. */
export async function callApi<Route extends keyof Operations>(
  route: Route,
  request: ApiRequest<Route>,
): Promise<ApiAnswer<Route>> {
  const { path = {}, query, key, body } = request as AnyRequest;
  const [method, pattern = ''] = route.split(' /');
  const filled = pattern.replace(/{(\w+)}/g, (_, name: string) => encodeURIComponent(path[name] ?? ''));
  const search = query ? `?${new URLSearchParams(query).toString()}` : '';
  const address = await findScoreboard();
  if (address === null) throw new AppError(errorsText.noScoreboard);
  const unreachable = new ApiError(0, 'unreachable', errorsText.unreachable);
  if (!address) throw unreachable;
  const response = await fetch(address + filled + search, {
    method,
    headers: {
      ...(key && { Authorization: `Bearer ${key}` }),
      ...(body && { 'Content-Type': 'application/json' }),
    },
    ...(body && { body: JSON.stringify(body) }),
    signal: AbortSignal.timeout(body && 'recording' in body ? UPLOAD_TIMEOUT : TIMEOUT),
  }).catch(() => Promise.reject(unreachable));
  if (response.ok) return (response.status === 204 ? undefined : await response.json()) as ApiAnswer<Route>;

  // An error in any other shape comes from something in between, and says nothing about the request.
  const answer: unknown = await response.json().catch(() => undefined);
  throw v.is(ErrorBody, answer) ? new ApiError(response.status, answer.error.reason) : unreachable;
}

/** The scoreboard is told how long ago a game was played, which is right on any clock that has not been reset since. */
export function ageOf(playedAt: number): number {
  return Math.max(0, Date.now() - playedAt);
}
