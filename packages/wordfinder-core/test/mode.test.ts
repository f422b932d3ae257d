import { expect, test } from 'vitest';
import { loadWordfinder, readWordfinderMode, WORDFINDER_OPTIONS } from '../src/index.js';

const game = await loadWordfinder();
const read = (options) => readWordfinderMode(game.mode(game.parseOptions(options).value));

test('every choice in the table is a value that parses', () => {
  const choices = Object.entries(WORDFINDER_OPTIONS).flatMap(([name, { choices = [], implied }]) =>
    choices.filter((value) => value !== implied).map((value) => ({ [name]: value })),
  );
  expect(choices.length).toBeGreaterThan(5);
  for (const choice of choices) expect(game.parseOptions(choice).value).toMatchObject(choice);
});

test('a mode reads back as its options, and only a timed game with the usual words is ranked', () => {
  expect(read({ letters: 8, minutes: 10 })).toEqual({
    letters: 8,
    minutes: 10,
    hasOwnWords: false,
    isRanked: true,
  });
  expect(read({ minutes: null })).toMatchObject({ minutes: null, isRanked: false });
  expect(read({ ban: ['rate'] })).toMatchObject({ hasOwnWords: true, isRanked: false });
});

test.each(['', '9-5min', '7-4min', '7-5min-new'])(
  'the mode "%s" is not one that this version knows',
  (mode) => {
    expect(readWordfinderMode(mode)).toBeNull();
  },
);
