import { Play } from '@orbit-arcade/game-kit';
import { createTestClock } from '@orbit-arcade/game-kit/testing';
import { loadSpaceman } from '@orbit-arcade/spaceman-core';
import { describe, expect, test } from 'vitest';
import { dump, KINDS, MODE, openArcade, record } from './arcade.js';

const DAY = 86_400_000;

describe.each(KINDS)('on %s', (kind) => {
  test('a visitor plays first and joins after, and nothing is stored until then', async () => {
    const arcade = await openArcade(kind);
    const ticket = await arcade.call('POST /tickets');
    expect([ticket.status, await dump(arcade.DATABASE_URL)]).toEqual([201, []]);
    const twin = await openArcade(kind, { DATABASE_URL: arcade.DATABASE_URL });
    expect(await twin.claim(await twin.join('Ann'), 2, ticket)).toMatchObject({
      score: 100,
      mode: MODE,
      rank: 1,
    });
    expect(await arcade.rows()).toEqual(['1 Ann 100']);
  });

  test('a game is claimed once, by one player, even at the same moment', async () => {
    const arcade = await openArcade(kind);
    const keys = [await arcade.join('Ann'), await arcade.join('Bo')];
    const ticket = await arcade.call('POST /tickets');
    const answers = await Promise.all(keys.map((key) => arcade.claim(key, 1, ticket)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    arcade.clock.now += 2 * DAY;
    const winner = keys[answers.findIndex(({ status }) => status === 200)];
    expect(await arcade.claim(winner, 5, ticket)).toMatchObject({ status: 200, score: 50 });
    expect(await arcade.rows()).toHaveLength(1);
  });

  test('a ticket that is made up, dated anew, too young for its game or too old is refused', async () => {
    const arcade = await openArcade(kind);
    const key = await arcade.join('Ann');
    const { id, seed } = await arcade.call('POST /tickets');
    const reason = async (ticket, recording) =>
      (await arcade.call(`PUT /tickets/${ticket}`, key, { recording })).error.reason;
    expect(await reason('mine', record(seed, 1))).toBe('not-found');
    expect(await reason(id.replace(/\d+$/, String(arcade.clock.now - 60_000)), record(seed, 1))).toBe(
      'wrong-seed',
    );
    expect(await reason(id, { ...record(seed, 1), elapsed: 60_000 })).toBe('too-fast');
    expect(await reason(id, { ...record(seed, 1), edition: 'en-9' })).toBe('wrong-edition');
    arcade.clock.now += DAY + 1;
    expect(await reason(id, record(seed, 1))).toBe('expired');
  });

  test("a board's replay still opens after its player has improved", async () => {
    const arcade = await openArcade(kind);
    const key = await arcade.join('Ann');
    const { replay } = await arcade.claim(key, 1);
    await arcade.claim(key, 2);
    expect(await arcade.call(`GET /replays/${replay}`)).toMatchObject({ status: 200, name: 'Ann' });
  });

  test('a result may be of any edition in its language, and each language has its own board', async () => {
    const arcade = await openArcade(kind);
    const key = await arcade.join('Ann');
    const streak = { rounds: 'streak' };
    const room = await arcade.call('POST /rooms', null, {
      game: 'spaceman',
      options: streak,
      edition: 'es-1',
    });
    const send = async (edition, route) => {
      const { id, seed } = await arcade.deal();
      const play = new Play(await loadSpaceman({ edition }), streak, seed, createTestClock());
      for (const letter of play.state.keys) play.dispatch({ type: 'guess', letter });
      play.dispatch({ type: 'next' });
      for (const letter of play.state.keyboard.filter((each) => !play.state.keys.includes(each)))
        play.dispatch({ type: 'guess', letter });
      const { mode, rank, error } = await arcade.call(route ?? `PUT /tickets/${id}`, key, {
        recording: play.recording,
      });
      return error?.reason ?? `${mode} ${rank}`;
    };
    for (const edition of ['en-1', 'en-2']) expect(await send(edition)).toBe('medium-5-untimed-streak 1');
    expect(await send('es-1')).toBe('es-medium-5-untimed-streak 1');
    expect(await send('es-2', `POST /rooms/${room.id}/results`)).toBe('es-medium-5-untimed-streak 1');
    expect(await send('en-2', `POST /rooms/${room.id}/results`)).toBe('wrong-edition');
  });

  test('a room takes an edition and keeps it, and one that the server lacks is refused', async () => {
    const arcade = await openArcade(kind);
    const make = (edition) => arcade.call('POST /rooms', null, { game: 'spaceman', edition });
    expect((await arcade.call(`GET /rooms/${(await make('en-1')).id}`)).edition).toBe('en-1');
    expect((await make('en-9')).error.reason).toBe('unknown-edition');
  });

  test("past its quota a key gets a clear refusal, keeps its results, and does not hinder another's", async () => {
    const arcade = await openArcade(kind, { PLAYER_QUOTA: '1' });
    const key = await arcade.join('Ann');
    const answers = [];
    while (answers.length < 30 && !answers.at(-1)?.error) answers.push(await arcade.claim(key, 400));
    expect(answers.length).toBeGreaterThan(10);
    expect(answers.at(-1)).toMatchObject({
      status: 507,
      error: { reason: 'player-full', message: expect.stringContaining('1 MB') },
    });
    await arcade.claim(await arcade.join('Bo'), 1);
    expect(await arcade.rows()).toEqual(['1 Ann 20000', '2 Bo 50']);
  });
});
