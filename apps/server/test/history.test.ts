import { describe, expect, test } from 'vitest';
import { DIRECT_KINDS, dump, inspect } from './arcade.js';
import { NOON, openClub, spacemanTry, TODAY } from './dailies.js';

const game = (id, recording = undefined) => ({
  type: 'game',
  id,
  game: 'spaceman',
  mode: 'm',
  score: 1,
  at: NOON,
  kind: 'free',
  recording,
});

describe.each(DIRECT_KINDS)('on %s', (kind) => {
  test('a device is given what the others have sent, once, a page at a time, and no other player’s', async () => {
    const { call, send, mum, sam } = await openClub(kind);
    const games = Array.from({ length: 250 }, (_, id) =>
      game(`g${id}`, id < 5 ? 'x'.repeat(150_000) : undefined),
    );
    for (const batch of [games.slice(0, 3), games.slice(2, 5), games.slice(5, 200), games.slice(150)])
      await send(mum, ...batch);
    const pages = [];
    do pages.push(await call('POST /me/history', mum.key, { after: pages.at(-1)?.after }));
    while (pages.at(-1).hasMore);
    expect(pages.flatMap(({ entries }) => entries)).toEqual(games);
    expect(Math.max(...pages.map(({ text }) => text.length))).toBeLessThan(610_000);

    const next = await call('POST /me/history', mum.key, {
      after: pages.at(-1).after,
      entries: [game('new')],
    });
    expect(next).toMatchObject({ entries: [], after: '251/game/new', hasMore: false });
    expect((await send(sam)).entries).toEqual([]);
    await send(sam, game('new'));
    expect((await call('POST /me/history', sam.key, { after: next.after })).error.reason).toBe(
      'unknown-entry',
    );
  });

  test.each([
    ['place', 50_000],
    ['bytes_so_far', 50_000_000],
  ])('a history whose %s is %i takes no more, and can still be read', async (column, most) => {
    const { send, mum, DATABASE_URL } = await openClub(kind);
    await send(mum, game('first'));
    await inspect(DATABASE_URL, (queries) =>
      queries
        .updateTable('history')
        .set({ [column]: most })
        .execute(),
    );
    const before = await dump(DATABASE_URL);
    expect(await send(mum, await spacemanTry(TODAY, 3))).toMatchObject({
      status: 507,
      error: { reason: 'history-full' },
    });
    expect([(await send(mum, game('first'))).status, await dump(DATABASE_URL)]).toEqual([201, before]);
  });

  test('deleting a player deletes their history, their tries and their places, and a club goes with its last member', async () => {
    const { call, send, read, mum, sam, DATABASE_URL } = await openClub(kind);
    await send(mum, ...Array.from({ length: 150 }, (_, id) => game(`g${id}`)), await spacemanTry(TODAY, 3));
    await call('DELETE /me', mum.key);
    expect(JSON.stringify(await dump(DATABASE_URL))).not.toContain(mum.id);
    expect(await read(sam)).toMatchObject({ link: expect.any(String), members: [{ name: 'Sam' }] });
    await call('DELETE /me', sam.key);
    expect(await dump(DATABASE_URL)).toEqual([]);
  });
});
