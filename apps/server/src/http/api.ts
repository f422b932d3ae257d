import type { HttpBindings } from '@hono/node-server';
import { Hono, type Context } from 'hono';
import { cors } from 'hono/cors';
import * as v from 'valibot';
import type { Log } from '../lib/log.js';
import { digestOf } from '../lib/secrets.js';
import { isOutage } from '../store/outage.js';
import { BOARD_ROUTES } from '../routes/boards.js';
import { parseBody, readBody } from './body.js';
import { CODE_ROUTES } from '../routes/codes.js';
import { DOOR_ROUTES } from '../routes/doors.js';
import { toJson } from './json.js';
import { Lanes } from './semaphore.js';
import { openApiOf, statusOf } from './openapi.js';
import { PLAYER_ROUTES } from '../routes/players.js';
import { PLAY_ROUTES } from '../routes/plays.js';
import { PROGRESS_ROUTES } from '../routes/progress.js';
import { PUPIL_ROUTES } from '../routes/pupils.js';
import { RateLimiter, type Bucket } from './rate-limit.js';
import { REPORT_ROUTES } from '../routes/report.js';
import { ROOM_RESULT_ROUTES } from '../routes/room-results.js';
import { ROOM_ROUTES } from '../routes/rooms.js';
import { Id, notFound, Refusal, route, type Route, type Services } from './route.js';
import { TICKET_ROUTES } from '../routes/tickets.js';
import { Turns } from './keyed-queue.js';

type Exchange = Context<{ Bindings: HttpBindings }>;

const ROUTES: readonly Route[] = [
  ...PLAYER_ROUTES,
  ...PLAY_ROUTES,
  ...TICKET_ROUTES,
  ...BOARD_ROUTES,
  ...ROOM_ROUTES,
  ...CODE_ROUTES,
  ...DOOR_ROUTES,
  ...PUPIL_ROUTES,
  ...ROOM_RESULT_ROUTES,
  ...PROGRESS_ROUTES,
  ...REPORT_ROUTES,
  route({
    method: 'get',
    path: '/about',
    summary: 'The settings that players and teachers need to know of.',
    output: v.object({
      roomsOnly: v.boolean(),
      roomsNeedPassword: v.boolean(),
      roomDays: v.nullable(v.number()),
    }),
    handle: ({ settings: { isRoomsOnly, roomPassword, roomDays = null } }) =>
      Promise.resolve({ roomsOnly: isRoomsOnly, roomsNeedPassword: roomPassword !== undefined, roomDays }),
  }),
  route({
    method: 'get',
    path: '/health',
    summary: 'Whether the server can read and write its database.',
    output: v.object({ status: v.string() }),
    handle: ({ health, now }) => health.check(now()).then(() => ({ status: 'ok' })),
  }),
  route({
    method: 'get',
    path: '/openapi.json',
    summary: 'This document.',
    output: v.unknown(),
    handle: () => Promise.resolve(openApiOf(ROUTES)),
  }),
];

/** A parsed body takes about ten times its bytes, so when a whole class sends long games, most wait unparsed. */
const LARGE_BODY = 32_000;
const LARGE_BODIES_AT_ONCE = 2;

const HEADERS = { 'Cache-Control': 'no-store', 'X-Content-Type-Options': 'nosniff' };

/** Each trusted proxy adds one address on the right. Whatever is further left, the client may have made up. */
function addressOf({ req, env }: Exchange, trustedProxies: number): string {
  const forwarded =
    trustedProxies > 0 ? req.header('X-Forwarded-For')?.split(',').at(-trustedProxies)?.trim() : undefined;
  return forwarded ?? env.incoming.socket.remoteAddress ?? '';
}

function inputOf({ input }: Route, query: object, body: Buffer | undefined): unknown {
  if (!input) return undefined;
  const parsed = v.safeParse(input, body ? parseBody(body) : query, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  throw new Refusal(
    400,
    'bad-request',
    `${v.getDotPath(issue) ?? 'The body'}: ${issue.message}`.slice(0, 300),
  );
}

function refusalOf(error: unknown, { health }: Services, log: Log): Refusal {
  if (error instanceof Refusal) return error;
  const { message, stack, code } = error as NodeJS.ErrnoException;
  if (/foreign key/i.test(message)) return notFound('player or room any more');
  if (!isOutage(error)) {
    log('error', 'failure', { stack });
    return new Refusal(500, 'internal', 'Something went wrong on the server.');
  }
  health.doubt();
  log('error', 'failure', { message, code });
  return new Refusal(503, 'unavailable', 'The database cannot be used just now. Try again soon.');
}

function refuse(exchange: Exchange, { status, reason, message, retryAfter }: Refusal): Response {
  if (status === 429 || status === 503) exchange.header('Retry-After', String(retryAfter));
  if (status === 401) exchange.header('WWW-Authenticate', 'Bearer');
  return exchange.json({ error: { reason, message } }, status, HEADERS);
}

/** The routes under `/api/v1`. */
export function createApi(services: Services, log: Log): Hono<{ Bindings: HttpBindings }> {
  const api = new Hono<{ Bindings: HttpBindings }>();
  const { settings } = services;
  const turns = new Turns();
  const largeBodies = new Lanes(LARGE_BODIES_AT_ONCE);
  const limiter = new RateLimiter(settings.rateScale);

  async function answer(exchange: Exchange, route: Route): Promise<Response> {
    const key = route.key && /^Bearer +(\S+)$/i.exec(exchange.req.header('Authorization') ?? '')?.[1];
    const keyHash = key ? digestOf(key) : '';
    const address = addressOf(exchange, settings.trustedProxies);
    const buckets: Bucket[] = key
      ? [
          ['player', keyHash],
          ['addressWithKey', address],
        ]
      : [[route.limit ?? 'address', `${address} ${route.path}`]];
    const wait = limiter.take(buckets, services.now());
    if (wait > 0) {
      throw new Refusal(429, 'too-many-requests', `Too many requests. Try again in ${wait} s.`, wait);
    }

    if (route.key === 'required' && !key)
      throw new Refusal(401, 'no-key', 'Send a key as "Authorization: Bearer <key>".');
    const params = exchange.req.param();
    if (!Object.values(params).every((param) => v.is(Id, param))) throw notFound('address');
    // A body is read at once, or its request would time out while it waited. It is parsed only in its turn.
    const body = route.input && route.method !== 'get' ? await readBody(exchange.env.incoming) : undefined;
    const handle = async (): Promise<unknown> =>
      route.handle({ params, keyHash, input: inputOf(route, exchange.req.query(), body), ...services });
    const work = body && body.length > LARGE_BODY ? () => largeBodies.run(handle) : handle;
    const output = await (route.takesTurns ? turns.take(keyHash, work) : work());
    if (route.limit === 'misses') limiter.giveBack(buckets);

    const status = statusOf(route);
    if (status === 204) return exchange.body(null, status, HEADERS);
    if (route.output)
      return exchange.body(await toJson(output as object), status, {
        ...HEADERS,
        'Content-Type': 'application/json',
      });
    const csv = {
      'Content-Type': 'text/csv; charset=utf-8',
      'Content-Disposition': 'attachment; filename="results.csv"',
    };
    return exchange.body(output as string, status, { ...HEADERS, ...csv });
  }

  if (settings.allowedOrigins.length > 0) {
    api.use(cors({ origin: [...settings.allowedOrigins], exposeHeaders: ['Retry-After'], maxAge: 7200 }));
  }
  for (const route of ROUTES) {
    api.on(route.method, route.path, async (exchange) => {
      const started = performance.now();
      const response = await answer(exchange, route).catch((error: unknown) =>
        refuse(exchange, refusalOf(error, services, log)),
      );
      // The pattern is logged, not the path, because a room's id is its secret.
      log('info', 'request', {
        method: route.method,
        route: route.path,
        status: response.status,
        ms: Math.round(performance.now() - started),
      });
      return response;
    });
  }
  api.all('*', (exchange) => refuse(exchange, notFound('route')));
  return api;
}
