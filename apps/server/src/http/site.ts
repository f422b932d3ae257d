import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { etag } from 'hono/etag';

const POLICY = "default-src 'self'; base-uri 'none'; object-src 'none'; form-action 'self'";

function headersFor(path: string, isFound: boolean): Record<string, string> {
  const isEmbeddable = path.startsWith('/embed/');
  const isHashed = path.includes('/assets/');
  return {
    'Cache-Control': isHashed && isFound ? 'public, max-age=31536000, immutable' : 'no-cache',
    'Content-Security-Policy': isEmbeddable ? POLICY : `${POLICY}; frame-ancestors 'self'`,
    'X-Content-Type-Options': 'nosniff',
    'Referrer-Policy': 'no-referrer',
    Vary: 'Accept-Encoding',
    // Other sites load modules and fonts with CORS, and so does a sandboxed iframe.
    ...((isEmbeddable || isHashed) && {
      'Access-Control-Allow-Origin': '*',
      'Cross-Origin-Resource-Policy': 'cross-origin',
    }),
  };
}

/** Serves the built site from `root`, and tells it that its scoreboard is here. */
export function createSite(root: string): Hono {
  const site = new Hono();
  site.use(async (exchange, next) => {
    await next();
    for (const [name, value] of Object.entries(headersFor(exchange.req.path, exchange.res.status < 400)))
      exchange.header(name, value);
  });
  site.use(compress(), etag({ weak: true }));
  site.get('/scoreboard.json', (exchange) => exchange.json({ url: './' }));
  // A page's own links are relative, so its address must end in a slash.
  site.get('/:page{[a-z]+}', (exchange) =>
    exchange.redirect(`${exchange.req.param('page')}/${new URL(exchange.req.url).search}`),
  );
  site.get('*', serveStatic({ root }));
  site.all('*', (exchange) =>
    exchange.html(
      '<!DOCTYPE html><html lang="en"><title>Not found</title><p>There is no such page. <a href="/">Go to the arcade</a></p></html>',
      404,
    ),
  );
  return site;
}
