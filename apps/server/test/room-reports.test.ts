import { describe, expect, test } from 'vitest';
import { dump, KINDS, openArcade, recordSpelling } from './arcade.js';

const OPTIONS = { task: 'spell', words: ['the', { word: 'friend', clue: 'A pal' }, 'because'] };
const perfect = (word) => [word];
const slipping = (slips) => (word) => [...(slips[word] ?? []), word];

async function openClass(kind, settings = {}, environment = {}) {
  const arcade = await openArcade(kind, environment);
  const room = await arcade.call('POST /rooms', null, { game: 'spaceman', options: OPTIONS, ...settings });
  const asOwner = (method, path, body) => arcade.call(`${method} /rooms/${room.id}${path}`, room.key, body);
  // A listed name is that pupil while the door is open.
  if (settings.classList) await asOwner('POST', '/door');
  const send = (route, key, seed, attemptsAt) => {
    arcade.clock.now += 1000;
    const [method, path] = route.split(' ');
    return arcade.call(`${method} /rooms/${room.id}${path}`, key, {
      recording: recordSpelling(OPTIONS, seed, attemptsAt),
    });
  };
  return {
    ...arcade,
    room,
    asOwner,
    enter: (name) => {
      arcade.clock.now += 1000;
      return arcade.join(name, room.id);
    },
    finish: (key, seed, attemptsAt = perfect) => send('POST /results', key, seed, attemptsAt),
    stopAfter: (key, seed, words, attemptsAt = perfect) =>
      send('PUT /progress', key, seed, (word, round) => round <= words && attemptsAt(word)),
    attendance: async () =>
      (await asOwner('GET', '/pupils')).pupils.map(({ name, status, games }) => `${name} ${status} ${games}`),
    idOf: async (name) => (await asOwner('GET', '/pupils')).pupils.find((pupil) => pupil.name === name).id,
  };
}

describe.each(KINDS)('on %s', (kind) => {
  test('a code finds its room in either case, until it is changed or closed, and only the owner sees it', async () => {
    const { room, call, asOwner } = await openClass(kind, { hasCode: true });
    expect(await call(`GET /codes/${room.code.toLowerCase()}`)).toMatchObject({
      id: room.id,
      game: 'spaceman',
    });
    expect((await call(`GET /rooms/${room.id}`)).text).not.toContain(room.code);
    const { code } = await asOwner('POST', '/code');
    const statuses = () =>
      Promise.all([room.code, code].map(async (each) => (await call(`GET /codes/${each}`)).status));
    expect(await statuses()).toEqual([404, 200]);
    await asOwner('DELETE', '/code');
    expect(await statuses()).toEqual([404, 404]);
  });

  test('right codes are free, and after 300 wrong ones an address learns nothing until it has waited', async () => {
    const { room, call, clock } = await openClass(kind, { hasCode: true });
    const ask = async (code) => (await call(`GET /codes/${code}`, `KEY${Math.random()}`)).status;
    for (let pupil = 0; pupil < 320; pupil++) expect(await ask(room.code)).toBe(200);
    for (let guess = 0; guess < 300; guess++) expect(await ask(`A${guess}`)).toBe(404);
    expect([await ask('AAAAAA'), await ask(room.code)]).toEqual([429, 429]);
    clock.now += 30_000;
    expect(await ask(room.code)).toBe(200);
  });

  test('with the ranking off, nothing that a pupil can ask gives a rank or a classmate’s score', async () => {
    const arcade = await openClass(kind, { showsRanking: false });
    const [ann, bo] = [await arcade.enter('Ann'), await arcade.enter('Bo')];
    await arcade.finish(ann, 'a');
    const verdicts = [await arcade.finish(bo, 'b'), await arcade.finish(bo, 'b')];
    expect(verdicts.map(({ rank }) => rank)).toEqual([null, null]);
    expect(await arcade.call(`GET /rooms/${arcade.room.id}`, bo)).toMatchObject({
      showsRanking: false,
      entries: [],
    });
    expect((await arcade.call(`GET /boards/room?mode=${arcade.room.id}&period=all`, bo)).text).not.toContain(
      'Ann',
    );
    for (const path of ['pupils', 'report'])
      expect((await arcade.call(`GET /rooms/${arcade.room.id}/${path}`, bo)).status).toBe(403);

    await arcade.asOwner('PATCH', '', { showsRanking: true });
    expect((await arcade.call(`GET /rooms/${arcade.room.id}`)).entries).toHaveLength(2);
  });

  test('through the open door a listed name in any case is one pupil, and typing it opens none of their work', async () => {
    const arcade = await openClass(kind, { classList: ['Zoë'] });
    const { replay } = await arcade.finish(await arcade.enter('Zoë'), 'a');
    const second = await arcade.enter(' ZOË ');
    expect((await arcade.call('GET /me', second)).bests).toEqual([]);
    expect((await arcade.call(`GET /replays/${replay}`, second)).status).toBe(404);
    await arcade.finish(second, 'b');
    const { rank } = await arcade.finish(await arcade.enter('Bo'), 'c', slipping({ the: ['teh'] }));
    expect([rank, await arcade.attendance()]).toEqual([2, ['Zoë finished 2', 'Bo finished 1']]);
    expect((await arcade.call(`GET /rooms/${arcade.room.id}`, arcade.room.key)).entries).toEqual([
      { rank: 1, name: 'Zoë', score: 150 },
      { rank: 2, name: 'Bo', score: 140 },
    ]);
  });

  test('the owner renames, merges and removes pupils, and the class list follows', async () => {
    const arcade = await openClass(kind, { classList: ['Ann Lee', 'Bo', 'Cy'] });
    const rename = async (from, name, merge) =>
      arcade.asOwner('PATCH', `/pupils/${await arcade.idOf(from)}`, { name, merge });
    const annie = await arcade.enter('annie');
    await arcade.finish(annie, 'a');
    await arcade.finish(await arcade.enter('ann lee'), 'b');
    await arcade.stopAfter(await arcade.enter('Cy'), 'c', 1);
    expect((await rename('annie', 'ANN LEE')).error.reason).toBe('name-taken');
    await rename('annie', 'ANN LEE', true);
    await rename('Bo', 'Bo Diddley');
    await arcade.finish(annie, 'd');
    await arcade.asOwner('DELETE', `/pupils/${await arcade.idOf('Cy')}`);
    expect(await arcade.attendance()).toEqual(['Ann Lee finished 3', 'Bo Diddley absent 0']);
    const rows = await dump(arcade.DATABASE_URL);
    expect(rows.filter((row) => row.score === null || row.name === 'Cy')).toEqual([]);
  });

  test('a class list takes 500 names of 40 characters, and says why it takes no more', async () => {
    const { asOwner, enter, call } = await openClass(kind);
    const names = Array.from({ length: 501 }, (_, place) => `${place} `.padEnd(40, 'é'));
    const reasonFor = async (classList) => (await asOwner('PATCH', '', { classList })).error?.reason;
    expect(await reasonFor(names.slice(1))).toBeUndefined();
    expect([
      await reasonFor(names),
      await reasonFor([`${names[0]}é`]),
      await reasonFor(['Sam', 'sam']),
    ]).toEqual(['class-too-large', 'bad-listed-name', 'same-name']);
    await asOwner('POST', '/door');
    expect((await call('GET /me', await enter(names[1].toUpperCase()))).name).toBe(names[1]);
  });

  test('the report has the hardest words first, what was written, who stopped and who has not played', async () => {
    const arcade = await openClass(kind, { classList: ['Ann', 'Bo', 'Cy', 'Di', 'Ed'] });
    const ann = await arcade.enter('Ann');
    await arcade.finish(ann, 'a', slipping({ friend: ['freind'], because: ['becuase'] }));
    await arcade.finish(ann, 'b');
    await arcade.finish(await arcade.enter('Bo'), 'c', (word) =>
      word === 'because' ? [...'vwxyz'] : [word],
    );
    await arcade.stopAfter(await arcade.enter('Cy'), 'd', 1);
    await arcade.enter('Di');

    const { words, pupils } = await arcade.asOwner('GET', '/report');
    expect(words).toMatchObject([
      { word: 'because', missed: 2 },
      { word: 'friend', clue: 'A pal', missed: 1 },
      { word: 'the', missed: 0 },
    ]);
    const cells = ({ marks }) => marks.map((mark) => mark && `${mark.grade} ${mark.wrote}`);
    expect(pupils.slice(0, 2).map(cells)).toEqual([
      ['nearly becuase,because', 'nearly freind,friend', 'known the'],
      ['missed v,w,x,y,z', 'known friend', 'known the'],
    ]);
    expect(pupils.slice(2).map((pupil) => [pupil.status, cells(pupil).filter(Boolean).length])).toEqual([
      ['part-way', 1],
      ['arrived', 0],
      ['absent', 0],
    ]);
    const [latest] = (await arcade.asOwner('GET', '/report?tries=latest')).pupils;
    expect(latest.marks.map(({ grade }) => grade)).toEqual(['known', 'known', 'known']);
  });

  test('a slip in a word that was never finished is still the first try', async () => {
    const arcade = await openClass(kind);
    const ann = await arcade.enter('Ann');
    const recording = {
      ...recordSpelling(OPTIONS, 'a', () => undefined),
      moves: [[0, { type: 'spell', text: 'x' }]],
    };
    await arcade.call(`PUT /rooms/${arcade.room.id}/progress`, ann, { recording });
    expect(await arcade.attendance()).toEqual(['Ann part-way 0']);
    await arcade.finish(ann, 'b');
    const [{ marks }] = (await arcade.asOwner('GET', '/report')).pupils;
    expect(marks).toMatchObject([
      { grade: 'unfinished', wrote: ['x'] },
      { grade: 'known' },
      { grade: 'known' },
    ]);
  });

  test('a word that is lost to the clock is told from one that is lost to slips', async () => {
    const options = { task: 'spell', words: ['moon'], seconds: 10 };
    const arcade = await openClass(kind, { options });
    const recording = { ...recordSpelling(options, 'a', () => undefined), elapsed: 10_000 };
    await arcade.call(`POST /rooms/${arcade.room.id}/results`, await arcade.enter('Ann'), { recording });
    expect((await arcade.asOwner('GET', '/report')).pupils[0].marks).toMatchObject([
      { grade: 'out-of-time' },
    ]);
  });

  test('progress of a game that comes late or out of order undoes nothing', async () => {
    const arcade = await openClass(kind);
    const ann = await arcade.enter('Ann');
    const progress = async () => (await arcade.asOwner('GET', '/pupils')).pupils[0].words;
    await arcade.stopAfter(ann, 'a', 2);
    await arcade.stopAfter(ann, 'a', 1);
    expect(await progress()).toBe(2);
    await arcade.finish(ann, 'a');
    await arcade.stopAfter(ann, 'a', 2);
    expect(await progress()).toBe(0);
  });

  test('an attempt of 81 characters is refused', async () => {
    const arcade = await openClass(kind);
    const ann = await arcade.enter('Ann');
    const refused = await arcade.stopAfter(ann, 'long', 1, (word) => ['x'.repeat(81), word]);
    expect([refused.status, refused.error.message]).toEqual([422, expect.stringContaining('too-long')]);
  });
});
