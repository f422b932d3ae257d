import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { engineOf, GAMES } from '../domain/engines.js';
import { Health } from '../domain/health.js';
import type { Settings } from '../domain/settings.js';
import { createApi } from '../http/api.js';
import { createSite } from '../http/site.js';
import type { Log } from '../lib/log.js';
import { ROUTES } from '../routes/index.js';
import { openDatabase } from '../store/database.js';
import { createGameKeeper } from '../store/keep-game.js';
import { createResultStore } from '../store/results.js';
import { sweep } from '../store/upkeep.js';

const SWEEP_EVERY = 600_000;
/** How long requests under way get to finish at shutdown. */
const GRACE = 10_000;

export interface Running {
  readonly url: string;
  readonly isDatabaseNew: boolean;
  close(): Promise<void>;
}

export async function startServer(
  settings: Settings,
  siteRoot: string,
  log: Log,
  now = Date.now,
): Promise<Running> {
  const { host, port } = settings;
  for (const id of GAMES.keys()) await engineOf(id);
  const database = await openDatabase(settings.databaseUrl, settings.databaseTimeout);
  const app = new Hono().route(
    '/api/v1',
    createApi(
      ROUTES,
      {
        database,
        results: createResultStore(database),
        keepGame: createGameKeeper(database),
        health: new Health(database),
        settings,
        now,
      },
      log,
    ),
  );
  const site = createSite(siteRoot);
  app.notFound((exchange) => site.fetch(exchange.req.raw, exchange.env));

  const listener = getRequestListener(app.fetch);
  const server = createServer(
    { requestTimeout: 30_000, keepAliveTimeout: 65_000 },
    (request, response) => void listener(request, response),
  );
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    await database.queries.destroy();
    const { code, message } = cause as NodeJS.ErrnoException;
    throw new Error(
      code === 'EADDRINUSE'
        ? `Port ${port} is taken. Set PORT to another one.`
        : `Cannot listen on ${host}:${port}. ${message}`,
      { cause },
    );
  }

  const tidy = (): Promise<void> =>
    sweep(database, now(), settings.roomDays).catch((error: unknown) =>
      log('error', 'sweep', { message: String(error) }),
    );
  let sweeping = tidy();
  await sweeping;
  const sweeper = setInterval(() => void (sweeping = sweeping.then(tidy)), SWEEP_EVERY);

  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`,
    isDatabaseNew: database.isNew,
    async close() {
      clearInterval(sweeper);
      const deadline = Date.now() + GRACE;
      const closer = setInterval(
        () => (Date.now() < deadline ? server.closeIdleConnections() : server.closeAllConnections()),
        50,
      );
      await once(server.close(), 'close');
      clearInterval(closer);
      await sweeping;
      await database.queries.destroy();
    },
  };
}
