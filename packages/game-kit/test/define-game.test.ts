import { expect, test } from 'vitest';
import { accept, defineGame } from '../src/index.js';

const rules = {
  id: 'count',
  edition: '1',
  parseOptions: accept,
  parseAction: accept,
  mode: () => 'usual',
  deal: () => ({ phase: 'playing', count: 0 }),
  act: ({ count }) => ({ state: { phase: 'playing', count: count + 1 }, events: [] }),
  view: (state) => state,
  outcome: () => null,
};

test('a game with no clock needs neither deadline nor expire', () => {
  const game = defineGame(rules);
  const { state } = game.reduce(game.start({}, 'seed'), { type: 'add' }, 5000);
  expect([state.count, game.deadline(state)]).toEqual([1, null]);
});

test.each([undefined, (state) => ({ state, events: [] })])(
  'a deadline that is never moved on is an error, and not an endless loop',
  (expire) => {
    const game = defineGame({ ...rules, deadline: () => 1000, expire });
    expect(() => game.reduce(game.start({}, 'seed'), { type: 'tick' }, 1000)).toThrow(/expire must move/);
  },
);
