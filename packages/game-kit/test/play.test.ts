import { expect, test } from 'vitest';
import { Play, replay } from '../src/index.js';
import { createTestClock } from '../src/testing/index.js';
import { add, countdown } from './countdown.js';

function begin() {
  const clock = createTestClock();
  const play = new Play(countdown, {}, 'seed', clock);
  const heard = [];
  play.subscribe(({ events }) => heard.push(...events));
  return { clock, play, heard };
}

test('the view and the outcome are the same objects until the game changes, and subscribe can be passed on', () => {
  const { play, clock } = begin();
  const { subscribe, view } = play;
  const seen = [];
  subscribe(() => seen.push(play.view));
  play.pause();
  play.resume();
  expect(seen.map((each) => each === view)).toEqual([true, true]);
  play.dispatch(add(1));
  expect(play.view).not.toBe(view);
  expect(play.view).toBe(seen.at(-1));
  clock.advance(1000);
  const { outcome } = play;
  expect([outcome, play.outcome === outcome]).toEqual([{ score: 1 }, true]);
});

test('accepted moves are logged in game time, and refused ones and pauses are not', () => {
  const { clock, play } = begin();
  clock.advance(100);
  play.dispatch(add(1));
  expect(play.dispatch(add(2)).refused).toBe('even');
  play.pause();
  clock.advance(60_000);
  expect(play.dispatch(add(1)).refused).toBe('paused');
  play.resume();
  clock.advance(50);
  play.dispatch(add(3));
  expect(play.recording).toMatchObject({
    options: { from: 0 },
    moves: [
      [100, add(1)],
      [150, add(3)],
    ],
    elapsed: 150,
  });
});

test('a move after a frozen deadline is too late, and the game ends at the deadline, once', () => {
  const { clock, play, heard } = begin();
  clock.freeze(6000);
  expect(play.dispatch(add(1)).refused).toBe('game-over');
  clock.advance(6000);
  expect([heard, play.elapsed, play.paused]).toEqual([['time-up'], 1000, false]);
});

test('a restored game comes back paused and goes on from where it stopped', () => {
  const { clock, play } = begin();
  play.dispatch(add(5));
  clock.advance(900);
  play.pause();
  const restored = Play.restore(countdown, play.recording, clock).value;
  clock.advance(60_000);
  expect([restored.paused, restored.elapsed]).toEqual([true, 900]);
  restored.resume();
  clock.advance(100);
  expect(restored.outcome).toEqual({ score: 5 });
});

test("a programmer's mistake throws, and names its cause", () => {
  expect(() => new Play(countdown, { form: 1 }, '')).toThrow(/"form" is not one of from/);
  expect(() => countdown.start({ from: 10 }, '')).toThrow(/from must be a whole number from 0 to 9, not 10/);
  expect(() => countdown.reduce(countdown.start({}, ''), add(1), 0.5)).toThrow(/whole milliseconds/);
});

const good = {
  format: 1,
  game: 'countdown',
  edition: '1',
  options: {},
  seed: '',
  moves: [[5, add(1)]],
  elapsed: 1000,
};

test('a replay ends with a tick at the elapsed time', () => {
  expect(replay(countdown, good).value.outcome).toEqual({ score: 1 });
  expect(replay(countdown, { ...good, elapsed: 999 }).value.outcome).toBeNull();
});

test.each([
  ['newer-format', { format: 2 }],
  ['wrong-game', { game: 'other' }],
  ['wrong-edition', { edition: '2' }],
  ['bad-options', { options: { from: -1 } }],
  ['bad-recording', { moves: [[0.5, add(1)]] }],
  ['bad-recording', { seed: 7 }],
  ['bad-action', { moves: [[1, { type: 'tick' }]] }],
  ['illegal-move', { moves: [[1, add(2)]] }],
  ['illegal-move', { moves: [[1000, add(1)]] }],
  [
    'time-runs-backwards',
    {
      moves: [
        [9, add(1)],
        [8, add(1)],
      ],
    },
  ],
  ['time-runs-backwards', { elapsed: 4 }],
  ['too-many-moves', { moves: Array(50_001).fill([1, add(1)]) }],
])('a replay refuses with %s (case %#)', (reason, change) => {
  expect(replay(countdown, { ...good, ...change })).toMatchObject({ ok: false, reason });
});

test.each([
  [3, [[999, add(3)]]],
  [2, []],
])('a last move of %i is tried just before time runs out, and the recording replays', (amount, moves) => {
  const { clock, play } = begin();
  play.lastMove = () => add(amount);
  clock.advance(5000);
  expect(play.recording.moves).toEqual(moves);
  expect(replay(countdown, play.recording).value.outcome).toEqual(play.outcome);
});
