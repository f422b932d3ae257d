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
    const streak = { game: 'spaceman', options: { rounds: 'streak' } };
    const send = async (wanted, edition) => {
      const { id, seed, edition: dealt } = await arcade.deal(key, { ...streak, edition: wanted });
      const play = new Play(await loadSpaceman({ edition }), streak.options, seed, createTestClock());
      for (const letter of play.state.keys) play.dispatch({ type: 'guess', letter });
      play.dispatch({ type: 'next' });
      for (const letter of play.state.keyboard.filter((each) => !play.state.keys.includes(each)))
        play.dispatch({ type: 'guess', letter });
      const { mode, rank, error } = await arcade.call(`PUT /plays/${id}`, key, { recording: play.recording });
      return [dealt, error?.reason ?? `${mode} ${rank}`];
    };
    expect(await send(undefined, 'en-2')).toEqual(['en-1', 'medium-5-untimed-streak 1']);
    expect(await send('en-2', 'en-1')).toEqual(['en-2', 'medium-5-untimed-streak 1']);
    expect(await send('es-1', 'es-1')).toEqual(['es-1', 'es-medium-5-untimed-streak 1']);
    expect(await send('es-1', 'en-2')).toEqual(['es-1', 'wrong-edition']);
  });

  test('plays and rooms take an edition and keep it, and one that the server lacks is refused', async () => {
    const arcade = await openArcade(kind);
    const key = await arcade.join('Ann');
    const room = await arcade.call('POST /rooms', null, { game: 'patternlight', edition: '1' });
    const answers = [
      await arcade.call(`GET /rooms/${room.id}`),
      await arcade.deal(key, { room: room.id }),
      await arcade.deal(key, { game: 'spaceman', edition: 'en-1' }),
      await arcade.deal(key, { game: 'spaceman', edition: 'en-9' }),
      await arcade.call('POST /rooms', null, { game: 'spaceman', edition: 'en-9' }),
      await arcade.deal(key, { room: room.id, edition: '2' }),
    ];
    expect(answers.map(({ edition, error }) => edition ?? error.reason)).toEqual([
      '1',
      '1',
      'en-1',
      'unknown-edition',
      'unknown-edition',
      'wrong-edition',
    ]);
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
