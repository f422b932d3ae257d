import { Play } from '@orbit-arcade/game-kit';
import { conformance, createTestClock } from '@orbit-arcade/game-kit/testing';
import { expect, test } from 'vitest';
import { lanterns } from './rules.js';

const checks = conformance(lanterns, {
  options: [{}, { size: 4 }],
  action: (_state, random) => ({ type: 'press', place: random.below(16) }),
});
for (const [name, check] of Object.entries(checks)) test(name, check);

test('a board that is still dark after 90 seconds scores nothing', () => {
  const clock = createTestClock();
  const play = new Play(lanterns, {}, 'any seed', clock);
  clock.advance(90_000);
  expect(play.outcome).toEqual({ score: 0 });
});
