import { createHash, createHmac, randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadWordfinder } from '@orbit-arcade/wordfinder-core';
import { loadLexicon } from '@orbit-arcade/words';
import { ROOT, serveArcade } from '../e2e/support/servers.js';
import { classWork, spellingWork } from './class-work.js';
import { agent, call, inParallel } from './client.js';
import { percentile, race, report, reportPeak } from './report.js';
import { connect } from './sql.js';

const ROUNDS = 11;
const RESULTS_A_ROUND = 2000;
const [game, lexicon] = [await loadWordfinder(), await loadLexicon()];

const bodyOf = (options, seed, moves, elapsed) =>
  JSON.stringify({
    recording: { format: 1, game: game.id, edition: game.edition, options, seed, moves, elapsed },
  });

/** Five minutes of 25 to 55 words. */
function fiveMinutes(seed, index) {
  let state = game.start({}, seed);
  const moves = Array.from({ length: 25 + (index % 31) }, (_, count) => {
    const { rack, found } = game.view(state);
    const move = [count * 5000, { type: 'submit', word: lexicon.solve(rack.join(''))[found.length] }];
    state = game.reduce(state, move[1], move[0]).state;
    return move;
  });
  return bodyOf({}, seed, moves, 300_000);
}

/** A ticket as the server would have dealt it five minutes ago. */
function agedTicket(secret) {
  const id = `${randomUUID()}-${Date.now() - 300_000}`;
  return {
    id,
    seed: createHmac('sha256', secret)
      .update(JSON.stringify(['seed', id]))
      .digest('hex')
      .slice(0, 24),
  };
}

/** Every result is a new player's, so each one adds to three boards. */
async function throughput(arcade, bare, database) {
  const { value: secret } = await database.first(`select value from facts where name = 'secret'`);
  const shares = [];
  for (let round = 0; round <= ROUNDS; round++) {
    const games = await inParallel(Array(RESULTS_A_ROUND).fill(), async (_, index) => {
      const { key } = await call(arcade.url, 'POST', 'players', null, { name: 'Bench' });
      const { id, seed } = agedTicket(secret);
      return { id, key, body: fiveMinutes(seed, index) };
    });
    const send = (url) => () =>
      inParallel(games, ({ id, key, body }) => call(url, 'PUT', `tickets/${id}`, key, body));
    const times = await race({ ours: send(arcade.url), bare: send(bare.url) }, 1);
    // The first round warms both up.
    if (round > 0)
      shares.push({
        ours: (RESULTS_A_ROUND * 1000) / times.ours,
        bare: (RESULTS_A_ROUND * 1000) / times.bare,
      });
  }
  const [ours, theirs] = ['ours', 'bare'].map((name) =>
    percentile(
      shares.map((share) => share[name]),
      0.5,
    ),
  );
  report(
    'Verified results a second, against a bare insert',
    `${ours.toFixed(0)} / ${theirs.toFixed(0)} = ${(ours / theirs).toFixed(2)}`,
    '≥ 0.25',
    ours / theirs >= 1 / 4,
  );
}

/** Three-letter runs that leave every word playable, so that each shuffle of each rack is checked against them all. */
function threeLetterBans() {
  const letters = [...'esiarnotlc'];
  return letters.flatMap((first) =>
    letters.flatMap((second) => letters.map((third) => first + second + third)),
  );
}

/** One key sends 20 games at once. Each has the most moves, and each move deals a rack against the most bans. */
async function costliest({ url }) {
  const options = {
    letters: 8,
    minutes: null,
    ban: threeLetterBans(),
    allow: lexicon.sources(8).slice(0, 1000),
  };
  const moves = [...Array(9999).fill([0, { type: 'next' }]), [0, { type: 'finish' }]];
  const { key } = await call(url, 'POST', 'players', null, { name: 'Bench' });
  const plays = await inParallel(Array(20).fill(), async () => {
    const { id, seed } = await call(url, 'POST', 'tickets');
    return { id, body: bodyOf(options, seed, moves, 0) };
  });
  let isDone = false;
  let longest = 0;
  const sending = inParallel(plays, ({ id, body }) => call(url, 'PUT', `tickets/${id}`, key, body)).finally(
    () => (isDone = true),
  );
  while (!isDone)
    longest = Math.max(longest, (await race({ wait: () => call(url, 'GET', 'health') }, 1)).wait);
  await sending;
  report(
    'Longest wait while one key sends 20 of the costliest games',
    `${longest.toFixed(0)} ms`,
    '< 100 ms',
    longest < 100,
  );
}

/** On a server of its own, so that its memory is this day's alone. */
async function schoolDay(DATABASE_URL, database) {
  const arcade = await serveArcade({ DATABASE_URL, RATE_SCALE: '100000' });
  const before = await database.size();
  let results = 0;
  try {
    for (let week = 0; week < 20; week++) {
      const { options, games } = classWork(week, 30);
      const room = await call(arcade.url, 'POST', 'rooms', null, { game: 'spaceman', options });
      await inParallel(games, async (recording, pupil) => {
        const { key } = await call(arcade.url, 'POST', 'players', null, {
          name: `Pupil ${pupil}`,
          room: room.id,
        });
        await call(arcade.url, 'GET', `rooms/${room.id}`);
        // A pupil's five games differ only in their length, which spares the benchmark playing each.
        for (let again = 0; again < 5; again++) {
          await call(arcade.url, 'POST', `rooms/${room.id}/results`, key, {
            recording: { ...recording, elapsed: recording.elapsed + again },
          });
          results++;
        }
      });
      await call(arcade.url, 'GET', `rooms/${room.id}/results`, room.key);
    }
    reportPeak('Peak memory in a school day', arcade);
  } finally {
    await arcade.close();
  }
  const each = ((await database.size()) - before) / results / 1000;
  report(`Disk for each of its ${results} results`, `${each.toFixed(1)} kB`, '≤ 10 kB', each <= 10);
}

async function reports({ url }) {
  const readers = {};
  for (const pupils of [50, 500]) {
    const { options, games } = spellingWork(pupils);
    const room = await call(url, 'POST', 'rooms', null, { game: 'spaceman', options, showsRanking: false });
    await inParallel(games, async (recording, pupil) => {
      const { key } = await call(url, 'POST', 'players', null, { name: `Pupil ${pupil}`, room: room.id });
      await call(url, 'POST', `rooms/${room.id}/results`, key, { recording });
    });
    readers[pupils] = () => call(url, 'GET', `rooms/${room.id}/report`, room.key);
    const cells = (await readers[pupils]()).pupils.flatMap(({ marks }) => marks.filter(Boolean));
    if (cells.length !== pupils * 200) throw new Error(`The report has ${cells.length} marks.`);
  }
  const { 50: small, 500: large } = await race(readers, 21);
  report(
    'The report on 200 words, for 500 pupils against 50',
    `${large.toFixed(0)} / ${small.toFixed(0)} ms = ${(large / small).toFixed(1)}`,
    '≤ 12',
    large <= small * 12,
  );
}

async function boards({ url }, database, isPostgres) {
  const numbers = (count) =>
    `with recursive numbers (n) as (select 1 union all select n + 1 from numbers where n < ${count})`;
  await database.run(
    `${numbers(1e6)} insert into players (id, key_hash, name, hidden, created_at) select 'p' || n, 'k' || n, 'Bench', 0, 0 from numbers`,
  );
  await database.run(
    `update players set key_hash = '${createHash('sha256').update('median').digest('base64url')}' where id = 'p500'`,
  );
  // Tallies are filled in one go, since a million trigger calls in one transaction is not how boards grow.
  await database.run(
    isPostgres ? 'alter table entries disable trigger tally_insert' : 'drop trigger tally_insert',
  );
  const readers = {};
  for (const [mode, count] of [
    ['small', 1e5],
    ['large', 1e6],
  ]) {
    const board = `'wordfinder/${mode}'`;
    await database.run(
      `${numbers(count)} insert into entries select ${board}, 'p' || n, 'r' || n, n % 1000, n, null from numbers`,
    );
    await database.run(
      `insert into tallies select board, score, count(*) from entries where board = ${board} group by board, score`,
    );
    readers[mode] = () => call(url, 'GET', `boards/wordfinder?mode=${mode}`, 'median');
    const { you } = await readers[mode]();
    if (you.rank !== (count / 1000) * 499 + 1) throw new Error(`The median player has rank ${you.rank}.`);
  }
  if (isPostgres) await database.run('analyze');
  const { small, large } = await race(readers, 500);
  report(
    'A board and a median rank, at 1,000,000 against 100,000',
    `${large.toFixed(2)} / ${small.toFixed(2)} ms = ${(large / small).toFixed(2)}`,
    '≤ 2',
    large <= small * 2,
  );
}

const folder = mkdtempSync(join(tmpdir(), 'bench-'));
for (const [name, DATABASE_URL] of [
  ['SQLite', join(folder, 'bench.db')],
  ['PostgreSQL', process.env.TEST_DATABASE_URL],
]) {
  console.log(` ${name}`);
  const arcade = await serveArcade({ DATABASE_URL, RATE_SCALE: '100000' });
  const bare = await serveArcade({ DATABASE_URL }, `${ROOT}/bench/bare-server.js`);
  const database = connect(DATABASE_URL);
  try {
    await schoolDay(DATABASE_URL, database);
    await throughput(arcade, bare, database);
    await costliest(arcade);
    await reports(arcade);
    await boards(arcade, database, name === 'PostgreSQL');
    reportPeak("The server's peak resident memory", arcade);
  } finally {
    await Promise.all([database.close(), arcade.close(), bare.close()]);
  }
}
agent.destroy();
rmSync(folder, { recursive: true });
