// The link to PostgreSQL fails at each statement of each route that writes. Whatever was acknowledged must be there.
import { describe, expect, onTestFinished, test } from 'vitest';
import { entriesOf } from '../src/store/boards.js';
import { openDatabase } from '../src/store/database.js';
import { freshDatabase, openArcade, POSTGRES_KINDS, record } from './arcade.js';
import { openLink } from './link.js';

const LIST = { words: ['moon'] };
const has = (table, id) => async (queries) =>
  !!(await queries.selectFrom(table).select('id').where('id', '=', id).executeTakeFirst());
const lacks = (table, id) => async (queries) => !(await has(table, id)(queries));

const hasRow = (table, values) => async (queries) =>
  !!(await queries
    .selectFrom(table)
    .selectAll()
    .where((eb) => eb.and(values))
    .executeTakeFirst());
const pupilPath = async (arcade, room) =>
  `/rooms/${room.id}/pupils/${(await arcade.call(`GET /rooms/${room.id}/pupils`, room.key)).pupils[0].id}`;

async function roomWithResult(arcade) {
  const room = await arcade.call('POST /rooms', null, { game: 'spaceman', options: LIST });
  const pupil = await arcade.call('POST /players', null, { name: 'Bo', room: room.id });
  const result = await arcade.call(`POST /rooms/${room.id}/results`, pupil.key, {
    recording: record('a', 1, LIST),
  });
  return { room, pupil, result };
}

/** Each prepares a request, and gives it with what must be true once it has been acknowledged. */
const WRITES = {
  'POST /players': () => [['POST /players', null, { name: 'Ann' }], ({ id }) => has('players', id)],
  async 'PATCH /me'(arcade) {
    const { id, key } = await arcade.call('POST /players', null, { name: 'Ann' });
    const isChanged = (queries) =>
      queries
        .selectFrom('players')
        .innerJoin('bests', 'player_id', 'id')
        .select('id')
        .where('id', '=', id)
        .where('name', '=', 'New')
        .executeTakeFirst();
    return [
      ['PATCH /me', key, { name: 'New', bests: [{ game: 'g', mode: 'm', score: 1 }] }],
      () => isChanged,
    ];
  },
  async 'DELETE /me'(arcade) {
    const { id, key } = await arcade.call('POST /players', null, { name: 'Ann' });
    await arcade.claim(key, 1);
    return [['DELETE /me', key], () => lacks('players', id)];
  },
  async 'PUT /tickets/{id}'(arcade) {
    const key = await arcade.join('Ann');
    await arcade.claim(key, 1);
    const { id, seed } = await arcade.call('POST /tickets');
    return [
      [`PUT /tickets/${id}`, key, { recording: record(seed, 2) }],
      ({ replay }) => has('results', replay),
    ];
  },
  'POST /rooms': () => [['POST /rooms', null, { game: 'patternlight' }], ({ id }) => has('rooms', id)],
  async 'POST /rooms/{id}/results'(arcade) {
    const { room, pupil } = await roomWithResult(arcade);
    return [
      [`POST /rooms/${room.id}/results`, pupil.key, { recording: record('b', 0, LIST) }],
      ({ replay }) => has('results', replay),
    ];
  },
  async 'DELETE /rooms/{id}/results/{result}'(arcade) {
    const { room, result } = await roomWithResult(arcade);
    return [
      [`DELETE /rooms/${room.id}/results/${result.replay}`, room.key],
      () => lacks('results', result.replay),
    ];
  },
  async 'DELETE /rooms/{id}/players/{player}'(arcade) {
    const { room, pupil } = await roomWithResult(arcade);
    return [[`DELETE /rooms/${room.id}/players/${pupil.id}`, room.key], () => lacks('players', pupil.id)];
  },
  async 'PATCH /rooms/{id}'(arcade) {
    const { id, key } = await arcade.call('POST /rooms', null, { game: 'patternlight' });
    return [
      [`PATCH /rooms/${id}`, key, { showsRanking: false }],
      () => hasRow('rooms', { id, shows_ranking: 0 }),
    ];
  },
  async 'POST /rooms/{id}/code'(arcade) {
    const { id, key } = await arcade.call('POST /rooms', null, { game: 'patternlight' });
    return [[`POST /rooms/${id}/code`, key], ({ code }) => hasRow('rooms', { id, code })];
  },
  async 'DELETE /rooms/{id}/code'(arcade) {
    const { id, key, code } = await arcade.call('POST /rooms', null, { game: 'patternlight', hasCode: true });
    return [
      [`DELETE /rooms/${id}/code`, key],
      () => async (queries) => !(await hasRow('rooms', { code })(queries)),
    ];
  },
  async 'POST /rooms/{id}/door'(arcade) {
    const { id, key } = await arcade.call('POST /rooms', null, { game: 'patternlight' });
    return [
      [`POST /rooms/${id}/door`, key],
      ({ doorClosesAt }) => hasRow('rooms', { id, door_closes_at: doorClosesAt }),
    ];
  },
  async 'DELETE /rooms/{id}/door'(arcade) {
    const { id, key } = await arcade.call('POST /rooms', null, { game: 'patternlight' });
    const { doorClosesAt } = await arcade.call(`POST /rooms/${id}/door`, key);
    return [
      [`DELETE /rooms/${id}/door`, key],
      () => async (queries) => !(await hasRow('rooms', { id, door_closes_at: doorClosesAt })(queries)),
    ];
  },
  async 'PUT /rooms/{id}/progress'(arcade) {
    const { room, pupil } = await roomWithResult(arcade);
    return [
      [`PUT /rooms/${room.id}/progress`, pupil.key, { recording: { ...record('b', 0, LIST), moves: [] } }],
      () => hasRow('progress', { player_id: pupil.id }),
    ];
  },
  async 'PATCH /rooms/{id}/pupils/{pupil}'(arcade) {
    const { room, pupil } = await roomWithResult(arcade);
    return [
      [`PATCH ${await pupilPath(arcade, room)}`, room.key, { name: 'New' }],
      () => hasRow('players', { id: pupil.id, name: 'New' }),
    ];
  },
  async 'DELETE /rooms/{id}/pupils/{pupil}'(arcade) {
    const { room, pupil } = await roomWithResult(arcade);
    return [[`DELETE ${await pupilPath(arcade, room)}`, room.key], () => lacks('players', pupil.id)];
  },
  async 'DELETE /rooms/{id}'(arcade) {
    const { room } = await roomWithResult(arcade);
    return [[`DELETE /rooms/${room.id}`, room.key], () => lacks('rooms', room.id)];
  },
};

async function expectBoardsToEqualARecount(queries) {
  const [results, entries, tallies] = await Promise.all(
    ['results', 'entries', 'tallies'].map((table) => queries.selectFrom(table).selectAll().execute()),
  );
  const best = {};
  for (const { board, player_id, score } of results.flatMap(entriesOf))
    best[`${board} ${player_id}`] = Math.max(score, best[`${board} ${player_id}`] ?? 0);
  expect(
    Object.fromEntries(entries.map(({ board, player_id, score }) => [`${board} ${player_id}`, score])),
  ).toEqual(best);
  const counts = {};
  for (const { board, score } of entries)
    counts[`${board} ${score}`] = (counts[`${board} ${score}`] ?? 0) + 1;
  expect(
    Object.fromEntries(tallies.map(({ board, score, players }) => [`${board} ${score}`, players])),
  ).toEqual(counts);
}

test('every route that writes is among those tried', async () => {
  const { paths } = await (await openArcade('sqlite')).call('GET /openapi.json');
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  const writing = routes.filter((route) => !route.startsWith('GET') && route !== 'POST /tickets');
  expect(Object.keys(WRITES).sort()).toEqual(writing.sort());
});

describe.each(POSTGRES_KINDS)('on %s', (kind) => {
  test.each(Object.keys(WRITES))('%s keeps its word, wherever the link stalls or is cut', async (name) => {
    const direct = await freshDatabase(kind);
    const link = await openLink(direct);
    const arcade = await openArcade(kind, {
      DATABASE_URL: link.url,
      DATABASE_TIMEOUT: '400',
      RATE_SCALE: '100',
    });
    const healthy = await openArcade(kind, { DATABASE_URL: direct, RATE_SCALE: '100' });
    const { queries } = await openDatabase(direct);
    onTestFinished(() => queries.destroy());

    /** On a busy machine so short a timeout can strike by itself, and a client tries again after a 503. */
    async function insist(...request) {
      for (;;) {
        const answer = await arcade.call(...request);
        if (answer.status !== 503) return answer;
      }
    }

    let faults = 0;
    for (const how of ['cut before', 'cut after', 'stall']) {
      for (let statement = 0, wasReached = true; wasReached; statement++) {
        const [request, promiseOf] = await WRITES[name](healthy);
        link.failAt(statement, how);
        const first = await arcade.call(...request);
        wasReached = link.mend();
        const where = `${how} at statement ${statement}`;
        // Whoever has the connection next must not be writing into a transaction that was left open.
        // This comes before the second try, whose commit would close such a transaction and hide the fault.
        const later = await insist('POST /players', null, { name: 'Later' });
        expect(await has('players', later.id)(queries), where).toBe(true);
        if (first.status < 300) expect(await promiseOf(first)(queries), where).toBeTruthy();
        else {
          faults++;
          expect(first.status, where).toBe(503);
          // A removal that was done unheard finds nothing the second time.
          const second = await insist(...request);
          if (!name.startsWith('DELETE')) expect(second.status, where).toBeLessThan(300);
          expect(await promiseOf(second)(queries), where).toBeTruthy();
        }
      }
    }
    expect(faults).toBeGreaterThanOrEqual(3);
    await expectBoardsToEqualARecount(queries);
  });
});
