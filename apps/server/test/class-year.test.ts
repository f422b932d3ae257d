import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { sweep } from '../src/store/upkeep.js';
import { command, DIRECT_KINDS, dump, inspect, recordSpelling, scratch } from './arcade.js';
import { DAY, openSchool, perfect, slipping, SPELLING } from './school.js';

const listOf = (...words) => ({ task: 'spell', words });

describe.each(DIRECT_KINDS)('on %s', (kind) => {
  test('a pupil is shown their group’s work between its dates, and follows a move to another group', async () => {
    const school = await openSchool(kind);
    const { asOwner, clock, ids } = school;
    await asOwner('DELETE', `/rooms/${school.room}`);
    const [red, blue] = [
      await asOwner('POST', '/groups', { name: 'Red' }),
      await asOwner('POST', '/groups', { name: 'Blue' }),
    ];
    await asOwner('PUT', `/groups/${red.id}/pupils/${ids.Ann}`);
    const week = (ahead) => ({
      opensAt: clock.now + ahead * 7 * DAY,
      closesAt: clock.now + (ahead + 1) * 7 * DAY,
    });
    const [first, , next] = await school.setWork(
      { title: 'red 1', groups: [red.id], ...week(0) },
      { title: 'blue 1', groups: [blue.id], ...week(0) },
      { title: 'blue 2', groups: [blue.id], ...week(1) },
    );
    const [ann, bo] = [await school.byCard('Ann'), await school.byCard('Bo')];
    const titles = async (key) =>
      (await school.workOf(key)).rooms.map(({ title, group }) => `${title} ${group}`.trim()).sort();
    expect([await titles(ann), await titles(bo)]).toEqual([['red 1'], ['blue 1 Blue', 'red 1 Red']]);
    expect((await school.call(`GET /rooms/${next}`, ann)).error.reason).toBe('not-open-yet');

    await asOwner('PUT', `/groups/${blue.id}/pupils/${ids.Ann}`);
    await asOwner('DELETE', `/groups/${red.id}/pupils/${ids.Ann}`);
    clock.now += 7 * DAY;
    expect((await school.finish(ann, 'late', perfect, { room: first })).status).toBe(201);
    expect([await titles(ann), (await school.workOf(ann)).earlier]).toMatchObject([
      ['blue 2'],
      [{ title: 'red 1', known: 3 }],
    ]);
    expect(await school.report(first)).toEqual([expect.stringMatching(/^Ann/)]);
  });

  test('a later sign-in, or a move to another group, changes no report of a week that is over', async () => {
    const school = await openSchool(kind);
    const { asOwner, clock, ids } = school;
    const red = await asOwner('POST', '/groups', { name: 'Red' });
    await asOwner('PUT', `/groups/${red.id}/pupils/${ids.Ann}`);
    const [room] = await school.setWork({ groups: [red.id], closesAt: clock.now + DAY });
    clock.now += 2 * DAY;
    await school.byCard('Ann');
    await asOwner('PUT', `/groups/${red.id}/pupils/${ids.Bo}`);
    expect((await school.call(`GET /rooms/${room}/pupils`, school.key)).pupils).toMatchObject([
      { name: 'Ann', status: 'absent' },
    ]);
  });

  test('a word that runs out of time with nothing written is missed, and a lost guessing game is not', async () => {
    const timed = { ...listOf('moon'), seconds: 10 };
    const school = await openSchool(kind, { options: timed });
    const [guessing] = await school.setWork({ options: { words: ['star'] } });
    const ann = await school.byCard('Ann');
    await school.call(`POST /rooms/${school.room}/results`, ann, {
      recording: { ...recordSpelling(timed, 'a', () => undefined), elapsed: 10_000 },
    });
    expect((await school.playInRoom(ann, guessing, 0, { words: ['star'] })).score).toBe(0);
    expect((await school.asOwner('GET', '/overview')).pupils[0]).toMatchObject({
      tried: 1,
      missed: ['moon'],
    });
  });

  test('removing a guest from one room leaves their games in the others', async () => {
    const school = await openSchool(kind);
    const [other] = await school.setWork({});
    const guest = await school.signIn({ name: 'Di' });
    for (const room of [school.room, other]) await school.finish(guest.key, 'a', perfect, { room });
    await school.call(`DELETE /rooms/${other}/players/${guest.id}`, school.key);
    expect([await school.games(), (await school.workOf(guest.key)).name]).toMatchObject([
      [{ room: school.room }],
      'Di',
    ]);
  });

  test('the operator who erases a public player erases the newcomer that they became', async () => {
    const school = await openSchool(kind);
    const { id, key } = await school.call('POST /players', null, { name: 'Rocket' });
    await school.finish(key, 'a');
    await command(['erase', id], { DATABASE_URL: school.DATABASE_URL }).ended;
    expect(JSON.stringify(await dump(school.DATABASE_URL))).not.toMatch(new RegExp(`Rocket|${id}`));
  });

  test('a child who says that they are not on the list is a newcomer, even with a listed name and an open door', async () => {
    const { asOwner, signIn, ids } = await openSchool(kind);
    await asOwner('POST', '/door');
    expect((await signIn({ name: 'bo' })).pupil).not.toBe(ids.Bo);
  });

  test('work is set whole or not at all, and once for each token', async () => {
    const { asOwner, setWork, clock } = await openSchool(kind);
    const setOnce = async () =>
      (await asOwner('POST', '/rooms', { rooms: [{ game: 'patternlight' }], token: 'once' })).ids;
    expect(await setOnce()).toEqual(await setOnce());
    const edited = await asOwner('POST', '/rooms', {
      rooms: [{ game: 'patternlight', title: 'Edited' }],
      token: 'once',
    });
    expect(edited.error.reason).toBe('already-set');
    await setWork({});
    const reasonFor = async (room) =>
      (await asOwner('POST', '/rooms', { rooms: [{ game: 'patternlight' }, { game: 'spaceman', ...room }] }))
        .error.reason;
    expect([
      await reasonFor({ options: { words: [] } }),
      await reasonFor({ groups: ['gone'] }),
      await reasonFor({ opensAt: clock.now, closesAt: clock.now }),
    ]).toEqual(['bad-options', 'not-found', 'bad-dates']);
    expect((await asOwner('GET')).rooms).toBe(3);
  });

  test('a class takes 500 pupils, 1,000 rooms and 20 groups, and says why it takes no more', async () => {
    const names = Array.from({ length: 499 }, (_, place) => `Pupil ${place}`);
    const { asOwner, setWork, signIn } = await openSchool(kind, { classList: names });
    expect((await asOwner('POST', '/pupils', { names: ['pupil 0', 'Last'] })).added).toBe(1);
    for (let batch = 0; batch < 9; batch++)
      await setWork(...names.slice(0, 100).map((name) => ({ title: `${batch} ${name}` })));
    await setWork(...names.slice(0, 99).map((title) => ({ title })));
    for (const name of names.slice(0, 20)) await asOwner('POST', '/groups', { name });
    const refusals = [
      await asOwner('POST', '/pupils', { names: ['More'] }),
      await asOwner('PATCH', '/newcomers', { pupils: [(await signIn({ name: 'More' })).id] }),
      await asOwner('POST', '/rooms', { rooms: [{ game: 'patternlight' }] }),
      await asOwner('POST', '/groups', { name: 'More' }),
    ];
    expect(refusals.map(({ error }) => `${error.reason} ${/\d+/.exec(error.message)}`)).toEqual([
      'class-too-large 500',
      'class-too-large 500',
      'too-many-rooms 1000',
      'too-many-groups 20',
    ]);
    expect((await asOwner('GET')).rooms).toBe(1000);
  });

  test('the overview has who still misses what, the words to teach, and who has practised, from 14 days', async () => {
    const school = await openSchool(kind);
    const [ann, bo] = [await school.byCard('Ann'), await school.byCard('Bo')];
    await school.finish(ann, 'old', slipping({ the: ['teh'] }));
    school.clock.now += 15 * DAY;
    await school.finish(ann, 'a', slipping({ friend: ['freind'], because: ['becos'] }));
    await school.finish(ann, 'b', slipping({ because: ['becuz'] }));
    await school.finish(bo, 'c', slipping({ friend: ['freind'] }));
    const { pupils, words } = await school.asOwner('GET', '/overview');
    expect(pupils).toMatchObject([
      {
        id: school.ids.Ann,
        tried: 3,
        missed: ['because'],
        set: 1,
        done: 1,
        playedAt: [Date.UTC(2026, 0, 22, 12)],
      },
      { missed: ['friend'], done: 1 },
      { tried: 0, set: 1, begun: 0, playedAt: [] },
    ]);
    expect(
      words.map(({ word, missedBy, tried, wrote }) => `${word} ${missedBy.length}/${tried} ${wrote}`),
    ).toEqual(['friend 2/2 freind', 'because 1/2 becos']);
  });

  test('a class’s games come in pages, each once', async () => {
    const school = await openSchool(kind);
    await school.finish(await school.byCard('Ann'), 'a');
    await inspect(school.DATABASE_URL, async (queries) => {
      const [game] = await queries.selectFrom('games').selectAll().execute();
      await queries
        .insertInto('games')
        .values(Array.from({ length: 700 }, (_, place) => ({ ...game, id: `g${place}` })))
        .execute();
    });
    const first = await school.asOwner('GET', '/games');
    const second = await school.asOwner('GET', `/games?after=${first.next}`);
    expect([new Set([...first.games, ...second.games].map(({ id }) => id)).size, second.next]).toEqual([
      701,
      null,
    ]);
    expect(second.rooms).toMatchObject([{ id: school.room }]);
  });

  test('a matched newcomer’s games are the pupil’s, and their key opens none of the pupil’s own', async () => {
    const school = await openSchool(kind);
    const { replay } = await school.finish(await school.byCard('Ann'), 'a');
    const annie = await school.signIn({ name: 'annie' });
    await school.finish(annie.key, 'b');
    await school.asOwner('POST', `/pupils/${school.ids.Ann}/merges`, { pupil: annie.id });
    await school.finish(annie.key, 'c');
    expect([await school.names(), (await school.games(`?pupil=${school.ids.Ann}`)).length]).toEqual([
      ['Ann', 'Bo', 'Cy'],
      3,
    ]);
    expect((await school.call(`GET /replays/${replay}`, annie.key)).status).toBe(404);
  });

  test('a new card signs the pupil out everywhere, and opens all their marks', async () => {
    const school = await openSchool(kind);
    const [lost, picked] = [await school.byCard('Ann'), await school.byPicking('Ann')];
    await school.finish(lost, 'a');
    const { card } = await school.asOwner('POST', `/pupils/${school.ids.Ann}/card`);
    expect([
      await school.byCard('Ann'),
      (await school.workOf(lost)).status,
      (await school.workOf(picked)).status,
    ]).toEqual([undefined, 401, 401]);
    const { key } = await school.call('POST /cards', null, { card });
    expect((await school.workOf(key)).rooms).toMatchObject([{ status: 'finished' }]);
  });

  test('a teacher’s old key works until the new one is used, and then neither it nor the assistant’s does', async () => {
    const school = await openSchool(kind);
    const assistant = (await school.asOwner('POST', '/assistant')).key;
    const [unheard, { key }] = [
      (await school.asOwner('POST', '/key')).key,
      await school.asOwner('POST', '/key'),
    ];
    const roles = async (...keys) => {
      const found = [];
      for (const each of keys) found.push((await school.call(`GET ${school.base}`, each)).role);
      return found;
    };
    expect(await roles(unheard, school.key, assistant)).toEqual([undefined, 'owner', 'assistant']);
    expect(await roles(key, school.key, assistant, key)).toEqual(['owner', undefined, undefined, 'owner']);
  });

  test('a room that is brought into a class keeps its marks, its code, its link and its pupils’ keys', async () => {
    const school = await openSchool(kind);
    const { call } = school;
    const options = listOf('moon');
    const lone = await call('POST /rooms', null, {
      game: 'spaceman',
      options,
      classList: ['ann', 'Di'],
      hasCode: true,
    });
    await call(`POST /rooms/${lone.id}/door`, lone.key);
    const keys = [await school.join('Ann', lone.id), await school.join('Di', lone.id)];
    await school.finish(keys[0], 'a', perfect, { room: lone.id, options });

    expect((await school.asOwner('POST', '/merges', { id: lone.id, key: keys[0] })).status).toBe(403);
    await school.asOwner('POST', '/merges', { id: lone.id, key: lone.key });
    await school.finish(keys[1], 'b', perfect, { room: lone.id, options });
    expect(await school.report(lone.id)).toEqual([
      'Ann | moon known moon',
      'Bo',
      'Cy',
      'Di | moon known moon',
    ]);
    expect(await school.names()).toEqual(['Ann', 'Bo', 'Cy', 'Di?']);
    expect(await call(`GET /codes/${lone.code}`)).toMatchObject({
      class: school.id,
      id: lone.id,
      game: 'spaceman',
    });
    expect((await call(`GET /rooms/${lone.id}/report`, lone.key)).status).toBe(403);
    expect((await call(`GET /classes/${lone.id}/work`, keys[0])).title).toBe('Year 4');
    await school.asOwner('POST', '/code');
    expect((await call(`GET /codes/${lone.code}`)).status).toBe(404);
  });

  test('deleting a class leaves no row, and deleting a room of one leaves its pupils', async () => {
    const school = await openSchool(kind);
    await school.finish(await school.byCard('Ann'), 'a');
    await school.call(`DELETE /rooms/${school.room}`, school.key);
    expect([await school.names(), await school.games()]).toEqual([['Ann', 'Bo', 'Cy'], []]);
    const [room] = await school.setWork({ title: 'again' });
    await school.call(`POST /rooms/${room}/results`, await school.byCard('Bo'), {
      recording: recordSpelling(SPELLING, 'b', perfect),
    });
    await school.asOwner('DELETE');
    expect(await dump(school.DATABASE_URL)).toEqual([]);
  });

  test('with ROOM_DAYS, each room goes in its turn, and the class with the last', async () => {
    const school = await openSchool(kind, { environment: { ROOM_DAYS: '30' } });
    const { clock, DATABASE_URL } = school;
    await school.finish(await school.byCard('Ann'), 'a');
    await school.setWork({ opensAt: clock.now + 20 * DAY });
    expect((await school.asOwner('GET')).endsAt).toBe(clock.now + 50 * DAY);
    const sweepAfter = (days) =>
      inspect(DATABASE_URL, (_, database) => sweep(database, clock.now + days * DAY, 30));
    await sweepAfter(49);
    expect([(await school.asOwner('GET')).rooms, await school.games(), await school.names()]).toEqual([
      1,
      [],
      ['Ann', 'Bo', 'Cy'],
    ]);
    await sweepAfter(50);
    expect(await dump(DATABASE_URL)).toEqual([]);
  });

  test('the operator lists, hides and erases by class, and a backup restores it all', async () => {
    const school = await openSchool(kind);
    const { DATABASE_URL } = school;
    const run = async (...words) => (await command(words, { DATABASE_URL }).ended).output;
    await school.call(`PATCH /rooms/${school.room}`, school.key, { showsRanking: true });
    await school.finish(await school.byCard('Ann'), 'a');
    expect(await run('rooms')).toMatch(
      /class +2026-01-07 +never +3 +1 +Year 4\n +\w+ +spaceman +2026-01-07 +never +1 +1/,
    );
    await run('hide', 'ann');
    expect((await school.call(`GET /rooms/${school.room}`, school.key)).entries).toEqual([]);

    const [file, before] = [join(scratch(), 'copy'), await dump(DATABASE_URL)];
    await run('backup', file);
    expect(
      await run('erase-room', `https://school.example/room/#room=${school.id}.${school.room}`),
    ).toContain('Its class and pupils stay');
    expect(await run('erase-class', `https://school.example/class/#class=${school.id}`)).toMatch(
      /^The class "Year 4" .* is erased/,
    );
    expect(await dump(DATABASE_URL)).toEqual([]);
    await run('restore', file);
    const after = await dump(DATABASE_URL);
    expect([after.length, after]).toEqual([before.length, expect.arrayContaining(before)]);
  });
});
