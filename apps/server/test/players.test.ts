import { describe, expect, test } from 'vitest';
import { dump, KINDS, MODE, openArcade } from './arcade.js';

const OPTIONS = { words: ['=moon', 'star'] };

describe.each(KINDS)('on %s', (kind) => {
  test('a nickname is checked, on joining and on renaming', async () => {
    const arcade = await openArcade(kind);
    for (const [name, reason] of [
      ['sh1t', 'blocked-name'],
      ['s\u200bhit', 'blocked-name'],
      [' \0', 'bad-name'],
      ['x'.repeat(21), 'bad-name'],
      [7, 'bad-request'],
    ]) {
      expect(await arcade.call('POST /players', null, { name })).toMatchObject({
        status: 400,
        error: { reason },
      });
    }
    const key = await arcade.join('Ann');
    await arcade.claim(key, 1);
    expect((await arcade.call('PATCH /me', key, { name: 'fuck' })).status).toBe(400);
    await arcade.call('PATCH /me', key, { name: ' <img  src=x> ' });
    expect(await arcade.rows()).toEqual(['1 <img src=x> 50']);
  });

  test('no key or address is stored or logged, and deleting a player leaves nothing', async () => {
    const arcade = await openArcade(kind);
    const key = await arcade.join('Ann');
    await arcade.claim(key, 1);
    await arcade.call('PATCH /me', key, { bests: [{ game: 'wordfinder', mode: '7-untimed', score: 9 }] });
    const kept = JSON.stringify([await dump(arcade.DATABASE_URL), arcade.logs]);
    expect(['Ann', key, '127.0.0.1'].map((text) => kept.includes(text))).toEqual([true, false, false]);

    expect((await arcade.call('DELETE /me', key)).status).toBe(204);
    expect(await dump(arcade.DATABASE_URL)).toEqual([]);
    expect((await arcade.call('GET /me', key)).status).toBe(401);
  });

  test('private bests only rise, and reach no board', async () => {
    const arcade = await openArcade(kind);
    const key = await arcade.join('Ann');
    for (const scores of [[10, 900], [20]])
      await arcade.call('PATCH /me', key, {
        bests: scores.map((score) => ({ game: 'spaceman', mode: MODE, score })),
      });
    expect((await arcade.call('GET /me', key)).bests).toEqual([{ game: 'spaceman', mode: MODE, score: 900 }]);
    expect(await arcade.rows()).toEqual([]);
  });

  test("no player can read or change what is another's", async () => {
    const arcade = await openArcade(kind);
    const [ann, bo] = [await arcade.join('Ann'), await arcade.join('Bo')];
    const ticket = await arcade.deal();
    const unranked = await arcade.claim(ann, 1, ticket, {});
    const statuses = (key) =>
      Promise.all([arcade.claim(key, 2, ticket), arcade.call(`GET /replays/${unranked.replay}`, key)]).then(
        (answers) => answers.map(({ status }) => status),
      );
    expect([await statuses(bo), await statuses(null), await statuses(ann)]).toEqual([
      [409, 404],
      [401, 404],
      [200, 200],
    ]);
    expect((await arcade.call('GET /me', bo)).bests).toEqual([]);
  });

  test('a room is seen only by its link, and only its owner sees replays, downloads and removes', async () => {
    const arcade = await openArcade(kind);
    const room = await arcade.call('POST /rooms', null, {
      game: 'spaceman',
      options: OPTIONS,
      title: 'Week 3',
    });
    const other = await arcade.call('POST /rooms', null, { game: 'patternlight' });
    const pupil = await arcade.join('=1+1', room.id);
    await arcade.playInRoom(pupil, room.id, 0, OPTIONS);
    const best = await arcade.playInRoom(pupil, room.id, 2, OPTIONS);
    const board = async () => (await arcade.call(`GET /rooms/${room.id}`, room.key)).entries;
    expect([best.rank, await board()]).toEqual([1, [{ rank: 1, name: '=1+1', score: 100 }]]);
    expect((await arcade.call(`GET /boards/spaceman?mode=${best.mode}`)).entries).toEqual([]);
    expect((await arcade.call(`GET /boards/room?mode=${room.id}`)).status).toBe(404);
    expect((await arcade.call('GET /rooms')).status).toBe(404);
    expect((await arcade.claim(pupil, 1)).status).toBe(403);
    expect((await arcade.call('GET /me', pupil)).room).toBe(room.id);

    const base = `/rooms/${room.id}`;
    const [watch, list, download, remove, close] = [
      `GET /replays/${best.replay}`,
      `GET ${base}/results`,
      `GET ${base}/results.csv`,
      `DELETE ${base}/results/${best.replay}`,
      `DELETE ${base}`,
    ];
    const classmate = await arcade.join('Bo', room.id);
    for (const route of [watch, list, download, remove, close]) {
      for (const key of [null, classmate, other.key])
        expect([401, 403, 404]).toContain((await arcade.call(route, key)).status);
    }
    expect((await arcade.call(`DELETE /rooms/${other.id}/results/${best.replay}`, other.key)).status).toBe(
      404,
    );

    expect((await arcade.call(watch, room.key)).name).toBe('=1+1');
    expect((await arcade.call(download, room.key)).text.split('\r\n')[2]).toMatch(
      /^"'=1\+1",0,"2026-01-07T[^"]+","('=moon, star|star, =moon)"$/,
    );
    await arcade.call(remove, room.key);
    expect(await board()).toEqual([{ rank: 1, name: '=1+1', score: 0 }]);
    await arcade.call(close, room.key);
    expect((await dump(arcade.DATABASE_URL)).map(({ id }) => id)).toEqual([other.id, other.id]);
  });
});
