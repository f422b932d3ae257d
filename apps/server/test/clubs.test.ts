import { loadDaily } from '@orbit-arcade/spaceman-core';
import { describe, expect, test } from 'vitest';
import { DIRECT_KINDS, dump } from './arcade.js';
import { NOON, openClub, patternlightTry, spacemanTry, TODAY } from './dailies.js';

const DAY = 86_400_000;
const scoresIn = ({ tries }, { id }) =>
  tries.filter(({ member }) => member === id).map(({ isHidden, score }) => (isHidden ? 'hidden' : score));

describe.each(DIRECT_KINDS)('on %s', (kind) => {
  test('a result and its replay are hidden until you have played that puzzle, or its day has ended everywhere', async () => {
    const { call, id, mum, sam, read, send, clock } = await openClub(kind);
    const replay = (game) =>
      call(`GET /clubs/${id}/replay?member=${mum.id}&game=${game}&date=${TODAY}`, sam.key);
    await send(mum, await spacemanTry(TODAY, 2), await patternlightTry(TODAY, { pace: 'calm' }));
    expect([scoresIn(await read(sam), mum), scoresIn(await read(sam, '2027-03-11'), mum)]).toEqual([
      ['hidden', 'hidden'],
      ['hidden', 'hidden'],
    ]);
    expect([(await read(sam)).text, (await replay('spaceman')).error.reason]).toEqual([
      expect.not.stringContaining('"score":1'),
      'play-first',
    ]);

    await send(sam, { type: 'daily', game: 'spaceman', date: TODAY, result: 'quit', at: NOON });
    expect([scoresIn(await read(sam), mum), scoresIn(await read(mum), sam)]).toEqual([
      ['hidden', 100],
      [null],
    ]);
    expect(await replay('spaceman')).toMatchObject({
      name: 'Mum',
      recording: { seed: `daily:spaceman:${TODAY}` },
    });
    clock.now += DAY;
    expect(scoresIn(await read(sam, '2027-03-11'), mum)).toEqual([1, 100]);
    expect((await read(sam, '2027-03-15')).tries).toEqual([]);
  });

  test('only the day’s own puzzle counts, in the club’s language, and for what it replays to', async () => {
    const { mum, read, send } = await openClub(kind, 'es');
    const inSpanish = (changes, date = TODAY) => spacemanTry(date, 3, { language: 'es', ...changes });
    const { options } = await loadDaily(TODAY, { language: 'es' });
    const real = await spacemanTry(TODAY, 1, { language: 'es' });
    const { status } = await send(
      mum,
      await spacemanTry(TODAY, 3),
      await inSpanish({ seed: `mine:${TODAY}` }),
      await inSpanish({ options: { ...options, words: ['uno', 'dos', 'tres'] } }),
      await inSpanish({ options: { ...options, rounds: 6 } }),
      await inSpanish({ edition: 'es-1' }),
      await inSpanish({}, '2027-03-12'),
      await patternlightTry(TODAY, { regain: true }),
      { ...(await inSpanish()), kind: 'practice' },
      { ...(await inSpanish()), recording: '{' },
      { type: 'daily', game: 'spaceman-es', date: TODAY, result: 150, at: NOON },
    );
    expect([status, (await read(mum, '2027-03-12')).tries]).toEqual([201, []]);
    await send(mum, { ...real, score: 150 });
    expect(scoresIn(await read(mum), mum)).toEqual([50]);
  });

  test('no later sync improves a day, whatever time it claims', async () => {
    const { mum, read, send } = await openClub(kind);
    const scores = [];
    for (const [wins, at] of [
      [2, NOON],
      [3, NOON - 1],
      [0, NOON + 1],
      [1, NOON - 1],
    ]) {
      await send(mum, await spacemanTry(TODAY, wins, { at }));
      scores.push(...scoresIn(await read(mum), mum));
    }
    expect(scores).toEqual([100, 100, 100, 50]);
  });

  test('nobody outside a club reads or changes it, and only its owner removes a member or changes its link', async () => {
    const { call, id, link, mum, sam, read, join, send, DATABASE_URL } = await openClub(kind);
    await send(mum, await spacemanTry('2027-03-08', 3));
    const stranger = await call('POST /players', null, { name: 'Nosy' });
    const changes = [`POST /clubs/${id}/link`, `DELETE /clubs/${id}/members/${mum.id}`];
    const routes = [
      ...changes,
      `GET /clubs/${id}?date=${TODAY}`,
      `GET /clubs/${id}/replay?member=${mum.id}&game=spaceman&date=2027-03-08`,
    ];
    const statuses = (player) =>
      Promise.all(routes.map(async (route) => (await call(route, player.key)).status));
    const before = await dump(DATABASE_URL);
    expect([await statuses(stranger), await statuses(sam), (await read(sam)).link]).toEqual([
      [404, 404, 404, 404],
      [403, 403, 200, 200],
      null,
    ]);
    expect(await dump(DATABASE_URL)).toEqual(before);

    await call(`DELETE /clubs/${id}/members/${sam.id}`, mum.key);
    expect([await statuses(sam), (await join(sam)).error.reason]).toEqual([[404, 404, 404, 404], 'removed']);
    const changed = await call(`POST /clubs/${id}/link`, mum.key);
    expect([(await join(stranger, link)).error.reason, (await join(sam, changed.link)).status]).toEqual([
      'unknown-link',
      204,
    ]);
  });

  test('a club has 100 members and a player 20 clubs, and a token makes one club', async () => {
    const { call, mum, read, join } = await openClub(kind);
    const reasons = [];
    for (let member = 3; member <= 101; member++)
      reasons.push(
        (await join(await call('POST /players', null, { name: `Cousin ${member}` }))).error?.reason,
      );
    expect([reasons.indexOf('club-full'), (await read(mum)).members.length]).toEqual([98, 100]);
    const make = async (token, name = 'More') =>
      (await call('POST /clubs', mum.key, { name, token })).error?.reason;
    for (let club = 2; club <= 20; club++)
      expect([await make(`t${club}`), await make(`t${club}`)]).toEqual([undefined, undefined]);
    expect([
      await make('t21'),
      await make('t22', ' '),
      (await call('GET /clubs', mum.key)).clubs.length,
    ]).toEqual(['too-many-clubs', 'bad-club-name', 20]);
  });
});
