// Who may call what: every route, by every kind of caller.
import { describe, expect, test } from 'vitest';
import { DIRECT_KINDS, dump, MODE, openArcade, record, recordSpelling } from './arcade.js';
import { addClass, perfect, SPELLING } from './school.js';

const CALLERS = [
  'owner',
  'assistant',
  'card',
  'picked name',
  'newcomer',
  'other class’s owner',
  'other class’s card',
  'no key',
];
const OWNER = ['owner'];
const STAFF = ['owner', 'assistant'];
const PUPILS = ['card', 'picked name', 'newcomer'];
const ANY_PUPIL = [...PUPILS, 'other class’s card'];

const game = () => ({ recording: recordSpelling(SPELLING, 'another', perfect) });
const name = () => ({ name: 'Dee' });
const newcomers = ({ newcomer }) => ({ pupils: [newcomer.id] });

/** For each route: who may call it, its body, and any query. */
const ROUTES = {
  'GET /about': [CALLERS],
  'GET /health': [CALLERS],
  'GET /openapi.json': [CALLERS],
  'GET /boards/{game}': [CALLERS, undefined, `?mode=${MODE}`],
  'POST /players': [CALLERS, name],
  'POST /tickets': [CALLERS],
  'PUT /tickets/{id}': [[], () => ({ recording: record('a', 1) })],
  'GET /me': [ANY_PUPIL],
  'PATCH /me': [[], name],
  'DELETE /me': [[]],
  'GET /replays/{id}': [[...STAFF, 'card']],

  // These are for members of the public boards. clubs.test.ts has who among those may call them.
  'POST /me/history': [[], () => ({})],
  'POST /clubs': [[], name],
  'GET /clubs': [[]],
  'GET /club-links/{link}': [[]],
  'PUT /club-links/{link}/member': [[]],
  'GET /clubs/{club}': [[], undefined, '?date=2026-01-07'],
  'GET /clubs/{club}/replay': [[], undefined, '?date=2026-01-07&member=a&game=spaceman'],
  'POST /clubs/{club}/link': [[]],
  'DELETE /clubs/{club}/members/{member}': [[]],

  'POST /classes': [CALLERS, () => ({})],
  'GET /codes/{code}': [CALLERS],
  'POST /cards': [CALLERS, ({ cards }) => ({ card: cards.Bo })],
  'GET /classes/{class}/door': [CALLERS],
  'POST /classes/{class}/sign-ins': [CALLERS, name],
  'GET /classes/{class}/work': [PUPILS],
  'GET /classes/{class}/words': [PUPILS],
  'POST /classes/{class}/reviews': [PUPILS, game],
  'GET /classes/{class}/pupils/{pupil}/words': [STAFF],
  'PUT /classes/{class}/pupils/{pupil}/early-reader': [OWNER, () => ({ isEarlyReader: true })],
  'PUT /classes/{class}/games/{game}/retake': [OWNER],
  'GET /classes/{class}': [STAFF],
  'GET /classes/{class}/overview': [STAFF],
  'GET /classes/{class}/rooms': [STAFF],
  'GET /classes/{class}/games': [STAFF],
  'GET /classes/{class}/cards': [OWNER],
  'PATCH /classes/{class}': [OWNER, () => ({ title: 'New' })],
  'DELETE /classes/{class}': [OWNER],
  'POST /classes/{class}/merges': [OWNER, ({ other }) => ({ id: other.id, key: other.key })],
  'POST /classes/{class}/key': [OWNER],
  'POST /classes/{class}/assistant': [OWNER],
  'DELETE /classes/{class}/assistant': [OWNER],
  'POST /classes/{class}/code': [OWNER],
  'DELETE /classes/{class}/code': [OWNER],
  'POST /classes/{class}/door': [OWNER],
  'DELETE /classes/{class}/door': [OWNER],
  'POST /classes/{class}/pupils': [OWNER, () => ({ names: ['Dee'] })],
  'PATCH /classes/{class}/pupils/{pupil}': [OWNER, name],
  'DELETE /classes/{class}/pupils/{pupil}': [OWNER],
  'POST /classes/{class}/pupils/{pupil}/card': [OWNER],
  'POST /classes/{class}/pupils/{pupil}/merges': [OWNER, ({ newcomer }) => ({ pupil: newcomer.id })],
  'PATCH /classes/{class}/newcomers': [OWNER, newcomers],
  'DELETE /classes/{class}/newcomers': [OWNER, newcomers],
  'POST /classes/{class}/groups': [OWNER, name],
  'PATCH /classes/{class}/groups/{group}': [OWNER, name],
  'DELETE /classes/{class}/groups/{group}': [OWNER],
  'PUT /classes/{class}/groups/{group}/pupils/{pupil}': [OWNER],
  'DELETE /classes/{class}/groups/{group}/pupils/{pupil}': [OWNER],
  'POST /classes/{class}/rooms': [OWNER, () => ({ rooms: [{ game: 'patternlight' }] })],
  'DELETE /classes/{class}/rooms/{id}': [OWNER],
  'PATCH /classes/{class}/games/{game}': [OWNER, ({ ids }) => ({ pupil: ids.Bo })],
  'DELETE /classes/{class}/games/{game}': [OWNER],

  'POST /rooms': [CALLERS, () => ({ game: 'patternlight' })],
  'GET /rooms/{id}': [CALLERS],
  'POST /rooms/{id}/results': [PUPILS, game],
  'PUT /rooms/{id}/progress': [PUPILS, game],
  'GET /rooms/{id}/pupils': [STAFF],
  'GET /rooms/{id}/players': [STAFF],
  'GET /rooms/{id}/report': [STAFF],
  'GET /rooms/{id}/results': [STAFF],
  'GET /rooms/{id}/results.csv': [STAFF],
  'PATCH /rooms/{id}': [OWNER, () => ({ showsRanking: false })],
  'DELETE /rooms/{id}': [OWNER],
  'POST /rooms/{id}/corrections': [OWNER, () => ({ word: 'the', entry: { word: 'they' } })],
  'POST /rooms/{id}/code': [OWNER],
  'DELETE /rooms/{id}/code': [OWNER],
  'POST /rooms/{id}/door': [OWNER],
  'DELETE /rooms/{id}/door': [OWNER],
  'PATCH /rooms/{id}/pupils/{pupil}': [OWNER, name],
  'DELETE /rooms/{id}/pupils/{pupil}': [OWNER],
  'DELETE /rooms/{id}/players/{player}': [OWNER],
  'DELETE /rooms/{id}/results/{result}': [OWNER],
};

/** Annika has played by her card. The picked name is hers too. */
async function fill(arcade, other) {
  const school = await addClass(arcade, ['Annika', 'Bo']);
  const [card, newcomer] = [await school.byCard('Annika'), await school.signIn({ name: 'New' })];
  await arcade.call(`PATCH /rooms/${school.room}`, school.key, { showsRanking: true });
  const keys = {
    owner: school.key,
    assistant: (await school.asOwner('POST', '/assistant')).key,
    card,
    'picked name': await school.byPicking('Annika'),
    newcomer: newcomer.key,
    'other class’s owner': other?.key,
    'other class’s card': await other?.byCard('Bo'),
    'no key': null,
  };
  const { replay } = await school.finish(card, 'a');
  const test = { options: { ...SPELLING, task: 'test' } };
  const sitting = await school.finish(card, 'a', perfect, { ...test, room: (await school.setWork(test))[0] });
  const group = (await school.asOwner('POST', '/groups', { name: 'Red' })).id;
  const values = {
    class: school.id,
    id: school.room,
    pupil: school.ids.Annika,
    group,
    game: sitting.replay,
    result: replay,
    player: newcomer.id,
    code: school.code,
  };
  return { ...school, other, newcomer, keys, values };
}

function send(school, route, key, values = school.values) {
  const [, body, query = ''] = ROUTES[route];
  const special = { 'GET /replays/{id}': { id: values.game }, 'GET /boards/{game}': { game: 'spaceman' } }[
    route
  ];
  return school.call(
    route.replace(/{(\w+)}/g, (_, part) => special?.[part] ?? values[part]) + query,
    key,
    body?.(school),
  );
}

test('every route is in the table', async () => {
  const { paths } = await (await openArcade('sqlite')).call('GET /openapi.json');
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect(Object.keys(ROUTES).sort()).toEqual(routes.sort());
});

describe.each(DIRECT_KINDS)('on %s', (kind) => {
  const open = () => openArcade(kind, { RATE_SCALE: '1000' });

  test('whoever may not call a route is refused, and changes nothing', async () => {
    const arcade = await open();
    const school = await fill(arcade, await addClass(arcade));
    const before = await dump(arcade.DATABASE_URL);
    for (const [route, [allowed]] of Object.entries(ROUTES)) {
      for (const caller of CALLERS.filter((each) => !allowed.includes(each)))
        expect([401, 403, 404], `${route} by ${caller}`).toContain(
          (await send(school, route, school.keys[caller])).status,
        );
    }
    expect(await dump(arcade.DATABASE_URL)).toEqual(before);
  });

  test(
    'whoever may call a route is answered, with no card, and with a name only if they are staff or that pupil',
    { timeout: 120_000 },
    async () => {
      const arcade = await open();
      let school;
      for (const [route, [allowed]] of Object.entries(ROUTES)) {
        school ??= await fill(arcade, await addClass(arcade));
        for (const caller of allowed) {
          const { status, text } = await send(school, route, school.keys[caller]);
          const where = `${route} by ${caller}`;
          expect(status, where).toBeLessThan(300);
          expect(text.includes(school.cards.Annika), where).toBe(route === 'GET /classes/{class}/cards');
          if (![...STAFF, 'card', 'picked name'].includes(caller))
            expect(text, where).not.toContain('Annika');
        }
        if (allowed === OWNER) school = undefined;
      }
    },
  );

  test('a teacher reaches nothing of another class by naming it under their own', async () => {
    const arcade = await open();
    const [mine, theirs] = [await fill(arcade), await fill(arcade)];
    const before = await dump(arcade.DATABASE_URL);
    for (const route of Object.keys(ROUTES).filter((each) => !each.includes('/clubs/'))) {
      for (const [, part] of [...route.matchAll(/{(\w+)}/g)].slice(1))
        expect(
          (await send(mine, route, mine.key, { ...mine.values, [part]: theirs.values[part] })).status,
          `${route}, ${part}`,
        ).toBe(404);
    }
    const byBodyOrQuery = [
      await mine.asOwner('GET', `/games?room=${theirs.room}`),
      await mine.asOwner('GET', `/games?pupil=${theirs.ids.Bo}`),
      await mine.asOwner('PATCH', `/games/${mine.values.game}`, { pupil: theirs.ids.Bo }),
      await mine.asOwner('POST', `/pupils/${mine.ids.Bo}/merges`, { pupil: theirs.ids.Bo }),
      await mine.asOwner('PATCH', '/newcomers', { pupils: [theirs.newcomer.id] }),
    ];
    await mine.asOwner('DELETE', '/newcomers', { pupils: [theirs.newcomer.id] });
    expect(byBodyOrQuery.map(({ status }) => status)).toEqual(Array(5).fill(404));
    expect(await dump(arcade.DATABASE_URL)).toEqual(before);
  });
});
