// The yardstick for the scoreboard: a bare Hono route that takes the same body and inserts it as one row.
import { serve } from '@hono/node-server';
import { Hono } from 'hono';
import { connect } from './sql.js';

const database = connect(process.env.DATABASE_URL);
await database.run('create table bare (id text primary key, body text)');
const insert = database.prepare('insert into bare values ($1, $2)');

const app = new Hono().put('/api/v1/tickets/:id', async (exchange) => {
  await insert([exchange.req.param('id'), await exchange.req.text()]);
  return exchange.json({});
});
// Connections outlast the wait between rounds, as the scoreboard's do.
serve(
  { fetch: app.fetch, hostname: '127.0.0.1', port: 0, serverOptions: { keepAliveTimeout: 65_000 } },
  ({ port }) => console.log(JSON.stringify({ url: `http://127.0.0.1:${port}/` })),
);
