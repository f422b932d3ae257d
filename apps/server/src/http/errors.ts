import type { Context } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { ApiError, notFound } from '../domain/errors.js';
import type { Services } from '../domain/services.js';
import type { Log } from '../lib/log.js';
import { isOutage } from '../store/outage.js';

/** Any other reason is a recording that does not check out, which is 422. */
const STATUSES: readonly (readonly [ContentfulStatusCode, reasons: readonly string[]])[] = [
  [400, ['bad-request', 'bad-json', 'cut-off', 'unknown-game', 'unknown-edition', 'bad-options']],
  [400, ['bad-name', 'blocked-name', 'bad-listed-name', 'class-too-large', 'same-name']],
  [400, ['bad-group-name', 'same-group', 'too-many-groups', 'bad-dates', 'same-word', 'bad-club-name']],
  [401, ['no-key', 'unknown-key']],
  [403, ['not-the-owner', 'read-only', 'teacher-only', 'guest', 'rooms-only', 'wrong-password']],
  [403, ['link-closed', 'door-closed', 'not-open-yet', 'not-the-club-owner', 'removed', 'play-first']],
  [404, ['not-found', 'unknown-code', 'unknown-card', 'unknown-club', 'unknown-link']],
  [409, ['already-claimed', 'name-taken', 'already-set', 'changed', 'unknown-entry', 'nickname-taken']],
  [410, ['expired']],
  [413, ['too-large']],
  [429, ['too-many-requests']],
  [500, ['internal']],
  [501, ['unknown-route']],
  [503, ['unavailable']],
  [507, ['player-full', 'room-full', 'too-many-newcomers', 'too-many-rooms', 'too-many-corrections']],
  [507, ['history-full', 'club-full', 'too-many-clubs']],
];

export const HEADERS = { 'Cache-Control': 'no-store', 'X-Content-Type-Options': 'nosniff' };

/** What to tell a client of anything that was thrown. An error that was not meant is logged. */
export function toApiError(error: unknown, { health }: Services, log: Log): ApiError {
  if (error instanceof ApiError) return error;
  const { message, stack, code } = error as NodeJS.ErrnoException;
  if (/foreign key/i.test(message)) return notFound('player or room any more');
  if (!isOutage(error)) {
    log('error', 'failure', { stack });
    return new ApiError('internal', 'Something went wrong on the server.');
  }
  health.doubt();
  log('error', 'failure', { message, code });
  return new ApiError('unavailable', 'The database cannot be used just now. Try again soon.');
}

/** A page of another version than its server keeps its work after a 501. It would take a 404 to mean that its room has gone. */
export function unknownRoute(method: string): ApiError {
  if (method === 'GET') return notFound('route');
  return new ApiError('unknown-route', 'This server has no such route. Load the page again to update it.');
}

export function errorResponse(exchange: Context, { reason, message, retryAfter }: ApiError): Response {
  const [status = 422] = STATUSES.find(([, reasons]) => reasons.includes(reason)) ?? [];
  if (status === 429 || status === 503) exchange.header('Retry-After', String(retryAfter));
  if (status === 401) exchange.header('WWW-Authenticate', 'Bearer');
  return exchange.json({ error: { reason, message } }, status, HEADERS);
}
