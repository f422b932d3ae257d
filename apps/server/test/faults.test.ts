// The link to PostgreSQL fails at each statement of each route that writes. Whatever was acknowledged must be there.
import { describe, expect, onTestFinished, test } from 'vitest';
import { digestOf } from '../src/lib/secrets.js';
import { entriesOf } from '../src/store/boards.js';
import { openDatabase } from '../src/store/database.js';
import { freshDatabase, openArcade, POSTGRES_KINDS, record, recordSpelling } from './arcade.js';
import { addClub } from './dailies.js';
import { openLink } from './link.js';
import { addClass, perfect, SPELLING } from './school.js';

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
  async 'POST /me/history'(arcade) {
    const { id, key } = await arcade.call('POST /players', null, { name: 'Ann' });
    const entries = [{ type: 'daily', game: 'spaceman', date: '2026-01-07', result: 'quit', at: 1 }];
    return [['POST /me/history', key, { entries }], () => hasRow('history', { player_id: id })];
  },
  'POST /clubs': async (arcade) => [
    ['POST /clubs', await arcade.join('Ann'), { name: 'Us' }],
    ({ id }) => hasRow('members', { club_id: id }),
  ],
  async 'PUT /club-links/{link}/member'(arcade) {
    const { link } = await addClub(arcade);
    const { id, key } = await arcade.call('POST /players', null, { name: 'Ann' });
    return [[`PUT /club-links/${link}/member`, key], () => hasRow('members', { player_id: id })];
  },
  async 'POST /clubs/{club}/link'(arcade) {
    const { id, mum } = await addClub(arcade);
    return [[`POST /clubs/${id}/link`, mum.key], ({ link }) => hasRow('clubs', { id, link })];
  },
  async 'DELETE /clubs/{club}/members/{member}'(arcade) {
    const { id, mum, sam } = await addClub(arcade);
    return [
      [`DELETE /clubs/${id}/members/${sam.id}`, mum.key],
      () => hasRow('members', { player_id: sam.id, is_removed: 1 }),
    ];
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
  async 'POST /classes/{class}/reviews'(arcade) {
    const { base, byCard, ids } = await addClass(arcade);
    const recording = recordSpelling(SPELLING, 'a', perfect);
    return [
      [`POST ${base}/reviews`, await byCard('Ann'), { recording }],
      () => hasRow('reviews', { pupil_id: ids.Ann }),
    ];
  },
  'POST /rooms': () => [['POST /rooms', null, { game: 'patternlight' }], ({ id }) => has('rooms', id)],
  async 'POST /rooms/{id}/results'(arcade) {
    const { room, pupil } = await roomWithResult(arcade);
    return [
      [`POST /rooms/${room.id}/results`, pupil.key, { recording: record('b', 0, LIST) }],
      ({ replay }) => has('games', replay),
    ];
  },
  async 'DELETE /rooms/{id}/results/{result}'(arcade) {
    const { room, result } = await roomWithResult(arcade);
    return [
      [`DELETE /rooms/${room.id}/results/${result.replay}`, room.key],
      () => lacks('games', result.replay),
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
    return [[`POST /rooms/${id}/code`, key], ({ code }) => hasRow('classes', { id, code })];
  },
  async 'DELETE /rooms/{id}/code'(arcade) {
    const { id, key, code } = await arcade.call('POST /rooms', null, { game: 'patternlight', hasCode: true });
    return [
      [`DELETE /rooms/${id}/code`, key],
      () => async (queries) => !(await hasRow('classes', { code })(queries)),
    ];
  },
  async 'POST /rooms/{id}/door'(arcade) {
    const { id, key } = await arcade.call('POST /rooms', null, { game: 'patternlight' });
    return [
      [`POST /rooms/${id}/door`, key],
      ({ doorClosesAt }) => hasRow('classes', { id, door_closes_at: doorClosesAt }),
    ];
  },
  async 'DELETE /rooms/{id}/door'(arcade) {
    const { id, key } = await arcade.call('POST /rooms', null, { game: 'patternlight' });
    const { doorClosesAt } = await arcade.call(`POST /rooms/${id}/door`, key);
    return [
      [`DELETE /rooms/${id}/door`, key],
      () => async (queries) => !(await hasRow('classes', { id, door_closes_at: doorClosesAt })(queries)),
    ];
  },
  async 'PUT /rooms/{id}/progress'(arcade) {
    const { room, pupil } = await roomWithResult(arcade);
    return [
      [`PUT /rooms/${room.id}/progress`, pupil.key, { recording: { ...record('b', 0, LIST), moves: [] } }],
      () => hasRow('games', { sent_by: pupil.id, seed_hash: digestOf('b') }),
    ];
  },
  async 'PATCH /rooms/{id}/pupils/{pupil}'(arcade) {
    const { room, pupil } = await roomWithResult(arcade);
    return [
      [`PATCH ${await pupilPath(arcade, room)}`, room.key, { name: 'New' }],
      () => hasRow('pupils', { id: pupil.id, name: 'New' }),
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

const noRow = (table, values) => async (queries) => !(await hasRow(table, values)(queries));

/** A class with a game of Ann's, a newcomer, an assistant, and a group that Bo is in. */
async function busyClass(arcade) {
  const school = await addClass(arcade);
  const group = (await school.asOwner('POST', '/groups', { name: 'Red' })).id;
  await school.asOwner('PUT', `/groups/${group}/pupils/${school.ids.Bo}`);
  await school.asOwner('POST', '/assistant');
  const { replay: game } = await school.finish(await school.byCard('Ann'), 'a');
  return { ...school, group, game, newcomer: (await school.signIn({ name: 'New' })).id };
}

/** For a route of a class: its body, and what must be true once it has been acknowledged. Its `{pupil}` is Ann. */
const CLASS_WRITES = {
  'POST /classes': () => [{ classList: ['Ann'] }, ({ id }) => hasRow('pupils', { class_id: id })],
  'POST /cards': ({ cards }) => [{ card: cards.Bo }, ({ id }) => has('players', id)],
  'POST /classes/{class}/sign-ins': () => [{ name: 'Di' }, ({ id }) => has('players', id)],
  'PATCH /classes/{class}': ({ id }) => [{ title: 'New' }, () => hasRow('classes', { id, title: 'New' })],
  'DELETE /classes/{class}': ({ id }) => [undefined, () => lacks('classes', id)],
  async 'POST /classes/{class}/merges'(school) {
    const { id, key } = await school.call('POST /rooms', null, { game: 'patternlight', classList: ['Ann'] });
    return [{ id, key }, () => hasRow('rooms', { id, class_id: school.id })];
  },
  'POST /classes/{class}/key': () => [
    undefined,
    ({ key }) => hasRow('classes', { next_key_hash: digestOf(key) }),
  ],
  'POST /classes/{class}/assistant': () => [
    undefined,
    ({ key }) => hasRow('classes', { assistant_key_hash: digestOf(key) }),
  ],
  'DELETE /classes/{class}/assistant': ({ id }) => [
    undefined,
    () => hasRow('classes', { id, assistant_key_hash: null }),
  ],
  'POST /classes/{class}/pupils': ({ id }) => [
    { names: ['Di'] },
    () => hasRow('pupils', { class_id: id, name: 'Di' }),
  ],
  'POST /classes/{class}/pupils/{pupil}/card': () => [undefined, ({ card }) => hasRow('pupils', { card })],
  'POST /classes/{class}/pupils/{pupil}/merges': ({ newcomer, ids }) => [
    { pupil: newcomer },
    () => hasRow('players', { id: newcomer, pupil_id: ids.Ann }),
  ],
  'PATCH /classes/{class}/newcomers': ({ newcomer }) => [
    { pupils: [newcomer] },
    () => hasRow('pupils', { id: newcomer, is_newcomer: 0 }),
  ],
  'DELETE /classes/{class}/newcomers': ({ newcomer }) => [
    { pupils: [newcomer] },
    () => lacks('pupils', newcomer),
  ],
  'POST /classes/{class}/groups': ({ group }) => [
    { name: 'Blue' },
    ({ id }) =>
      hasRow('classes', {
        groups: JSON.stringify([
          { id: group, name: 'Red' },
          { id, name: 'Blue' },
        ]),
      }),
  ],
  'PATCH /classes/{class}/groups/{group}': ({ group }) => [
    { name: 'Pink' },
    () => hasRow('classes', { groups: JSON.stringify([{ id: group, name: 'Pink' }]) }),
  ],
  'DELETE /classes/{class}/groups/{group}': ({ ids }) => [
    undefined,
    () => hasRow('pupils', { id: ids.Bo, groups: '[]' }),
  ],
  'PUT /classes/{class}/groups/{group}/pupils/{pupil}': ({ ids }) => [
    undefined,
    () => noRow('pupils', { id: ids.Ann, groups: '[]' }),
  ],
  async 'DELETE /classes/{class}/groups/{group}/pupils/{pupil}'({ ids, group, asOwner }) {
    await asOwner('PUT', `/groups/${group}/pupils/${ids.Ann}`);
    return [undefined, () => hasRow('pupils', { id: ids.Ann, groups: '[]' })];
  },
  'POST /classes/{class}/rooms': () => [
    { rooms: [{ game: 'patternlight' }] },
    ({ ids }) => has('rooms', ids[0]),
  ],
  'DELETE /classes/{class}/rooms/{id}': ({ room }) => [undefined, () => lacks('rooms', room)],
  'PATCH /classes/{class}/games/{game}': ({ game, ids }) => [
    { pupil: ids.Bo },
    () => hasRow('games', { id: game, pupil_id: ids.Bo }),
  ],
  async 'PUT /classes/{class}/games/{game}/retake'(school) {
    const test = { options: { task: 'test', ...LIST } };
    const [room] = await school.setWork(test);
    const { replay } = await school.finish(await school.byCard('Ann'), 'a', undefined, { ...test, room });
    school.game = replay;
    return [undefined, () => hasRow('games', { id: replay, sitting: 'replaced' })];
  },
  'PUT /classes/{class}/pupils/{pupil}/early-reader': ({ ids }) => [
    { isEarlyReader: true },
    () => hasRow('pupils', { id: ids.Ann, is_early_reader: 1 }),
  ],
  'DELETE /classes/{class}/games/{game}': ({ game }) => [undefined, () => lacks('games', game)],
  'POST /rooms/{id}/corrections': ({ room }) => [
    { word: 'the', entry: { word: 'they' } },
    () => noRow('rooms', { id: room, corrections: '[]' }),
  ],
};

for (const [route, prepare] of Object.entries(CLASS_WRITES)) {
  WRITES[route] = async (arcade) => {
    const school = await busyClass(arcade);
    const [body, promiseOf] = await prepare(school);
    const values = { ...school, class: school.id, id: school.room, pupil: school.ids.Ann };
    return [[route.replace(/{(\w+)}/g, (_, part) => values[part]), school.key, body], promiseOf];
  };
}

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
  // Some routes of a class are the same as a room's.
  const isTwin = (route) => !(route in WRITES) && route.replace('/classes/{class}', '/rooms/{id}') in WRITES;
  expect(Object.keys(WRITES).sort()).toEqual(writing.filter((route) => !isTwin(route)).sort());
});

describe.each(POSTGRES_KINDS)('on %s', (kind) => {
  test.each(Object.keys(WRITES))('%s keeps its word, wherever the link stalls or is cut', async (name) => {
    const direct = await freshDatabase(kind);
    const link = await openLink(direct);
    const arcade = await openArcade(kind, {
      DATABASE_URL: link.url,
      DATABASE_TIMEOUT: '400',
      RATE_SCALE: '1000',
    });
    const healthy = await openArcade(kind, { DATABASE_URL: direct, RATE_SCALE: '1000' });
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
    // A stall takes a while, and a class's routes begin and end their transactions as a room's do.
    for (const how of name in CLASS_WRITES ? ['cut after'] : ['cut before', 'cut after', 'stall']) {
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
          if (!/^DELETE|merges$/.test(name)) expect(second.status, where).toBeLessThan(300);
          expect(await promiseOf(second)(queries), where).toBeTruthy();
        }
      }
    }
    expect(faults).toBeGreaterThanOrEqual(3);
    await expectBoardsToEqualARecount(queries);
  });
});
