import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { loadSpaceman } from '@orbit-arcade/spaceman-core';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { startServer } from '../src/commands/start-server.js';
import { readSettings } from '../src/domain/settings.js';
import { openDatabase } from '../src/store/database.js';

const POSTGRES = process.env.TEST_DATABASE_URL;
if (!POSTGRES)
  console.warn('TEST_DATABASE_URL is not set, so these tests run on SQLite and not on PostgreSQL.');

const POOLER = process.env.TEST_POOLER_URL;
if (POSTGRES && !POOLER)
  console.warn('TEST_POOLER_URL is not set, so these tests do not run through PgBouncer.');

/** The databases that a server reaches directly. */
export const DIRECT_KINDS = POSTGRES ? ['sqlite', 'postgres'] : ['sqlite'];
export const KINDS = POOLER ? [...DIRECT_KINDS, 'pgbouncer'] : DIRECT_KINDS;
/** For tests of what only PostgreSQL has. */
export const POSTGRES_KINDS = DIRECT_KINDS.filter((kind) => kind === 'postgres');
const STREAK = { rounds: 'streak' };
export const MODE = 'medium-5-untimed-streak';
export const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
const SITE = fileURLToPath(new URL('../../web/dist', import.meta.url));
const spaceman = await loadSpaceman();

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function freshDatabase(kind) {
  if (kind === 'sqlite') return join(scratch(), 'test.db');
  const name = `test_${randomBytes(6).toString('hex')}`;
  const admin = new pg.Client(POSTGRES);
  await admin.connect();
  await admin.query(`create database ${name}`);
  await admin.end();
  return Object.assign(new URL(kind === 'pgbouncer' ? POOLER : POSTGRES), { pathname: name }).href;
}

/** A finished game of Spaceman that wins `wins` words without a miss and loses the rest. */
export function record(seed, wins, options = STREAK, game = spaceman) {
  let state = game.start(options, seed);
  const moves = [];
  while (!game.outcome(state)) {
    const isWanted = ({ letter, mark }) => !mark && state.keys.includes(letter) === state.round <= wins;
    const action =
      state.phase === 'decided'
        ? { type: 'next' }
        : { type: 'guess', letter: game.view(state).keyboard.find(isWanted).letter };
    state = game.reduce(state, action, 0).state;
    moves.push([0, action]);
  }
  return { format: 1, game: 'spaceman', edition: game.edition, options, seed, moves, elapsed: 0 };
}

/** A game of spelling, as far as `attemptsAt` has attempts for its words. */
export function recordSpelling(options, seed, attemptsAt) {
  let state = spaceman.start(options, seed);
  const moves = [];
  const act = (action) => {
    state = spaceman.reduce(state, action, 0).state;
    moves.push([0, action]);
  };
  for (let attempts; state.phase === 'guessing' && (attempts = attemptsAt(state.entry.word, state.round));) {
    for (const text of attempts) act({ type: 'spell', text });
    if (state.phase === 'decided') act({ type: 'next' });
  }
  return { format: 1, game: 'spaceman', edition: spaceman.edition, options, seed, moves, elapsed: 0 };
}

function clientOf(url) {
  async function call(route, key, body, headers) {
    const [method, path] = route.split(' ');
    const response = await fetch(`${url}api/v1${path}`, {
      method,
      headers: { ...(key && { Authorization: `Bearer ${key}` }), ...headers },
      body: typeof body === 'string' ? body : body && JSON.stringify(body),
    });
    const text = await response.text();
    const json = response.headers.get('Content-Type')?.includes('json') ? JSON.parse(text) : {};
    return { ...json, status: response.status, headers: response.headers, text };
  }
  const client = {
    url,
    call,
    join: async (name, room) => (await call('POST /players', null, { name, room })).key,
    deal: () => call('POST /tickets'),
    finish: (key, ticket, recording) => call(`PUT /tickets/${ticket}`, key, { recording }),
    async claim(key, wins, ticket = undefined, options = STREAK) {
      const { id, seed } = ticket ?? (await client.deal());
      return client.finish(key, id, record(seed, wins, options));
    },
    playInRoom: (key, room, wins, options) =>
      call(`POST /rooms/${room}/results`, key, { recording: record('seed', wins, options) }),
    board: (period = 'all', key = null) => call(`GET /boards/spaceman?mode=${MODE}&period=${period}`, key),
    rows: async (period) =>
      (await client.board(period)).entries.map(({ rank, name, score }) => `${rank} ${name} ${score}`),
  };
  return client;
}

/** A server in this process, with a clock that the test moves. It starts on Wednesday 7 January 2026. */
export async function openArcade(kind, environment = {}) {
  const DATABASE_URL = environment.DATABASE_URL ?? (await freshDatabase(kind));
  const clock = { now: Date.UTC(2026, 0, 7, 12) };
  const logs = [];
  const settings = readSettings({ PORT: '0', DATABASE_URL, ...environment });
  const server = await startServer(
    settings,
    SITE,
    (...line) => logs.push(line),
    () => clock.now,
  );
  onTestFinished(() => server.close());
  return { ...clientOf(server.url), clock, logs, DATABASE_URL };
}

/** The built command, in a process of its own. */
export function command(words, environment = {}) {
  const child = spawn(process.execPath, [CLI, ...words], {
    env: { ...process.env, PORT: '0', ...environment },
  });
  onTestFinished(() => child.kill('SIGKILL'));
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  const ended = once(child, 'close').then(([code]) => ({ code, output }));
  const listening = async () => {
    await Promise.race([once(child.stdout, 'data'), ended]);
    return clientOf(JSON.parse(output.split('\n')[0]).url);
  };
  return { child, ended, listening };
}

/** Runs some queries on a connection of their own. */
export async function inspect(url, read) {
  const database = await openDatabase(url);
  return read(database.queries, database).finally(() => database.queries.destroy());
}

/** Every row that is about a player or a class. */
export function dump(url) {
  const tables = [
    'players',
    'results',
    'entries',
    'tallies',
    'bests',
    'classes',
    'pupils',
    'rooms',
    'games',
    'reviews',
    'history',
    'first_tries',
    'clubs',
    'members',
  ];
  return inspect(url, async (queries) => {
    const rows = await Promise.all(tables.map((table) => queries.selectFrom(table).selectAll().execute()));
    return rows.flat();
  });
}
