import { describe, expect, onTestFinished, test } from 'vitest';
import { digestOf } from '../src/lib/secrets.js';
import { openDatabase } from '../src/store/database.js';
import { createResultStore } from '../src/store/results.js';
import { sweep } from '../src/store/upkeep.js';
import { KINDS, MODE, openArcade, record } from './arcade.js';

const DAY = 86_400_000;

describe.each(KINDS)('on %s', (kind) => {
  test('a player appears once, equal scores share a rank, and the earliest is listed first', async () => {
    const arcade = await openArcade(kind);
    const keys = { Ann: await arcade.join('Ann'), Bo: await arcade.join('Bo'), Cy: await arcade.join('Cy') };
    for (const [name, wins] of [
      ['Ann', 1],
      ['Bo', 2],
      ['Ann', 2],
      ['Bo', 2],
      ['Bo', 0],
    ]) {
      arcade.clock.now++;
      await arcade.claim(keys[name], wins);
    }
    expect(await arcade.claim(keys.Cy, 1)).toMatchObject({ status: 200, score: 50, mode: MODE, rank: 3 });
    expect(await arcade.rows()).toEqual(['1 Bo 100', '1 Ann 100', '3 Cy 50']);
    const [{ replay }] = (await arcade.board()).entries;
    expect(await arcade.call(`GET /replays/${replay}`)).toMatchObject({
      name: 'Bo',
      recording: { game: 'spaceman' },
    });
  });

  test('a player far down a board sees their own rank', async () => {
    const arcade = await openArcade(kind);
    await Promise.all(
      Array.from({ length: 60 }, async (_, index) =>
        arcade.claim(await arcade.join(`P${index}`), 1 + (index % 3)),
      ),
    );
    const key = await arcade.join('Last');
    await arcade.claim(key, 0);
    const { entries, you } = await arcade.board('day', key);
    expect([entries.length, entries.at(-1).rank, you.rank, you.name]).toEqual([50, 41, 61, 'Last']);
  });

  test('first, better and repeated results that share a commit are each counted once', async () => {
    const arcade = await openArcade(kind);
    const keys = await Promise.all(['Ann', 'Bo', 'Cy', 'Di'].map((name) => arcade.join(name)));
    await arcade.claim(keys[0], 1);
    const database = await openDatabase(arcade.DATABASE_URL);
    onTestFinished(() => database.queries.destroy());
    const { findSender, write, rankOf } = createResultStore(database);
    const senders = await Promise.all([...keys, keys[1]].map((key) => findSender(digestOf(key))));
    const plays = senders.map(({ id }, place) => ({
      id: `r${place}`,
      player_id: id,
      game: 'spaceman',
      mode: MODE,
    }));
    const scores = [100, 100, 100, 0, 150, 999];
    const shared = {
      ranked: 1,
      recording: '{}',

      bytes: 0,
      finished_at: arcade.clock.now,
    };
    const kept = await Promise.all(
      [...plays, plays[3]].map(({ id, player_id, game, mode }, index) =>
        write({ ...shared, id, player_id, game, mode, score: scores[index] }),
      ),
    );
    expect(kept).toEqual([true, true, true, true, true, false]);
    expect(await Promise.all(plays.map(rankOf))).toEqual([2, 1, 2, 4, 1]);
  });

  test('the day and the week start afresh, and old boards are swept', async () => {
    const arcade = await openArcade(kind);
    const key = await arcade.join('Ann');
    await arcade.claim(key, 3);
    arcade.clock.now += 4 * DAY;
    await arcade.claim(key, 2);
    const scores = () => Promise.all(['day', 'week', 'all'].map((period) => arcade.rows(period)));
    expect(await scores()).toEqual([['1 Ann 100'], ['1 Ann 150'], ['1 Ann 150']]);

    arcade.clock.now += DAY;
    const database = await openDatabase(arcade.DATABASE_URL);
    await sweep(database, arcade.clock.now);
    const left = await Promise.all(
      ['entries', 'tallies'].map((table) => database.queries.selectFrom(table).selectAll().execute()),
    );
    await database.queries.destroy();
    expect(left.map((rows) => rows.length)).toEqual([1, 1]);
    expect(await scores()).toEqual([[], [], ['1 Ann 150']]);
  });

  test('single words, own lists and untimed Wordfinder are checked but not ranked', async () => {
    const arcade = await openArcade(kind);
    const key = await arcade.join('Ann');
    for (const options of [{}, { words: ['comet'], rounds: 'streak' }]) {
      const { score, rank, mode } = await arcade.claim(key, 1, undefined, options);
      expect([score, rank, (await arcade.call(`GET /boards/spaceman?mode=${mode}`)).entries]).toEqual([
        50,
        null,
        [],
      ]);
    }
    for (const [minutes, moves, elapsed, rank] of [
      [null, [[0, { type: 'finish' }]], 0, null],
      [3, [], 180_000, 1],
    ]) {
      const { id, seed } = await arcade.deal();
      arcade.clock.now += elapsed;
      const recording = {
        format: 1,
        game: 'wordfinder',
        edition: 'en-1',
        options: { minutes },
        seed,
        moves,
        elapsed,
      };
      expect(await arcade.finish(key, id, recording)).toMatchObject({ score: 0, rank });
    }
  });

  test('a recording with another seed, bad options, an illegal move or too much time is refused, with the reason', async () => {
    const arcade = await openArcade(kind);
    const key = await arcade.join('Ann');
    const { id, seed } = await arcade.deal();
    const good = record(seed, 30);
    const faulty = {
      'wrong-seed': record('mine', 1),
      'wrong-options': { ...good, options: { rounds: 'endless' } },
      'wrong-edition': { ...good, edition: 'en-0' },
      'illegal-move': { ...good, moves: [...good.moves, [0, { type: 'next' }]] },
      'time-runs-backwards': {
        ...good,
        moves: good.moves.map(([, action], index) => [Number(index === 99), action]),
        elapsed: 1,
      },
      'too-fast': { ...good, elapsed: 2000 },
      'too-many-moves': { ...good, moves: Array(10_001).fill([0, {}]) },
      unfinished: { ...good, moves: good.moves.slice(0, -1) },
      'bad-recording': { ...good, score: 9000 },
    };
    for (const [reason, recording] of Object.entries(faulty)) {
      expect(await arcade.finish(key, id, recording)).toMatchObject({ status: 422, error: { reason } });
    }
    expect((await arcade.finish(key, id, faulty['illegal-move'])).error.message).toContain(
      `Move ${good.moves.length + 1} `,
    );
    expect((await arcade.finish(key, id, good)).score).toBe(1500);
  });

  test('the same result twice, or twice at once on two instances, counts once', async () => {
    const arcade = await openArcade(kind);
    const twin = await openArcade(kind, { DATABASE_URL: arcade.DATABASE_URL });
    const key = await arcade.join('Ann');
    const { id, seed } = await arcade.deal();
    // Two SQLite connections in one process would block each other, which two processes do not.
    const senders = [arcade, arcade, kind === 'sqlite' ? arcade : twin];
    const answers = await Promise.all(senders.map((sender) => sender.finish(key, id, record(seed, 1))));
    answers.push(await twin.finish(key, id, record(seed, 5)));
    for (const answer of answers) expect(answer).toMatchObject({ status: 200, score: 50, rank: 1 });
    expect(await twin.rows()).toEqual(['1 Ann 50']);
  });
});
