import type { HttpBindings } from '@hono/node-server';
import { Hono, type Context } from 'hono';
import { cors } from 'hono/cors';
import * as v from 'valibot';
import { ApiError, notFound } from '../domain/errors.js';
import type { Services } from '../domain/services.js';
import type { Log } from '../lib/log.js';
import { digestOf } from '../lib/secrets.js';
import { addressOf } from './address.js';
import { parseBody, readBody } from './body.js';
import { errorResponse, HEADERS, toApiError, unknownRoute } from './errors.js';
import { toJson } from './json.js';
import { KeyedQueue } from './keyed-queue.js';
import { statusOf } from './openapi.js';
import { RateLimiter, type Bucket } from './rate-limit.js';
import { Id, type Route } from './route.js';
import { Semaphore } from './semaphore.js';

type Exchange = Context<{ Bindings: HttpBindings }>;

/** A parsed body takes about ten times its bytes, so when a whole class sends long games, most wait unparsed. */
const LARGE_BODY = 32_000;
const LARGE_BODIES_AT_ONCE = 2;

function inputOf({ input }: Route, query: object, body: Buffer | undefined): unknown {
  if (!input) return undefined;
  const parsed = v.safeParse(input, body ? parseBody(body) : query, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  throw new ApiError('bad-request', `${v.getDotPath(issue) ?? 'The body'}: ${issue.message}`.slice(0, 300));
}

/** The routes under `/api/v1`. */
export function createApi(
  routes: readonly Route[],
  services: Services,
  log: Log,
): Hono<{ Bindings: HttpBindings }> {
  const api = new Hono<{ Bindings: HttpBindings }>();
  const { settings } = services;
  const queues = new KeyedQueue();
  const largeBodies = new Semaphore(LARGE_BODIES_AT_ONCE);
  const limiter = new RateLimiter(settings.rateScale);

  function ration(buckets: readonly Bucket[], options?: { isOnlyLooking: boolean }): void {
    const wait = limiter.take(buckets, services.now(), options);
    if (wait > 0) throw new ApiError('too-many-requests', `Too many requests. Try again in ${wait} s.`, wait);
  }

  /**
   * Only a guess that has turned out wrong is counted, so neither a crowd nor an outage uses up a school's allowance.
   * Once that is spent, a right guess gets the same answer as a wrong one.
   */
  async function rationGuess(
    lookup: Promise<unknown>,
    { missReason, path }: Route,
    address: string,
  ): Promise<unknown> {
    const misses: Bucket[] = [['misses', `${address} ${path}`]];
    const found = await lookup.catch((error: unknown) => {
      if (error instanceof ApiError && error.reason === missReason) ration(misses);
      throw error;
    });
    ration(misses, { isOnlyLooking: true });
    return found;
  }

  async function answer(exchange: Exchange, route: Route): Promise<Response> {
    const key = route.key && /^Bearer +(\S+)$/i.exec(exchange.req.header('Authorization') ?? '')?.[1];
    const keyHash = key ? digestOf(key) : '';
    const address = addressOf(exchange.env.incoming, settings.trustedProxies);
    const buckets: Bucket[] = key
      ? [
          ['player', keyHash],
          ['addressWithKey', address],
        ]
      : [[route.limit ?? 'address', `${address} ${route.path}`]];
    ration(buckets);

    if (route.key === 'required' && !key)
      throw new ApiError('no-key', 'Send a key as "Authorization: Bearer <key>".');
    const params = exchange.req.param();
    if (!Object.values(params).every((param) => v.is(Id, param))) throw notFound('address');
    // A body is read at once, or its request would time out while it waited. It is parsed only in its turn.
    const body = route.input && route.method !== 'get' ? await readBody(exchange.env.incoming) : undefined;
    const handle = async (): Promise<unknown> =>
      route.handle({ params, keyHash, input: inputOf(route, exchange.req.query(), body), ...services });
    const work = body && body.length > LARGE_BODY ? () => largeBodies.run(handle) : handle;
    const done = route.isQueued ? queues.run(keyHash, work) : work();
    const output = await (route.missReason ? rationGuess(done, route, address) : done);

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
  for (const route of routes) {
    api.on(route.method, route.path, async (exchange) => {
      const started = performance.now();
      const response = await answer(exchange, route).catch((error: unknown) =>
        errorResponse(exchange, toApiError(error, services, log)),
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
  api.all('*', (exchange) => errorResponse(exchange, unknownRoute(exchange.req.method)));
  return api;
}
