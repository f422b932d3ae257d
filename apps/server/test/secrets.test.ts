import { existsSync, readFileSync } from 'node:fs';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { command, DIRECT_KINDS, dump, inspect, openArcade, recordSpelling } from './arcade.js';

const OPTIONS = { task: 'spell', words: ['moon'] };
const HOUR = 3_600_000;

async function openClass(kind, classList = ['Annika', 'Benedikt']) {
  const arcade = await openArcade(kind);
  const room = await arcade.call('POST /rooms', null, { game: 'spaceman', options: OPTIONS, classList });
  /** Joins while the door is open, and so as the listed pupil of that name. */
  async function pick(name) {
    await arcade.call(`POST /rooms/${room.id}/door`, room.key);
    const key = await arcade.join(name, room.id);
    await arcade.call(`DELETE /rooms/${room.id}/door`, room.key);
    return key;
  }
  const send = (key, seed, attempts, age) =>
    arcade.call(`POST /rooms/${room.id}/results`, key, {
      recording: recordSpelling(OPTIONS, seed, () => attempts),
      age,
    });
  const run = (...words) => command(words, { DATABASE_URL: arcade.DATABASE_URL }).ended;
  return { ...arcade, room, pick, send, run, look: (key) => arcade.call(`GET /rooms/${room.id}`, key) };
}

describe.each(DIRECT_KINDS)('on %s', (kind) => {
  test("the pupils' link gives out no name, from the class list or the ranking, and a pupil's key only their own", async () => {
    const { room, join, send, look } = await openClass(kind);
    const annika = await join('Annika', room.id);
    await send(annika, 'a', ['moon']);
    await send(await join('Cosima', room.id), 'b', ['mon', 'moon']);
    const stranger = await join('Stranger', room.id);

    for (const key of [null, stranger, 'made-up']) {
      expect((await look(key)).text).not.toMatch(/Annika|Benedikt|Cosima/);
      expect(await look(key)).toMatchObject({
        hasClassList: true,
        doorClosesAt: null,
        entries: [{ score: 50 }, { score: 40 }],
      });
    }
    expect((await look(annika)).entries.map(({ name }) => name)).toEqual(['Annika', '']);
    expect(await look(room.key)).toMatchObject({
      classList: ['Annika', 'Benedikt'],
      entries: [{ name: 'Annika' }, { name: 'Cosima' }],
    });
  });

  test('only the owner opens the door, and it closes when they say or after an hour', async () => {
    const { room, call, join, look, clock } = await openClass(kind);
    const names = async () => (await look()).classList.length;
    expect((await call(`POST /rooms/${room.id}/door`, await join('Annika', room.id))).status).toBe(403);
    expect((await call(`POST /rooms/${room.id}/door`, room.key)).doorClosesAt).toBe(clock.now + HOUR);
    clock.now += HOUR - 1;
    expect(await names()).toBe(2);
    clock.now += 1;
    expect(await names()).toBe(0);

    await call(`POST /rooms/${room.id}/door`, room.key);
    await call(`DELETE /rooms/${room.id}/door`, room.key);
    expect(await names()).toBe(0);
  });

  test('erase leaves no trace of a pupil who is listed, has never joined, or has signed in three times', async () => {
    const { room, call, pick, send, run, DATABASE_URL } = await openClass(kind, [
      'Cosima',
      'Annika',
      'Benedikt',
      'Keeper',
    ]);
    await send(await pick('Annika'), 'a', ['moon']);
    for (const name of ['Cosima', 'cosima', 'COSIMA']) await send(await pick(name), name, ['moon']);
    // As a file that was written without secure_delete has them.
    if (kind === 'sqlite') {
      await inspect(DATABASE_URL, async (queries) => {
        await sql`pragma secure_delete = off`.execute(queries);
        await queries
          .insertInto('facts')
          .values({ name: 'old', value: 'Annika '.repeat(9000) })
          .execute();
        await queries.deleteFrom('facts').where('name', '=', 'old').execute();
      });
    }

    for (const name of ['annika', 'Benedikt', 'Cosima'])
      expect(await run('erase', name)).toMatchObject({ code: 0 });
    const files = kind === 'sqlite' ? [DATABASE_URL, `${DATABASE_URL}-wal`].filter(existsSync) : [];
    const everything =
      JSON.stringify(await dump(DATABASE_URL)) + files.map((file) => readFileSync(file, 'latin1')).join();
    expect(everything.match(/annika|benedikt|cosima|keeper/gi)).toEqual(expect.arrayContaining(['Keeper']));
    expect(everything.match(/annika|benedikt|cosima/gi)).toBeNull();
    expect((await call(`GET /rooms/${room.id}/pupils`, room.key)).total).toBe(1);
  });

  test('a pupil who has signed in three times is one pupil to find, rooms and hide, and stays hidden', async () => {
    const { room, pick, send, run, look } = await openClass(kind, ['Cosima']);
    for (const seed of 'abc') await send(await pick('Cosima'), seed, ['moon']);
    expect((await run('find', 'cos')).output.match(/Cosima +\S+ +3 +50/g)).toHaveLength(1);
    expect((await run('rooms')).output).toMatch(/never +1 +3/);
    expect((await run('hide', 'Cosima')).code).toBe(0);
    await send(await pick('Cosima'), 'd', ['moon']);
    expect((await look(room.key)).entries).toEqual([]);
  });

  test('a name in two classes is erased from one by its id, or from both with --all', async () => {
    const { call, run } = await openClass(kind);
    const other = await call('POST /rooms', null, { game: 'spaceman', classList: ['Annika', 'Benedikt'] });
    const refused = await run('erase', 'Annika');
    expect(refused).toMatchObject({ code: 1, output: expect.stringContaining('--all') });
    await run('erase', new RegExp(`^(\\w+) .*${other.id}`, 'm').exec(refused.output)[1]);
    await run('erase', 'Benedikt', '--all');
    expect((await run('find', 'n')).output.match(/Annika|Benedikt/g)).toEqual(['Annika']);
  });

  test('a listed pupil who types their name without its accents is that pupil', async () => {
    const { room, call, pick } = await openClass(kind, ['Léa Martin', 'Zoe', 'Zoë']);
    for (const name of ['lea martin', 'zoe']) await pick(name);
    const { pupils } = await call(`GET /rooms/${room.id}/pupils`, room.key);
    expect(pupils.map(({ name, status }) => `${name} ${status}`).sort()).toEqual([
      'Léa Martin arrived',
      'Zoe arrived',
      'Zoë absent',
    ]);
  });

  test('--all does not take Zoe with Zoë', async () => {
    const { run, look, room } = await openClass(kind, ['Zoe', 'Zoë']);
    expect(await run('erase', 'Zoë', '--all')).toMatchObject({
      code: 1,
      output: expect.stringContaining('accents'),
    });
    expect((await look(room.key)).classList).toHaveLength(2);
  });

  test('games are ordered and dated by when they were played, and none from before its room', async () => {
    const { room, call, pick, send, clock } = await openClass(kind);
    const [madeAt, key] = [clock.now, await pick('Annika')];
    clock.now += 3 * HOUR;
    await send(key, 'later', ['moon'], HOUR);
    await send(key, 'earlier', ['mun', 'moon'], 2 * HOUR);
    const wrote = async (tries) =>
      (await call(`GET /rooms/${room.id}/report?tries=${tries}`, room.key)).pupils[0].marks[0].wrote;
    expect([await wrote('first'), await wrote('latest')]).toEqual([['mun', 'moon'], ['moon']]);

    await send(key, 'impossible', ['a', 'b', 'moon'], 9 * HOUR);
    const { results } = await call(`GET /rooms/${room.id}/results`, room.key);
    expect(results.map(({ finishedAt }) => (finishedAt - madeAt) / HOUR)).toEqual([2, 1, 0]);
  });

  test('a room of more rows than a page is read whole, and erased whole', async () => {
    const { room, call, join, send, look, DATABASE_URL } = await openClass(kind, []);
    await send(await join('First', room.id), 'a', ['moon']);
    await inspect(DATABASE_URL, async (queries) => {
      const [[pupil], [game]] = [
        await queries.selectFrom('pupils').selectAll().execute(),
        await queries.selectFrom('games').selectAll().execute(),
      ];
      const ids = Array.from({ length: 700 }, (_, place) => `p${place}`);
      await queries
        .insertInto('pupils')
        .values(ids.map((id) => ({ ...pupil, id, name: id })))
        .execute();
      await queries
        .insertInto('games')
        .values(ids.map((id) => ({ ...game, id, pupil_id: id })))
        .execute();
      const unfinished = { ...game, score: null, words: 1, began_at: 9e12, played_at: 9e12 };
      await queries
        .insertInto('games')
        .values(ids.map((id) => ({ ...unfinished, id: `u${id}`, pupil_id: id })))
        .execute();
    });
    const { pupils } = await call(`GET /rooms/${room.id}/report`, room.key);
    expect(pupils.filter(({ games, marks }) => games === 1 && marks[0].grade === 'known')).toHaveLength(701);
    expect(pupils.filter(({ heardAt }) => heardAt === 9e12)).toHaveLength(700);
    expect((await call(`GET /rooms/${room.id}/results?offset=700`, room.key)).results).toHaveLength(1);
    await call(`DELETE /rooms/${room.id}`, room.key);
    expect([(await look()).status, await dump(DATABASE_URL)]).toEqual([404, []]);
  });
});

test('a long text is refused before it is normalised, wherever it comes in', async () => {
  const { room, call, join } = await openClass('sqlite');
  const { id } = await call('GET /me', await join('Annika', room.id));
  const pile = 'a'.padEnd(240_000, '\u0301\u0323');
  const newRoom = (body) => ['POST /rooms', null, { game: 'spaceman', ...body }];
  const requests = [
    newRoom({ classList: [pile] }),
    newRoom({ title: pile }),
    ...[pile, { word: 'a', clue: pile }, { word: 'a', also: [pile] }].map((entry) =>
      newRoom({ options: { words: [entry] } }),
    ),
    newRoom({ game: 'wordfinder', options: { ban: [pile] } }),
    ['POST /players', null, { name: pile }],
    [`PATCH /rooms/${room.id}/pupils/${id}`, room.key, { name: pile }],
  ];
  const { normalize } = String.prototype;
  let longest = 0;
  String.prototype.normalize = function (form) {
    longest = Math.max(longest, this.length);
    return normalize.call(this.slice(0, 1000), form);
  };
  try {
    for (const request of requests) expect((await call(...request)).status).toBe(400);
  } finally {
    String.prototype.normalize = normalize;
  }
  expect(longest).toBeLessThanOrEqual(200);
});
