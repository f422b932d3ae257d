// Tries the files that a school deploys with: `pnpm test:deploy`. It needs Debian's caddy and systemd.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { expect } from '@playwright/test';
import { friendsGame } from '../support/progress.js';
import { ROOT, serveArcade, strangersEnvironment } from '../support/servers.js';

const scratch = mkdtempSync(join(tmpdir(), 'deploy-'));
after(() => rmSync(scratch, { recursive: true, force: true }));

async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

async function call(url, method, path, body, headers) {
  const response = await fetch(`${url}api/v1/${path}`, {
    method,
    body: body && JSON.stringify(body),
    headers,
  });
  return { status: response.status, ...(await response.json()) };
}

async function rankAGame(url) {
  await expect(() => call(url, 'GET', 'health')).toPass({ timeout: 30_000 });
  assert.match(await (await fetch(`${url}spaceman`)).text(), /<title[^>]*>Spaceman/);
  const { id, seed } = await call(url, 'POST', 'tickets');
  const { key } = await call(url, 'POST', 'players', { name: 'Ann' });
  const recording = await friendsGame({ rounds: 'streak' }, seed, 5);
  const verdict = await call(url, 'PUT', `tickets/${id}`, { recording }, { Authorization: `Bearer ${key}` });
  assert.equal(verdict.rank, 1);
}

test('the systemd unit is sound', () => {
  const { status, stderr } = spawnSync(
    'systemd-analyze',
    ['verify', join(ROOT, 'deploy/orbit-arcade.service')],
    { encoding: 'utf8' },
  );
  assert.deepEqual([status, stderr], [0, '']);
});

test("behind the example's Caddy a game is ranked, and a client cannot pass for another", async (context) => {
  const arcade = await serveArcade({ TRUST_PROXY: '1' });
  context.after(arcade.close);
  const url = `http://127.0.0.1:${await freePort()}/`;
  const site = readFileSync(join(ROOT, 'deploy/Caddyfile'), 'utf8')
    .replace(/^arcade\.example\.org \{/m, `${new URL(url).origin} {\n\tbind 127.0.0.1`)
    .replace('127.0.0.1:8080', new URL(arcade.url).host);
  const config = join(scratch, 'Caddyfile');
  writeFileSync(config, `{\n\tadmin off\n}\n${site}`);
  const caddy = spawn('caddy', ['run', '--config', config], {
    env: { ...process.env, HOME: scratch },
    stdio: 'ignore',
  });
  context.after(() => caddy.kill());

  await rankAGame(url);
  const statuses = [];
  for (let host = 1; host <= 41; host++)
    statuses.push(
      (await call(url, 'POST', 'rooms', { game: 'patternlight' }, { 'X-Forwarded-For': `192.0.2.${host}` }))
        .status,
    );
  assert.deepEqual(statuses.slice(-2), [201, 429]);
});

/** There may be no container engine, so each step runs in a clean folder. That proves the steps, and not the image. */
test("the Dockerfile's steps, run in clean folders, give a server that ranks a game", async (context) => {
  const env = { ...strangersEnvironment() };
  let cwd, command;
  const shell = (script) => execFileSync('bash', ['-c', script], { cwd, env, stdio: 'pipe' });
  const STEPS = {
    WORKDIR(folder) {
      cwd = join(scratch, folder);
      mkdirSync(cwd);
    },
    COPY(words) {
      const earlier = /^--from=build (\S+) \.$/.exec(words)?.[1];
      shell(earlier ? `cp "${scratch}"${earlier} .` : `git -C "${ROOT}" archive HEAD | tar -x`);
    },
    // Only root can give a folder away.
    RUN: (script) => shell(process.getuid() === 0 ? script : script.replace(/ && chown .*/, '')),
    ENV: (pairs) => Object.assign(env, Object.fromEntries(pairs.split(' ').map((pair) => pair.split('=')))),
    CMD: (list) => (command = JSON.parse(list)),
  };
  for (const [, name, rest] of readFileSync(join(ROOT, 'Dockerfile'), 'utf8').matchAll(/^([A-Z]+) (.*)$/gm)) {
    if (!['FROM', 'USER', 'VOLUME', 'EXPOSE'].includes(name)) STEPS[name](rest);
  }

  const port = await freePort();
  const server = spawn(command[0], command.slice(1), {
    cwd,
    env: { ...env, HOST: '127.0.0.1', PORT: port },
    stdio: 'ignore',
  });
  context.after(() => server.kill());
  await rankAGame(`http://127.0.0.1:${port}/`);
});
