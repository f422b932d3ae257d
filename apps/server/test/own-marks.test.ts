// A child's marks are their own.
import { describe, expect, test } from 'vitest';
import { DIRECT_KINDS, inspect, openArcade, POSTGRES_KINDS, recordSpelling } from './arcade.js';
import { openLink } from './link.js';
import { addClass, openSchool, perfect, slipping } from './school.js';

const MOON = { task: 'spell', words: ['moon'] };
const times = (count, work) => Promise.all(Array.from({ length: count }, (_, place) => work(place)));

describe.each(DIRECT_KINDS)('on %s', (kind) => {
  test('two children who type Sam have two rows, and keep them once accepted', async () => {
    const school = await openSchool(kind, { classList: [], options: MOON });
    const sams = [await school.signIn({ name: 'Sam' }), await school.signIn({ name: 'Sam' })];
    await school.finish(sams[0].key, 'a');
    await school.finish(sams[1].key, 'b', slipping({ moon: ['mun'] }));
    expect(await school.report()).toEqual(['Sam | moon known moon', 'Sam | moon nearly mun,moon']);
    await school.asOwner('PATCH', '/newcomers', { pupils: sams.map(({ id }) => id) });
    expect(await school.report()).toEqual(['Sam | moon known moon', 'Sam 2 | moon nearly mun,moon']);
  });

  test('typing a listed name behind a closed door touches nothing of that pupil’s, and gives nothing away', async () => {
    const school = await openSchool(kind, { classList: ['Léa Martin'], options: MOON });
    const { key, name } = await school.signIn({ name: 'lea martin' });
    await school.finish(key, 'a', slipping({ moon: ['x'] }));
    expect([name, await school.report()]).toEqual([
      'lea martin',
      ['Léa Martin', 'lea martin | moon nearly x,moon'],
    ]);
    expect((await school.signIn({ pupil: school.ids['Léa Martin'] })).error.reason).toBe('door-closed');
  });

  test('the teacher moves or removes a game that was begun under a classmate’s name and never finished', async () => {
    const school = await openSchool(kind, { options: MOON });
    const impostor = await school.byPicking('Ann');
    const slip = (seed, texts) =>
      school.call(`PUT /rooms/${school.room}/progress`, impostor, {
        recording: {
          ...recordSpelling(MOON, seed, () => undefined),
          moves: texts.map((text) => [0, { type: 'spell', text }]),
        },
      });
    await slip('a', ['x']);
    await school.finish(await school.byCard('Ann'), 'b');
    expect((await school.report())[0]).toBe('Ann | moon unfinished x');

    const { id } = (await school.games()).find(({ score }) => score === null);
    await school.asOwner('PATCH', `/games/${id}`, { pupil: school.ids.Bo });
    await slip('a', ['x', 'y']);
    expect(await school.report()).toEqual(['Ann | moon known moon', 'Bo | moon unfinished x,y', 'Cy']);
    await school.asOwner('DELETE', `/games/${id}`);
    expect(await school.report()).toEqual(['Ann | moon known moon', 'Bo', 'Cy']);
  });

  test('a picked name hands in work, and sees none of the pupil’s earlier marks', async () => {
    const school = await openSchool(kind);
    await school.call(`PATCH /rooms/${school.room}`, school.key, { showsRanking: true });
    const card = await school.byCard('Ann');
    const { replay } = await school.finish(card, 'a');
    const picked = await school.byPicking('Ann');
    expect((await school.workOf(picked)).rooms).toMatchObject([{ status: 'new', score: null, known: 0 }]);
    expect((await school.call(`GET /replays/${replay}`, picked)).status).toBe(404);
    expect((await school.call('GET /me', picked)).bests).toEqual([]);
    expect((await school.call(`GET /rooms/${school.room}`, picked)).entries).toMatchObject([{ name: '' }]);
    await school.finish(picked, 'b', slipping({ the: ['teh'] }));
    expect((await school.workOf(card)).rooms).toMatchObject([{ status: 'finished', known: 2, marked: 3 }]);
  });

  test('no pupil renames or deletes themselves', async () => {
    const school = await openSchool(kind, { options: MOON });
    const keys = [
      await school.byCard('Ann'),
      await school.byPicking('Bo'),
      await school.join('Di', school.room),
    ];
    for (const key of keys) {
      await school.finish(key, 'a', slipping({ moon: ['mun'] }));
      for (const [route, body] of [['PATCH /me', { name: 'Cy' }], ['DELETE /me']])
        expect(await school.call(route, key, body)).toMatchObject({
          status: 403,
          error: { reason: 'teacher-only' },
        });
    }
    expect(await school.report()).toEqual(
      ['Ann', 'Bo', 'Cy', 'Di'].map((name) => (name === 'Cy' ? name : `${name} | moon nearly mun,moon`)),
    );
  });

  test('nothing that a pupil sends later takes away a poor first try', async () => {
    const school = await openSchool(kind);
    const ann = await school.byCard('Ann');
    await school.stopAfter(ann, 'same seed', 1, (word) => ['x', word]);
    const before = await school.report();
    await school.stopAfter(ann, 'same seed', 2);
    for (let game = 0; game < 25; game++) await school.stopAfter(ann, `${game}`, 0);
    expect(await school.report()).toEqual(before);
    await school.finish(ann, 'same seed');
    expect((await school.report())[0]).toContain('nearly x,');
  });

  test('a game that was begun first is the first try, though another was finished before it', async () => {
    const school = await openSchool(kind);
    const ann = await school.byCard('Ann');
    const poorly = (word) => ['x', word];
    await school.stopAfter(ann, 'at school', 1, poorly);
    await school.finish(ann, 'at home');
    await school.finish(ann, 'at school', poorly);
    expect([(await school.games()).length, (await school.report())[0].match(/nearly/g).length]).toEqual([
      2, 3,
    ]);
  });

  test('a public player in a room is a pupil like any other, whose marks outlast their account', async () => {
    const school = await openSchool(kind, { classList: [], options: MOON });
    const member = await school.join('Rocket');
    await times(3, (game) => school.finish(member, `${game}`));
    const [{ id }] = (await school.call(`GET /rooms/${school.room}/pupils`, school.key)).pupils;
    await school.asOwner('PATCH', `/pupils/${id}`, { name: 'Rosa' });
    await school.call('PATCH /me', member, { name: 'Other' });
    await school.finish(member, 'again');
    await school.call('DELETE /me', member);
    expect([await school.names(), (await school.games()).length]).toEqual([['Rosa?'], 4]);
    await school.asOwner('DELETE', `/pupils/${id}`);
    expect([await school.names(), await school.games()]).toEqual([[], []]);
  });

  test('one pupil who sends games without end fills only their own share', async () => {
    const school = await openSchool(kind, { environment: { ROOM_QUOTA: '1' } });
    const ann = await school.byCard('Ann');
    const answers = [];
    while (answers.length < 30 && !answers.at(-1)?.error)
      answers.push(await school.finish(ann, `${answers.length}`));
    expect(answers.length).toBeGreaterThan(10);
    expect(answers.at(-1)).toMatchObject({ status: 507, error: { reason: 'player-full' } });
    expect((await school.stopAfter(ann, 'more', 1)).status).toBe(507);
    expect((await school.finish(await school.byCard('Bo'), 'a')).status).toBe(201);
  });

  test('a flood of names stops at 500 newcomers, keeps no pupil out, and is cleared and shut out', async () => {
    const school = await openSchool(kind, { options: MOON });
    const flood = await times(505, (place) => school.signIn({ name: `Name ${place}` }));
    expect(flood.flatMap(({ error }) => error?.reason ?? [])).toEqual(Array(5).fill('too-many-newcomers'));
    await school.finish(await school.byCard('Cy'), 'a');
    expect(await school.report()).toContain('Cy | moon known moon');

    await school.asOwner('PATCH', '', { isLinkClosed: true });
    await school.asOwner('DELETE', '/newcomers', {
      pupils: [...flood.flatMap(({ id }) => id ?? []).slice(1), school.ids.Ann],
    });
    const refused = [
      await school.signIn({ name: 'Again' }),
      await school.finish(await school.join('Public'), 'a'),
    ];
    expect(refused.map(({ error }) => error.reason)).toEqual(['link-closed', 'link-closed']);
    expect([await school.byCard('Bo'), await school.byPicking('Ann')]).toEqual([
      expect.any(String),
      expect.any(String),
    ]);
    expect(await school.names()).toEqual(['Ann', 'Bo', 'Cy', expect.stringMatching(/^Name/)]);
  });

  test(
    '900 pupils behind one address all get in at once, though one in ten first types wrongly',
    { timeout: 120_000 },
    async () => {
      const arcade = await openArcade(kind);
      const classList = Array.from({ length: 30 }, (_, place) => `Pupil ${place}`);
      const classes = [];
      while (classes.length < 30) classes.push(await addClass(arcade, classList));
      const entered = await times(900, async (place) => {
        const school = classes[place % 30];
        const card = school.cards[classList[Math.floor(place / 30)]];
        if (place % 10 === 0)
          await Promise.all([
            arcade.call('GET /codes/AAAAAA'),
            arcade.call('POST /cards', null, { card: 'A' }),
          ]);
        const found = await arcade.call(`GET /codes/${school.code}`);
        for (let look = 0; look < 2; look++)
          expect((await arcade.call(`GET ${school.base}/door`)).status).toBe(200);
        const { key } = await arcade.call('POST /cards', null, {
          card: `${card.slice(0, 5)}-${card.slice(5).toLowerCase()}`,
        });
        return found.class === school.id && (await school.workOf(key)).rooms?.length === 1;
      });
      expect(entered.filter(Boolean)).toHaveLength(900);
    },
  );

  test('however many cards are guessed at once, only 300 are answered, and then two a minute', async () => {
    const school = await openSchool(kind);
    const guess = async (card) => (await school.call('POST /cards', null, { card })).status;
    const statuses = await times(400, (place) => guess(`A${place}`));
    expect([statuses.filter((status) => status === 404).length, await guess(school.cards.Ann)]).toEqual([
      300, 429,
    ]);
    school.clock.now += 30_000;
    expect([await guess(school.cards.Ann), await guess('A'), await guess('A')]).toEqual([201, 404, 429]);
    expect(Object.values(school.cards).join(' ')).toMatch(/^([BCDFGHJKMNPRSTVWXZ3479]{10}( |$)){3}$/);
  });

  test('of a rename and a merge at once, one wins and the other is told', async () => {
    for (const order of [(both) => both, (both) => both.toReversed()]) {
      const school = await openSchool(kind, { options: MOON });
      await school.finish(await school.byCard('Ann'), 'a');
      const rename = () => school.asOwner('PATCH', `/pupils/${school.ids.Bo}`, { name: 'Bob', was: 'Bo' });
      const merge = () => school.asOwner('PATCH', `/pupils/${school.ids.Ann}`, { name: 'Bo', merge: true });
      const answers = order(await Promise.all(order([rename, merge]).map((change) => change())));
      const outcome = [answers[1].error?.reason, ...(await school.report())].join();
      expect(['changed,Ann | moon known moon,Bob,Cy', ',Bob | moon known moon,Cy']).toContain(outcome);
    }
  });

  test('of two changes to one pupil at once, one wins and the other is told', async () => {
    const school = await openSchool(kind);
    const rename = (name) => school.asOwner('PATCH', `/pupils/${school.ids.Bo}`, { name, was: 'Bo' });
    const merge = (from, into) =>
      school.asOwner('POST', `/pupils/${school.ids[into]}/merges`, { pupil: school.ids[from] });
    const statuses = async (...changes) => (await Promise.all(changes)).map(({ status }) => status).sort();
    expect(await statuses(rename('Bob'), rename('Boris'))).toEqual([204, 409]);
    expect(await statuses(merge('Ann', 'Cy'), merge('Cy', 'Ann'))).toEqual([204, 404]);
    expect(await school.names()).toHaveLength(2);
  });

  test('a class list from before a rename is refused, and undoes nothing', async () => {
    const school = await openSchool(kind);
    await school.asOwner('PATCH', `/pupils/${school.ids.Bo}`, { name: 'Bo Diddley' });
    const save = (classList) => school.call(`PATCH /rooms/${school.room}`, school.key, { classList });
    expect(await save(['Ann', 'Bo', 'Di'])).toMatchObject({ status: 409, error: { reason: 'changed' } });
    expect(await school.names()).toEqual(['Ann', 'Bo Diddley', 'Cy']);
    await school.finish(await school.byCard('Cy'), 'a');
    await save(['Bo', 'Bo Diddley', 'Ann']);
    expect(await school.names()).toEqual(['Bo', 'Bo Diddley', 'Ann', 'Cy?']);
  });

  test('a typo is corrected in place, in every activity of the week, and marks follow', async () => {
    const typo = { task: 'spell', words: ['freind', 'the'] };
    const school = await openSchool(kind, { classList: ['Ann', 'Bo', 'Cy', 'Di'], options: typo });
    const { opensAt } = await school.call(`GET /rooms/${school.room}`);
    const [sibling, otherList] = await school.setWork(
      { options: { ...typo, cue: 'listen' }, opensAt },
      { options: { words: ['freind'] }, opensAt },
    );
    const { replay } = await school.finish(await school.byCard('Ann'), 'a', slipping({ freind: ['friend'] }));
    await school.finish(await school.byCard('Bo'), 'b');
    await school.finish(await school.byCard('Cy'), 'c', slipping({ freind: ['frend', 'friend'] }));

    const correction = { word: 'freind', entry: { word: 'friend' } };
    for (let twice = 0; twice < 2; twice++)
      expect(
        (await school.call(`POST /rooms/${school.room}/corrections`, school.key, correction)).status,
      ).toBe(204);
    // Di was offline, and still had the typo.
    await school.finish(await school.byCard('Di'), 'd', slipping({ freind: ['frend'] }));
    expect((await school.report()).map((row) => row.replace(' | the known the', ''))).toEqual([
      'Ann | friend known friend',
      'Bo',
      'Cy | friend nearly frend,friend',
      'Di | friend missed frend,freind',
    ]);
    await school.finish(await school.byCard('Bo'), 'e', perfect, {
      options: { ...typo, words: ['friend', 'the'] },
    });
    expect((await school.report())[1]).toBe('Bo | friend known friend | the known the');
    expect((await school.games()).find(({ id }) => id === replay).missed).toEqual([]);
    expect(await school.call(`GET /rooms/${sibling}`)).toMatchObject({
      version: 1,
      options: { words: [{ word: 'friend' }, { word: 'the' }] },
    });
    expect((await school.call(`GET /replays/${replay}`, school.key)).recording.options.words[0]).toEqual({
      word: 'freind',
    });
    expect((await school.call(`GET /rooms/${otherList}`)).version).toBe(0);
    const repeat = { word: 'friend', entry: { word: 'The' } };
    expect(
      (await school.call(`POST /rooms/${school.room}/corrections`, school.key, repeat)).error.reason,
    ).toBe('same-word');
  });

  test('a full room still takes a game from a pupil who has sent none', async () => {
    const school = await openSchool(kind, { environment: { ROOM_QUOTA: '1' } });
    const bo = await school.byCard('Bo');
    await school.finish(await school.byCard('Ann'), 'a');
    await inspect(school.DATABASE_URL, (queries) =>
      queries.updateTable('games').set({ bytes: 1_000_000 }).execute(),
    );
    expect([(await school.finish(bo, 'a')).status, (await school.finish(bo, 'b')).error.reason]).toEqual([
      201,
      'room-full',
    ]);
  });
});

describe.each(POSTGRES_KINDS)('on %s', (kind) => {
  test('a code that meets an outage is not counted as a wrong one', async () => {
    const school = await openSchool(kind);
    const link = await openLink(school.DATABASE_URL);
    const { call } = await openArcade(kind, { DATABASE_URL: link.url });
    await times(299, () => call('GET /codes/AAAAAA'));
    for (let outage = 0; outage < 3; outage++) {
      link.failAt(0, 'cut before');
      expect((await call(`GET /codes/${school.code}`)).status).toBe(503);
    }
    expect((await call(`GET /codes/${school.code}`)).status).toBe(200);
  });
});
