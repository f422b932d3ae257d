// No request of legal size may make another wait 100 ms. These are the costliest that are known, for each route that takes any.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { once } from 'node:events';
import { loadSpaceman } from '@orbit-arcade/spaceman-core';
import { loadLexicon } from '@orbit-arcade/words';
import { serveArcade } from '../e2e/support/servers.js';
import { spellingWork } from './class-work.js';
import { agent, call, inParallel, send } from './client.js';
import { report } from './report.js';
import { connect } from './sql.js';

const LIMIT = 100;
const spaceman = await loadSpaceman();
const times = (count, make) => Array.from({ length: count }, (_, place) => make(place));
/** Accents of two classes by turns, which normalisation has to sort. */
const accents = (length) => 'a'.padEnd(length, '\u0301\u0323');
const letters = (place) => place.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]);
const accented = (place, length) => letters(place).padEnd(length, 'éàçñöå');

/** The longest of everything, with one clue for all, so that every word is an answer to every other. */
const LARGEST_LIST = {
  task: 'spell',
  cue: 'clue',
  language: 'fr',
  words: times(200, (place) => ({
    word: accented(place, 40),
    also: [accented(place + 200, 40)],
    clue: 'é '.repeat(100),
  })),
};
/** Options are checked by looking for a rack that they leave playable, and these are the first that are tried. */
const FIRST_RACKS = (await loadLexicon({ edition: 'es-1' })).sources(8).slice(0, 1000);

function slipsAtLargestList() {
  const slips = times(5, (slip) => [0, { type: 'spell', text: accents(70 + slip) }]);
  const moves = times(200, () => [...slips, [0, { type: 'next' }]])
    .flat()
    .slice(0, -1);
  const { value: options } = spaceman.parseOptions(LARGEST_LIST);
  return { format: 1, game: 'spaceman', edition: spaceman.edition, options, seed: 's', moves, elapsed: 0 };
}

/** A room whose class has the most pupils, newcomers and rooms, with a full page of results. */
async function fullRoom(url, database) {
  const { options, games } = spellingWork(20);
  const classList = times(500, (place) => `Pupil ${place}`);
  const room = await call(url, 'POST', 'rooms', null, { game: 'spaceman', options, classList });
  await call(url, 'POST', `rooms/${room.id}/door`, room.key);
  await inParallel(times(998, Number), async (pupil) => {
    const { key } = await call(url, 'POST', 'players', null, { name: `Pupil ${pupil}`, room: room.id });
    await call(url, 'POST', `rooms/${room.id}/results`, key, { recording: games[pupil % games.length] });
  });
  await database.run(`with recursive numbers (n) as (select 1 union all select n + 1 from numbers where n < 9)
    insert into games select id || n, class_id, room_id, pupil_id, sent_by, seed_hash, score, mode, words, version,
    began_at + n, played_at + n, bytes, missed, marks, recording, sitting from games, numbers where room_id = '${room.id}'`);
  for (let batch = 0; batch < 100; batch++) {
    const rooms = times(9, (place) => ({ game: 'spaceman', options, title: `${batch} ${place}` }));
    await call(url, 'POST', `classes/${room.id}/rooms`, room.key, { rooms });
  }
  return { ...room, recording: games[0], word: options.words[0].word };
}

/** Each is a name, the status that it should get, and the request. */
async function requestsTo(url, database) {
  const room = await call(url, 'POST', 'rooms', null, {
    game: 'spaceman',
    options: LARGEST_LIST,
    classList: ['Ann'],
  });
  const guest = await call(url, 'POST', 'players', null, { name: 'Ann', room: room.id });
  const member = await call(url, 'POST', 'players', null, { name: 'Bench' });
  const full = await fullRoom(url, database);
  const late = await call(url, 'POST', 'players', null, { name: 'Late', room: full.id });
  const newRoom = (body) => ['POST', 'rooms', null, { game: 'spaceman', ...body }];
  const pile = accents(240_000);
  const recording = slipsAtLargestList();
  return [
    ['A class list of accents', 400, ...newRoom({ classList: [pile] })],
    ['500 names of accents', 201, ...newRoom({ classList: times(500, (place) => place + accents(190)) })],
    ['170,000 names', 400, ...newRoom({ classList: times(170_000, () => '') })],
    ['A clue of accents', 400, ...newRoom({ options: { words: [{ word: 'a', clue: pile }] } })],
    ['A title of accents', 400, ...newRoom({ title: pile })],
    ['The largest list', 201, ...newRoom({ options: LARGEST_LIST })],
    [
      '2,000 words of accents',
      201,
      ...newRoom({
        game: 'wordfinder',
        edition: 'fr-1',
        options: { allow: times(1000, () => accents(24)), ban: times(1000, () => accents(24)) },
      }),
    ],
    [
      '1,000 banned racks',
      201,
      ...newRoom({ game: 'wordfinder', edition: 'es-1', options: { letters: 8, ban: FIRST_RACKS } }),
    ],
    [
      '45,000 options',
      400,
      ...newRoom({ options: Object.fromEntries(times(45_000, (place) => [`o${place}`, 0])) }),
    ],
    ['250,000 brackets', 400, 'POST', 'rooms', null, '['.repeat(250_000) + ']'.repeat(250_000)],
    ['A nickname of accents', 400, 'POST', 'players', null, { name: pile }],
    ['A new name of accents', 400, 'PATCH', `rooms/${room.id}/pupils/${guest.id}`, room.key, { name: pile }],
    [
      '2,000 bests',
      200,
      'PATCH',
      'me',
      member.key,
      {
        bests: times(2000, (place) => ({
          game: 'g'.repeat(100),
          mode: `${place}`.padEnd(100, 'm'),
          score: 1,
        })),
      },
    ],
    [
      'Progress with 1,000 slips at the largest list',
      204,
      'PUT',
      `rooms/${room.id}/progress`,
      guest.key,
      { recording },
    ],
    ['A result with as many', 201, 'POST', `rooms/${room.id}/results`, guest.key, { recording }],
    [
      'Progress with 45,000 fields',
      422,
      'PUT',
      `rooms/${room.id}/progress`,
      guest.key,
      { recording: Object.fromEntries(times(45_000, (place) => [`o${place}`, 0])) },
    ],
    ['A full room: its set-up', 200, 'GET', `rooms/${full.id}`],
    ['A full room: a join', 201, 'POST', 'players', null, { name: 'Later', room: full.id }],
    [
      'A full room: a result',
      201,
      'POST',
      `rooms/${full.id}/results`,
      late.key,
      { recording: full.recording },
    ],
    ...['pupils', 'players', 'results', 'results.csv', 'report'].map((part) => [
      `A full room: its ${part}`,
      200,
      'GET',
      `rooms/${full.id}/${part}`,
      full.key,
    ]),
    [
      'A full room: a correction',
      204,
      'POST',
      `rooms/${full.id}/corrections`,
      full.key,
      { word: full.word, entry: { word: 'corrected' } },
    ],
    ...['', '/overview', '/rooms', '/rooms?open=true', '/games', '/cards'].map((part) => [
      `A full class: GET ${part || '/'}`,
      200,
      'GET',
      `classes/${full.id}${part}`,
      full.key,
    ]),
    ["A full class: a pupil's work", 200, 'GET', `classes/${full.id}/work`, late.key],
    [
      'A full class: 99 more rooms',
      201,
      'POST',
      `classes/${full.id}/rooms`,
      full.key,
      {
        rooms: times(99, (place) => ({
          game: 'spaceman',
          title: `${place}`,
          options: { words: times(200, letters) },
        })),
      },
    ],
    [
      'A full class: a new name',
      204,
      'PATCH',
      `rooms/${full.id}/pupils/${late.id}`,
      full.key,
      { name: 'Renamed' },
    ],
    [
      'A full class: its list again',
      204,
      'PATCH',
      `rooms/${full.id}`,
      full.key,
      { classList: times(500, (place) => `Pupil ${499 - place}`) },
    ],
    ['A full class: its deletion', 204, 'DELETE', `classes/${full.id}`, full.key],
  ];
}

/** A thread of its own asks for a board, so that this one's work on a large answer is not taken for the server's. */
async function longestWaitDuring(watcher, work) {
  watcher.postMessage('begin');
  await once(watcher, 'message');
  await work();
  watcher.postMessage('end');
  return (await once(watcher, 'message'))[0];
}

const folder = mkdtempSync(join(tmpdir(), 'bench-'));
for (const [kind, DATABASE_URL] of [
  ['SQLite', join(folder, 'bench.db')],
  ['PostgreSQL', process.env.TEST_DATABASE_URL],
]) {
  console.log(` ${kind}: the longest wait of another request`);
  const arcade = await serveArcade({ DATABASE_URL, RATE_SCALE: '100000' });
  const database = connect(DATABASE_URL);
  const watcher = new Worker(new URL('watcher.js', import.meta.url), { workerData: arcade.url });
  try {
    for (const [name, wanted, method, path, key, body] of await requestsTo(arcade.url, database)) {
      const text = typeof body === 'object' ? JSON.stringify(body) : body;
      const wait = await longestWaitDuring(watcher, async () => {
        const { status, answer } = await send(arcade.url, method, path, key, text);
        if (status !== wanted) throw new Error(`${name} got ${status}: ${answer.slice(0, 200)}`);
      });
      report(name, `${wait.toFixed(0)} ms`, `< ${LIMIT} ms`, wait < LIMIT);
    }
  } finally {
    await Promise.all([watcher.terminate(), database.close(), arcade.close()]);
  }
}
agent.destroy();
rmSync(folder, { recursive: true });
