import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { sql } from 'kysely';
import pg from 'pg';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { isOutage } from '../src/store/outage.js';
import {
  CLI,
  command,
  DIRECT_KINDS,
  dump,
  freshDatabase,
  inspect,
  KINDS,
  openArcade,
  POSTGRES_KINDS,
  scratch,
} from './arcade.js';
import { expectTheFirstSample, releasedDatabase } from './released.js';

const failure = (pattern) => ({ code: 1, output: expect.stringMatching(pattern) });

describe.each(DIRECT_KINDS)('on %s', (kind) => {
  const run = (DATABASE_URL, ...words) => command(words, { DATABASE_URL }).ended;

  test('a backup restores into a new database, and over one in use only when asked', async () => {
    const arcade = await openArcade(kind);
    await arcade.claim(await arcade.join('Ann'), 2);
    const file = join(scratch(), 'copy');
    const backUp = async () => (await run(arcade.DATABASE_URL, 'backup', file)).code;
    expect([await backUp(), await backUp()]).toEqual([0, 1]);
    const before = await dump(arcade.DATABASE_URL);
    await arcade.claim(await arcade.join('Later'), 3);

    expect(await run(arcade.DATABASE_URL, 'restore', file)).toEqual(failure(/--replace/));
    for (const url of [await freshDatabase(kind), arcade.DATABASE_URL]) {
      expect(await run(url, 'restore', file, '--replace')).toMatchObject({ code: 0 });
      const after = await dump(url);
      expect([after.length, after]).toEqual([before.length, expect.arrayContaining(before)]);
    }
    expect((await arcade.claim(await arcade.join('After'), 1)).rank).toBe(2);
  });

  test('a backup that the first release made restores', async () => {
    const url = await releasedDatabase(kind, 1);
    const file = kind === 'sqlite' ? url : join(scratch(), 'copy');
    if (kind !== 'sqlite') spawnSync('pg_dump', ['--format=custom', `--file=${file}`, url]);
    const target = await freshDatabase(kind);
    expect(await run(target, 'restore', file)).toMatchObject({
      code: 0,
      output: expect.stringMatching(/so it was made/),
    });
    await expectTheFirstSample(kind, target);
  });

  test('a backup from a newer version restores nothing', async () => {
    const [arcade, newer] = [await openArcade(kind), await freshDatabase(kind)];
    await arcade.claim(await arcade.join('Ann'), 2);
    const file = join(scratch(), 'copy');
    await inspect(newer, async (queries) => {
      await sql`insert into kysely_migration values ('999-future', '2999-01-01T00:00:00Z')`.execute(queries);
      if (kind === 'sqlite') await sql`vacuum into ${file}`.execute(queries);
      else spawnSync('pg_dump', ['--format=custom', `--file=${file}`, newer]);
    });
    expect(await run(arcade.DATABASE_URL, 'restore', file, '--replace')).toEqual(failure(/newer version/));
    expect(await arcade.rows()).toEqual(['1 Ann 100']);
  });

  test('a backup that is empty, cut off or something else restores nothing', async () => {
    const arcade = await openArcade(kind);
    await arcade.claim(await arcade.join('Ann'), 2);
    const file = join(scratch(), 'copy');
    await run(arcade.DATABASE_URL, 'backup', file);
    const whole = readFileSync(file);
    for (const content of [
      '',
      whole.subarray(0, whole.length - 300),
      whole.subarray(0, whole.length / 2),
      'Dear diary'.repeat(99),
    ]) {
      writeFileSync(file, content);
      expect(
        await run(arcade.DATABASE_URL, 'restore', file, '--replace'),
        `${content.length} bytes`,
      ).toMatchObject({ code: 1 });
      expect(await arcade.rows()).toEqual(['1 Ann 100']);
    }
  });
});

/** These limit a file's size with the shell's `ulimit`, and write to /dev/full. */
describe.each(existsSync('/dev/full') ? DIRECT_KINDS : [])('on %s, with a full disk', (kind) => {
  test('a backup that fails part-way leaves no file', async () => {
    const { DATABASE_URL } = await openArcade(kind);
    const folder = scratch();
    const script = `ulimit -f ${kind === 'sqlite' ? 64 : 4}; exec "$0" "$1" backup "$2"`;
    await inspect(DATABASE_URL, (queries) =>
      sql`insert into facts values ('large', ${'x'.repeat(200_000)})`.execute(queries),
    );
    const child = spawn('bash', ['-c', script, process.execPath, CLI, join(folder, 'copy')], {
      env: { ...process.env, DATABASE_URL },
    });
    expect([(await once(child, 'close'))[0], readdirSync(folder)]).toEqual([1, []]);
  });
});

describe.each(existsSync('/dev/full') ? ['sqlite'] : [])('on %s, with a full disk', (kind) => {
  async function serve(script) {
    const probe = createServer();
    await once(probe.listen(0, '127.0.0.1'), 'listening');
    const { port } = probe.address();
    await once(probe.close(), 'close');
    const env = { ...process.env, PORT: String(port), DATABASE_URL: await freshDatabase(kind) };
    const child = spawn('bash', ['-c', script, process.execPath, CLI], { env });
    onTestFinished(() => child.kill('SIGKILL'));
    const server = { log: '' };
    child.stdout.on('data', (chunk) => (server.log += chunk));
    const status = async (path, request) =>
      (await fetch(`http://127.0.0.1:${port}/api/v1/${path}`, request)).status;
    await vi.waitFor(() => status('about'), { timeout: 20_000, interval: 100 });
    return Object.assign(server, {
      status,
      join: () => status('players', { method: 'POST', body: '{"name":"Ann"}' }),
    });
  }

  test('the server serves on though its log cannot be written', async () => {
    const server = await serve('exec "$0" "$1" serve >/dev/full');
    expect([await server.join(), await server.join(), await server.status('health')]).toEqual([
      201, 201, 200,
    ]);
  });

  test('writes and the health check answer 503, and the cause is logged', async () => {
    const server = await serve('ulimit -f 400; exec "$0" "$1" serve');
    expect(await server.status('health')).toBe(200);
    let status = 201;
    for (let joins = 0; status === 201 && joins < 200; joins++) status = await server.join();
    expect([status, await server.status('health')]).toEqual([503, 503]);
    await vi.waitFor(() => expect(server.log).toMatch(/"failure".*disk/));
  });
});

test('a live SQLite file, whose latest writes are in its log, is not taken for a backup', async () => {
  const arcade = await openArcade('sqlite');
  await arcade.join('Ann');
  const { DATABASE_URL } = arcade;
  expect(await command(['restore', DATABASE_URL, '--replace'], { DATABASE_URL }).ended).toEqual(
    failure(/live database/),
  );
});

test('a read-only file is an outage, and a mistake in the program is not', async () => {
  const error = await inspect(await freshDatabase('sqlite'), async (queries) => {
    await sql`pragma query_only = on`.execute(queries);
    return queries
      .deleteFrom('facts')
      .execute()
      .catch((refusal) => refusal);
  });
  expect([error.message, isOutage(error)]).toEqual([expect.stringContaining('readonly'), true]);
  expect(isOutage(new ReferenceError('timeout is not defined'))).toBe(false);
});

test('a mistake in the program answers 500, and its stack is logged', async () => {
  const arcade = await openArcade('sqlite');
  const key = await arcade.join('Ann');
  const real = Buffer.byteLength;
  const byteLength = vi.spyOn(Buffer, 'byteLength');
  onTestFinished(() => byteLength.mockRestore());
  byteLength.mockImplementation((text, encoding) =>
    real(text.startsWith?.('{"format"') ? undefined : text, encoding),
  );
  expect((await arcade.claim(key, 1)).status).toBe(500);
  expect(arcade.logs).toContainEqual([
    'error',
    'failure',
    { stack: expect.stringMatching(/must be of type[^]*submit-result\.ts/) },
  ]);
});

describe.each(POSTGRES_KINDS)('on %s', (kind) => {
  test("the server starts beside another schema's record of migrations, and its backup leaves that schema alone", async () => {
    const DATABASE_URL = await freshDatabase(kind);
    const client = new pg.Client(DATABASE_URL);
    await client.connect();
    onTestFinished(() => client.end());
    await client.query(`create table public.timetable (day text primary key); create schema other; create table other.kysely_migration (name text);
      create table other.kysely_migration_lock (id text); insert into other.kysely_migration values ('theirs')`);
    const arcade = await openArcade(kind, { DATABASE_URL });
    await arcade.claim(await arcade.join('Ann'), 1);
    const file = join(scratch(), 'copy');
    for (const words of [
      ['backup', file],
      ['restore', file, '--replace'],
    ])
      expect(await command(words, { DATABASE_URL }).ended).toMatchObject({ code: 0 });
    expect([await arcade.rows(), (await client.query('table other.kysely_migration')).rows]).toEqual([
      ['1 Ann 50'],
      [{ name: 'theirs' }],
    ]);
  });

  test('a self-signed certificate is refused with what to change, and either change serves and backs up', async () => {
    const url = (await freshDatabase(kind)).replace('127.0.0.1', 'localhost');
    const refused = await command(['serve'], { DATABASE_URL: `${url}?sslmode=require` }).ended;
    expect(refused).toEqual(failure(/self-signed certificate.*sslrootcert=.*sslmode=no-verify/));
    for (const query of [
      `sslmode=require&sslrootcert=${process.env.TEST_DATABASE_CERTIFICATE}`,
      'sslmode=no-verify',
    ]) {
      const DATABASE_URL = `${url}?${query}`;
      expect((await (await openArcade(kind, { DATABASE_URL })).call('GET /health')).status).toBe(200);
      expect(await command(['backup', join(scratch(), 'copy')], { DATABASE_URL }).ended).toMatchObject({
        code: 0,
      });
    }
  });
});

describe.each(KINDS.filter((kind) => kind === 'pgbouncer'))('on %s', (kind) => {
  test('a backup, which would spoil the pool for the server, says to go to PostgreSQL itself', async () => {
    const { DATABASE_URL } = await openArcade(kind);
    expect(await command(['backup', join(scratch(), 'copy')], { DATABASE_URL }).ended).toEqual(
      failure(/PostgreSQL itself/),
    );
  });
});
