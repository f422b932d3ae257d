import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../src/store/database.js';
import { command, DIRECT_KINDS, freshDatabase, KINDS, openArcade, record, scratch } from './arcade.js';

/** Each returns the address to use, and a way to take the database away that returns a way to bring it back. */
const OUTAGES = {
  async sqlite(url) {
    const { default: Sqlite } = await import('libsql');
    const cut = () => {
      const other = new Sqlite(url);
      other.exec('pragma busy_timeout = 5000; begin exclusive');
      return () => other.exec('rollback');
    };
    return { url, cut };
  },
  async postgres(url) {
    const { hostname, port } = new URL(url);
    const sockets = [];
    const relay = createServer((near) => {
      const far = connect(port, hostname);
      for (const socket of [near, far]) sockets.push(socket.on('error', () => socket.destroy()));
      near.pipe(far).pipe(near);
    });
    await once(relay.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => relay.close());
    const relayPort = relay.address().port;
    const cut = () => {
      relay.close();
      for (const socket of sockets) socket.destroy();
      return () => once(relay.listen(relayPort, '127.0.0.1'), 'listening');
    };
    return { url: Object.assign(new URL(url), { port: relayPort }).href, cut };
  },
};

describe.each(DIRECT_KINDS)('on %s', (kind) => {
  test(
    'after twenty SIGKILLs under load, every acknowledged result is still there',
    { timeout: 180_000 },
    async () => {
      const environment = { DATABASE_URL: await freshDatabase(kind), RATE_SCALE: '1000' };
      const acknowledged = [];
      for (let kill = 0; kill < 20; kill++) {
        const server = command(['serve'], environment);
        const client = await server.listening();
        const enough = acknowledged.length + 10 + kill;
        const load = async () => {
          const key = await client.join('Load');
          for (let count = 0; count < 100; count++) {
            const { replay: id, status } = await client.claim(key, count % 3);
            if (status === 200 && acknowledged.push(id) >= enough) server.child.kill('SIGKILL');
          }
        };
        await Promise.allSettled(Array.from({ length: 8 }, load));
        await server.ended;
      }
      const { queries } = await openDatabase(environment.DATABASE_URL);
      const stored = new Set(
        (await queries.selectFrom('results').select('id').execute()).map(({ id }) => id),
      );
      const { rows } =
        await sql`select (select count(*) from entries) - (select sum(players) from tallies) as gap`.execute(
          queries,
        );
      await queries.destroy();
      expect(acknowledged.length).toBeGreaterThanOrEqual(390);
      expect([acknowledged.filter((id) => !stored.has(id)), rows[0].gap]).toEqual([[], 0]);
    },
  );

  test('when the database goes away the server answers 503, and it recovers by itself', async () => {
    const { url, cut } = await OUTAGES[kind](await freshDatabase(kind));
    const server = command(['serve'], { DATABASE_URL: url });
    const client = await server.listening();
    const key = await client.join('Ann');
    const { id, seed } = await client.deal();
    const mend = cut();
    const refused = await client.finish(key, id, record(seed, 1));
    expect([refused.status, refused.error.reason, refused.headers.get('Retry-After')]).toEqual([
      503,
      'unavailable',
      '5',
    ]);
    expect((await client.call('POST /players', null, { name: 'Bo' })).status).toBe(503);
    await mend();
    expect((await client.finish(key, id, record(seed, 1))).rank).toBe(1);

    const joined = await client.join('Cy');
    server.child.kill('SIGKILL');
    const next = await command(['serve'], { DATABASE_URL: url }).listening();
    expect([(await next.call('GET /me', joined)).name, await next.rows()]).toEqual(['Cy', ['1 Ann 50']]);
  });
});

describe.each(KINDS)('on %s', (kind) => {
  test('instances that start together migrate once, share the boards, and stop cleanly', async () => {
    const DATABASE_URL = await freshDatabase(kind);
    const servers = [1, 2, 3].map(() => command(['serve'], { DATABASE_URL }));
    const clients = await Promise.all(servers.map((server) => server.listening()));
    await Promise.all(
      clients.map(async (client, index) => client.claim(await client.join(`P${index}`), index)),
    );
    expect(await clients[0].rows()).toEqual(['1 P2 100', '2 P1 50', '3 P0 0']);
    for (const { child } of servers) child.kill('SIGTERM');
    for (const { ended } of servers)
      expect(await ended).toEqual({ code: 0, output: expect.stringContaining('"event":"stopped"') });
  });

  test('the operator hides a player and brings them back', async () => {
    const arcade = await openArcade(kind);
    const run = (...words) => command(words, { DATABASE_URL: arcade.DATABASE_URL }).ended;
    const key = await arcade.join('Troll');
    const { replay: id } = await arcade.claim(key, 1);
    await run('hide', 'Troll');
    expect([
      (await arcade.claim(key, 2)).rank,
      await arcade.rows(),
      (await arcade.call(`GET /replays/${id}`)).status,
    ]).toEqual([null, [], 404]);
    await run('unhide', id);
    expect(await arcade.rows()).toEqual(['1 Troll 100']);
  });

  test('a database from a newer version is refused', async () => {
    const DATABASE_URL = await freshDatabase(kind);
    const { queries } = await openDatabase(DATABASE_URL);
    await sql`insert into kysely_migration values ('999-future', '2999-01-01T00:00:00Z')`.execute(queries);
    await queries.destroy();
    expect(await command(['serve'], { DATABASE_URL }).ended).toEqual({
      code: 1,
      output: expect.stringContaining('newer version'),
    });
  });
});

test('the command explains itself, and its mistakes have exit codes', async () => {
  const run = (words, environment) => command(words, environment).ended;
  const result = (code, pattern) => ({ code, output: expect.stringMatching(pattern) });
  const { url } = await openArcade('sqlite');
  expect(await run(['--help'])).toEqual(result(0, /^Usage/));
  expect(await run(['--version'])).toEqual(result(0, /^\d+\.\d+\.\d+\n$/));
  for (const words of [
    [],
    ['dance'],
    ['site'],
    ['backup', ''],
    ['rooms', '--replace'],
    ['serve', '--port=1'],
  ])
    expect(await run(words)).toEqual(result(2, /--help/));
  expect(await run(['serve'], { PORT: 'http' })).toEqual(result(2, /PORT must be/));
  expect(
    await run(['serve'], { PORT: new URL(url).port, DATABASE_URL: await freshDatabase('sqlite') }),
  ).toEqual(result(1, /Port \d+ is taken/));
});

test('verify prints an outcome, or why there is none', async () => {
  const file = join(scratch(), 'game.json');
  const verify = (text) => (writeFileSync(file, text), command(['verify', file]).ended);
  expect(JSON.parse((await verify(`\ufeff${JSON.stringify(record('a', 2))}`)).output).score).toBe(100);
  expect(await verify(JSON.stringify({ ...record('a', 2), seed: 'b' }))).toEqual({
    code: 1,
    output: expect.stringMatching(/illegal-move/),
  });
  expect(await verify('{"format":')).toEqual({ code: 1, output: expect.stringMatching(/cut off/) });
});

test('site writes the static site with its scoreboard, and keeps out of a folder of other files', async () => {
  const folder = join(scratch(), 'site');
  await command(['site', folder, '--scoreboard', 'https://s.example', '--url', 'https://a.example/games'])
    .ended;
  expect(JSON.parse(readFileSync(join(folder, 'scoreboard.json')))).toEqual({ url: 'https://s.example/' });
  expect(readFileSync(join(folder, 'spaceman/index.html'), 'utf8')).toContain(
    '"https://a.example/games/preview.png"',
  );
  expect((await command(['site', join(folder, '..')]).ended).code).toBe(1);
  expect(existsSync(join(folder, '../index.html'))).toBe(false);
});

test('the server says when it has made a new database', async () => {
  const DATABASE_URL = await freshDatabase('sqlite');
  for (const isNew of [true, false]) {
    const server = command(['serve'], { DATABASE_URL });
    await server.listening();
    server.child.kill();
    expect(/new, empty database/.test((await server.ended).output)).toBe(isNew);
  }
});

test('the server serves on when nobody reads its log any more', async () => {
  const server = command(['serve'], { DATABASE_URL: await freshDatabase('sqlite') });
  const client = await server.listening();
  server.child.stdout.destroy();
  for (const name of ['Ann', 'Bo', 'Cy'])
    expect((await client.claim(await client.join(name), 1)).status).toBe(200);
});
