import { expect, test } from 'vitest';
import { replay, ReplayCursor } from '../src/index.js';
import { add, countdown } from './countdown.js';

const MOVES = [
  [100, add(1)],
  [200, add(3)],
  [200, add(5)],
];
const recording = (moves = MOVES) => ({
  format: 1,
  game: 'countdown',
  edition: '1',
  options: {},
  seed: '',
  moves,
  elapsed: 1000,
});
const open = (moves) => ReplayCursor.open(countdown, recording(moves)).value;

test('a cursor stands where the game stood, forwards or back, and gives the events on the way', () => {
  const cursor = open();
  expect([cursor.seek(150).value, cursor.state.score]).toEqual([['added'], 1]);
  expect([cursor.seek(5000).value, cursor.outcome]).toEqual([['added', 'added', 'time-up'], { score: 9 }]);
  expect([cursor.elapsed, cursor.isAtEnd]).toEqual([1000, true]);
  cursor.seek(-1);
  expect([cursor.elapsed, cursor.state.score, cursor.isAtEnd]).toEqual([0, 0, false]);
  expect(() => cursor.seek(NaN)).toThrow(RangeError);
  expect(cursor.state.score).toBe(0);
});

test('a slice at a time ends where one whole replay does', () => {
  const cursor = open();
  const scores = [];
  while (!cursor.isAtEnd) {
    cursor.seek(1000, 1);
    scores.push(cursor.state.score);
  }
  expect(scores).toEqual([1, 4, 9]);
  expect(cursor.state).toEqual(replay(countdown, recording()).value.state);
});

test.each([
  ['illegal-move', [300, add(2)]],
  ['bad-action', [300, { type: 'cheat' }]],
  ['time-runs-backwards', [199, add(1)]],
  ['time-runs-backwards', [1001, add(1)]],
])('%s names the move by its place in the whole recording', (reason, move) => {
  const cursor = open([...MOVES, move]);
  cursor.seek(1000, 2);
  expect(cursor.seek(1000, 2)).toMatchObject({
    reason,
    message: expect.stringMatching(/move 4\b/i),
    detail: { code: 'bad-move', values: { move: 4 } },
  });
});

test('bad options are refused with a code and the name of the option', () => {
  expect(ReplayCursor.open(countdown, { ...recording(), options: { from: 10 } })).toMatchObject({
    reason: 'bad-options',
    detail: { code: 'bad-value', values: { key: '"from"' } },
  });
});
