import { expect, test } from 'vitest';
import { loadSpaceman, readSpacemanMode, SPACEMAN_OPTIONS } from '../src/index.js';

const game = await loadSpaceman();
const read = (options) => readSpacemanMode(game.mode(game.parseOptions(options).value));

test('every choice in the table is a value that parses', () => {
  const choices = Object.entries(SPACEMAN_OPTIONS).flatMap(([name, { choices = [], implied }]) =>
    choices.filter((value) => value !== implied).map((value) => ({ [name]: value })),
  );
  expect(choices.length).toBeGreaterThan(5);
  for (const choice of choices)
    expect(game.parseOptions({ task: 'spell', words: ['moon'], ...choice }).value).toMatchObject(choice);
});

test('a mode reads back as its options, and only a streak of built-in words is ranked', () => {
  expect(read({ length: 'any', seconds: 30, rounds: 'streak' })).toEqual({
    pool: { difficulty: 'medium', length: 'any' },
    seconds: 30,
    rounds: 'streak',
    isRanked: true,
  });
  expect(read({})).toMatchObject({ pool: { length: 5 }, seconds: null, rounds: 1, isRanked: false });
  expect(read({ words: ['moon'], rounds: 'streak' })).toMatchObject({ pool: null, isRanked: false });
});

test.each(['', 'hard-5-untimed-1', 'medium-3-untimed-streak', 'medium-5-untimed-1-new'])(
  'the mode "%s" is not one that this version knows',
  (mode) => {
    expect(readSpacemanMode(mode)).toBeNull();
  },
);
