import { expect, test } from 'vitest';
import { createPatternLight, readPatternLightMode, PATTERNLIGHT_OPTIONS } from '../src/index.js';

const game = createPatternLight();
const read = (options) => readPatternLightMode(game.mode(game.parseOptions(options).value));

test('every choice in the table is a value that parses', () => {
  const choices = Object.entries(PATTERNLIGHT_OPTIONS).flatMap(([name, { choices = [], implied }]) =>
    choices.filter((value) => value !== implied).map((value) => ({ [name]: value })),
  );
  expect(choices.length).toBeGreaterThan(5);
  for (const choice of choices) expect(game.parseOptions(choice).value).toMatchObject(choice);
});

test('a mode reads back as its options, and is ranked', () => {
  const options = { sequence: 'growing', order: 'reverse', pace: 'brisk', regain: true };
  expect(read(options)).toEqual({ ...options, isRanked: true });
});

test.each(['', 'fresh', 'fresh-forward-wild', 'fresh-forward-normal-new'])(
  'the mode "%s" is not one that this version knows',
  (mode) => {
    expect(readPatternLightMode(mode)).toBeNull();
  },
);
