import { expect, test } from 'vitest';
import { createPatternLight, loadDaily, readPatternLightMode, storyOf } from '../src/index.js';

const game = createPatternLight();

/** Takes a turn for each verdict, and gives the level of each. */
function play(options, verdicts) {
  let [state, at] = [game.start(options, 'seed'), 0];
  const [levels, events] = [[], []];
  for (const verdict of verdicts) {
    state = game.reduce(state, { type: 'tick' }, (at += 60_000)).state;
    levels.push(game.view(state).level);
    for (const pad of verdict === '✓' ? state.pads : [(state.pads[0] + 1) % 4]) {
      const step = game.reduce(state, { type: 'press', pad }, at);
      state = step.state;
      events.push(...step.events);
    }
  }
  return { levels, events, view: game.view(state), outcome: game.outcome(state) };
}

test('training is ten turns that go up and down with the player, and scores the highest level passed', () => {
  expect(play({ goal: 'train', startLevel: 5 }, '✓✓✗✗✗✗✓✓✓✓')).toMatchObject({
    levels: [5, 6, 7, 6, 5, 4, 3, 4, 5, 6],
    view: { miss: null, turns: { taken: 10, count: 10 } },
    outcome: { score: 6 },
  });
  expect(play({ goal: 'train' }, '✗'.repeat(10))).toMatchObject({
    levels: [3, 2, 1, 1, 1, 1, 1, 1, 1, 1],
    outcome: { score: 0 },
  });
  expect(play({ goal: 'train' }, '✗'.repeat(9)).outcome).toBeNull();
});

test('training has one mode wherever it starts, which is not ranked, and a climb has no start level', () => {
  const modes = [2, 9].map((startLevel) =>
    game.mode(game.parseOptions({ goal: 'train', startLevel, regain: true }).value),
  );
  expect([modes, readPatternLightMode(modes[0]).isRanked]).toEqual([
    Array(2).fill('fresh-forward-normal-train'),
    false,
  ]);
  expect(game.parseOptions({ goal: 'climb', startLevel: 9 }).value).toEqual(game.parseOptions({}).value);
});

test('the daily is as it always was, and its story has a row for each heart', async () => {
  const { options, ...daily } = await loadDaily('2027-03-10', { language: 'es' });
  expect(daily).toEqual({ number: 76, edition: '1', seed: 'daily:patternlight:2027-03-10' });
  expect(storyOf(play(options, `${'✓'.repeat(9)}✗✓✓✗✗`).events)).toEqual(['🟢×9 💔', '🟢🟢💔', '💔']);
  await expect(loadDaily('tomorrow')).rejects.toThrow(RangeError);
});
