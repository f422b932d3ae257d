import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { sweep } from '../src/store/upkeep.js';
import { command, dump, inspect, KINDS, openArcade, record } from './arcade.js';

const DAY = 86_400_000;
const LIST = { words: [{ word: 'moon', clue: 'A unique clue' }, { word: 'star' }] };

async function openRoom(kind, environment) {
  const arcade = await openArcade(kind, environment);
  const room = await arcade.call('POST /rooms', null, { game: 'spaceman', options: LIST, title: 'Week 3' });
  const path = `/rooms/${room.id}`;
  return {
    ...arcade,
    room,
    path,
    send: (key, seed, wins = 2, options = LIST) =>
      arcade.call(`POST ${path}/results`, key, { recording: record(seed, wins, options) }),
    results: async (query = '') => (await arcade.call(`GET ${path}/results${query}`, room.key)).results,
    sweep: (days) => inspect(arcade.DATABASE_URL, (_, database) => sweep(database, arcade.clock.now, days)),
    run: (...words) => command(words, { ...environment, DATABASE_URL: arcade.DATABASE_URL }).ended,
  };
}

describe.each(KINDS)('on %s', (kind) => {
  test('a game reaches the teacher a month late, and counts once', async () => {
    const arcade = await openRoom(kind);
    const [ann, bo] = [await arcade.join('Ann', arcade.room.id), await arcade.join('Bo', arcade.room.id)];
    arcade.clock.now += 30 * DAY;
    await arcade.sweep();
    await arcade.send(ann, 'a');
    for (const own of ['own', 'own', 'another']) expect((await arcade.send(bo, own, 1)).rank).toBe(2);
    expect((await arcade.results()).map(({ name, score }) => `${name} ${score}`)).toEqual([
      'Ann 100',
      'Bo 50',
      'Bo 50',
    ]);
  });

  test('a room takes only its own game, from its own guests', async () => {
    const arcade = await openRoom(kind);
    const other = await arcade.call('POST /rooms', null, { game: 'patternlight' });
    expect(
      (await arcade.send(await arcade.join('Ann', arcade.room.id), 'a', 1, { words: ['a'] })).error.reason,
    ).toBe('wrong-options');
    expect((await arcade.send(await arcade.join('Bo', other.id), 'a')).error.reason).toBe('guest');
  });

  test('a result does not hold the list again, and its replay comes back whole', async () => {
    const arcade = await openRoom(kind);
    const key = await arcade.join('Ann', arcade.room.id);
    const options = (await arcade.call(`GET ${arcade.path}`)).options;
    const played = record('a', 1, options);
    const moves = played.moves.map(([, action], index) => [index ** 2, action]);
    const recording = { ...played, moves, elapsed: moves.at(-1)[0] };
    const { replay } = await arcade.call(`POST ${arcade.path}/results`, key, { recording });
    expect((await arcade.call(`GET /replays/${replay}`, key)).recording).toEqual(recording);
    const [{ recording: stored }] = await inspect(arcade.DATABASE_URL, (queries) =>
      queries.selectFrom('games').selectAll().execute(),
    );
    expect(stored.length).toBeLessThan(JSON.stringify({ ...recording, options: {} }).length);
  });

  test("a result's watch key opens that replay, and nothing else", async () => {
    const arcade = await openRoom(kind);
    for (const name of ['Ann', 'Bo']) await arcade.send(await arcade.join(name, arcade.room.id), name);
    const [one, other] = await arcade.results();
    const routes = [
      `GET /replays/${one.id}`,
      `GET /replays/${other.id}`,
      `GET ${arcade.path}/results`,
      `DELETE ${arcade.path}`,
    ];
    const answers = await Promise.all(routes.map((route) => arcade.call(route, one.watchKey)));
    expect(answers.map(({ status }) => status)).toEqual([200, 404, 403, 403]);
  });

  test('ordinary names are let in', async () => {
    const arcade = await openRoom(kind);
    for (const name of ['Ana L', 'Anu S', 'Chin K', 'Wan K', 'Van Dyke', 'Fanny', 'Willy', 'Ali Butt'])
      expect(await arcade.join(name, arcade.room.id), name).toBeTruthy();
  });

  test('10,050 results come in pages, and all are in the spreadsheet', async () => {
    const arcade = await openRoom(kind);
    await arcade.send(await arcade.join('Ann', arcade.room.id), 'a');
    await inspect(arcade.DATABASE_URL, (queries) =>
      sql`insert into games with recursive numbers (n) as (select 1 union all select n + 1 from numbers where n < 10049)
        select 'r' || n, class_id, room_id, pupil_id, sent_by, seed_hash, 0, mode, 0, 0, began_at, played_at, 0, missed, marks, '', null
        from games, numbers`.execute(queries),
    );
    const pages = [await arcade.results(), await arcade.results('?offset=10000&limit=100')];
    expect([...pages.map(({ length }) => length), new Set(pages.flat().map(({ id }) => id)).size]).toEqual([
      10_000, 50, 10_050,
    ]);
    expect((await arcade.call(`GET ${arcade.path}/results?limit=1`, arcade.room.key)).total).toBe(10_050);
    const { text } = await arcade.call(`GET ${arcade.path}/results.csv`, arcade.room.key);
    expect(text.trim().split('\r\n')).toHaveLength(10_051);
  });

  test('rooms are kept for ever unless ROOM_DAYS is set, and then show their end', async () => {
    const arcade = await openRoom(kind, { ROOM_DAYS: '30' });
    const lasting = await openArcade(kind, { DATABASE_URL: arcade.DATABASE_URL });
    await arcade.send(await arcade.join('Ann', arcade.room.id), 'a');
    const ends = [await arcade.call(`GET ${arcade.path}`), await lasting.call(`GET ${arcade.path}`)].map(
      ({ endsAt }) => endsAt,
    );
    expect(ends).toEqual([arcade.clock.now + 30 * DAY, null]);
    expect((await arcade.run('rooms')).output).toMatch(/spaceman +2026-01-07 +2026-02-06 +1 +1 +Week 3/);

    arcade.clock.now += 30 * DAY - 1;
    await arcade.sweep(30);
    arcade.clock.now++;
    await arcade.sweep();
    expect(await arcade.results()).toHaveLength(1);
    await arcade.sweep(30);
    expect(await dump(arcade.DATABASE_URL)).toEqual([]);
  });

  test('with ROOMS_ONLY nothing is public, and with ROOM_PASSWORD only its holders make rooms', async () => {
    const open = await openArcade(kind);
    const key = await open.join('Ann');
    const { replay } = await open.claim(key, 1);
    const school = await openArcade(kind, {
      DATABASE_URL: open.DATABASE_URL,
      ROOMS_ONLY: 'on',
      ROOM_PASSWORD: 'chalk dust',
    });
    expect(await school.call('GET /about')).toMatchObject({
      roomsOnly: true,
      roomsNeedPassword: true,
      roomDays: null,
    });
    const refused = [
      await school.call('POST /players', null, { name: 'Bo' }),
      await school.call('POST /tickets'),
      await school.finish(key, 'a-1', {}),
      await school.board(),
    ];
    expect(refused.map(({ error }) => error.reason)).toEqual(Array(4).fill('rooms-only'));
    expect((await school.call(`GET /replays/${replay}`)).status).toBe(404);

    const make = (password) =>
      school.call('POST /rooms', null, { game: 'spaceman', options: LIST, password });
    expect([(await make()).error.reason, (await make('chalk')).error.reason]).toEqual([
      'wrong-password',
      'wrong-password',
    ]);
    const { id } = await make('chalk dust ');
    expect((await school.playInRoom(await school.join('Cy', id), id, 2, LIST)).rank).toBe(1);
  });

  test('the operator finds a pupil in any case, tells two of one name apart, and erases one or the room', async () => {
    const arcade = await openRoom(kind);
    const { replay } = await arcade.send(await arcade.join('Zoë', arcade.room.id), 'a');
    await arcade.claim(await arcade.join('ZOË'), 3);
    expect((await arcade.run('find', 'zo')).output).toMatch(/Zoë +2026-01-07 +1 +100 +class \w+ Week 3/);
    expect(await arcade.run('erase', 'zoe')).toMatchObject({
      code: 1,
      output: expect.stringMatching(/Several[^]*ZOË +2026-01-07 +1 +150 +public/),
    });
    expect(
      (await arcade.run('erase', `https://school.example/spaceman/#replay=${replay}.KEY`)).output,
    ).toMatch(/^Zoë .* is erased/);
    await arcade.run('hide', 'zoë');
    expect([await arcade.results(), await arcade.rows()]).toEqual([[], []]);
    await arcade.run('erase-room', `https://school.example/spaceman/#room=${arcade.room.id}`);
    expect((await arcade.run('rooms')).output).toBe('There are no rooms.\n');
  });

  test("removing a pupil leaves their name in no row, and in none of SQLite's files", async () => {
    const arcade = await openRoom(kind);
    await arcade.send(await arcade.join('Quillon', arcade.room.id), 'a');
    const folder = dirname(arcade.DATABASE_URL);
    const files = () =>
      kind === 'sqlite' ? readdirSync(folder).map((name) => readFileSync(join(folder, name), 'latin1')) : [];
    const [{ player }] = await arcade.results();
    const stranger = await arcade.call('POST /players', null, { name: 'Public' });
    const remove = async (id) =>
      (await arcade.call(`DELETE ${arcade.path}/players/${id}`, arcade.room.key)).status;
    expect(files().join().includes('Quillon')).toBe(kind === 'sqlite');
    expect([await remove(stranger.id), await remove(player)]).toEqual([404, 204]);
    expect(files().join().includes('Quillon')).toBe(false);
    expect(JSON.stringify([await dump(arcade.DATABASE_URL), arcade.logs])).not.toContain('Quillon');
  });
});
