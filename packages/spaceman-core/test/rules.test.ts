import { conformance } from '@orbit-arcade/game-kit/testing';
import { describe, expect, test } from 'vitest';
import { createSpaceman, loadSpaceman } from '../src/index.js';
import { begin, game } from './play.js';

describe('conformance', () => {
  const checks = conformance(game, {
    options: [
      {},
      { difficulty: 'beginner', rounds: 'streak', length: 'any' },
      { seconds: 10, rounds: 3 },
      { words: ['élève', 'a b'] },
    ],
    action: (state, random) =>
      [{ type: 'hint' }, { type: 'next' }][random.below(6)] ?? {
        type: 'guess',
        letter: random.shuffle([...state.entry.word, ...'zq7'])[0],
      },
  });
  for (const [name, check] of Object.entries(checks)) test(name, check);
});

test('of E, e, 7, ab, nothing and a letter after the end, one guess counts', () => {
  const play = begin({ words: ['bee'] });
  expect(play.guess(['E', 'e', '7', 'ab', '', 'я'])).toEqual([
    'hit',
    'already-guessed',
    ...Array(4).fill('not-a-letter'),
  ]);
  expect([play.shown(), play.view().livesLeft]).toEqual(['_ee', 5]);
  expect(play.guess('bx')).toEqual(['hit,lift-off', 'game-over']);
});

test('a won word scores 10 for each life left', () => {
  const play = begin({ words: ['bee'] });
  play.guess('xybe');
  expect(play.outcome()).toEqual({
    score: 30,
    words: [{ word: 'bee', result: 'won', misses: ['x', 'y'], hints: 0 }],
  });
});

test('the fifth miss loses, and only then is the answer in view', () => {
  const play = begin({ words: [{ word: 'comet', clue: 'A Comet has a tail' }] });
  play.guess('qwyz');
  expect(JSON.stringify(play.view())).not.toMatch(/comet/i);
  expect(play.guess('x')).toEqual(['miss,explosion']);
  expect(play.view()).toMatchObject({ answer: 'comet', result: 'lost', livesLeft: 0, score: 0 });
});

test.each([
  ['élève', 'Un ELEVE', 'Un ___'],
  ['ice cream', 'An ice-cream cone', 'An ___ cone'],
  ['a', 'A café has a bar', '___ café has ___ bar'],
])('the clue for %s does not give it away', (word, clue, shown) => {
  expect(begin({ words: [{ word, clue }] }).view().clue).toBe(shown);
});

test('a hint uncovers one letter for a life, but not on the last life or for the last letter', () => {
  const play = begin({ words: ['star'] });
  expect([1, 2, 3, 4].map(() => play.act({ type: 'hint' }))).toEqual(['hint', 'hint', 'hint', 'last-letter']);
  expect(play.view().livesLeft).toBe(2);
  const weak = begin({ words: ['star'] });
  weak.guess('wxyz');
  expect(weak.act({ type: 'hint' })).toBe('last-life');
});

test('each word has its own time, and running out loses it', () => {
  const play = begin({ seconds: 30, rounds: 2 });
  expect(play.act({ type: 'next' }, 29_999)).toBe('still-guessing');
  expect(play.act({ type: 'tick' }, 30_000)).toBe('time-up,explosion');
  expect(play.act({ type: 'hint' }, 31_000)).toBe('word-decided');
  play.act({ type: 'next' }, 50_000);
  expect(play.view().endsAt).toBe(80_000);
});

test('a streak goes on until the first lost word', () => {
  const play = begin({ rounds: 'streak', words: ['ab', 'cd'] });
  for (let round = 0; round < 5; round++) {
    play.guess(play.word());
    play.act({ type: 'next' });
  }
  play.guess('vwxyz');
  expect(play.outcome().score).toBe(250);
});

test('an own list is played whole, with no word twice', () => {
  const words = ['sun', 'moon', 'star', 'comet'];
  const play = begin({ words: [...words, 'SUN'] });
  while (!play.outcome()) {
    play.guess(play.word());
    play.act({ type: 'next' });
  }
  expect(
    play
      .outcome()
      .words.map(({ word }) => word)
      .sort(),
  ).toEqual(words.sort());
});

test('a beginner gets the topic and one letter, at the chosen length', () => {
  const view = begin({ difficulty: 'beginner', length: 8 }).view();
  expect([view.pattern.length, new Set(view.pattern).size, view.livesLeft]).toEqual([8, 2, 5]);
  expect(view.clue).toMatch(/\w/);
});

test.each([
  ['T-shirt', 'en', '', '_-_____'],
  ["o'clock 2", 'en', 'o', "o'__o__ 2"],
  ['ice cream', 'en', '', '___ _____'],
  ['Élève', 'fr', 'e', 'É_è_e'],
  ['e\u0301le\u0300ve', 'fr', 'è', 'é_è_e'],
  ['cœur', 'fr', 'o', '_œ__'],
  ['niño', 'es', 'n', 'n___'],
  ['niño', 'en', 'n', 'n_ñ_'],
  ['åka', 'sv-SE', 'a', '__a'],
  ['Größe', 'de', 'oß', '__öß_'],
  ['σεισμός', 'el', 'Σο', 'σ__σ_ός'],
  ['мой иней', 'ru', 'и', '___ и___'],
  ['Irmak iz', 'tr', 'ı', 'I____ __'],
])('%s in %s, after "%s", shows %s', (word, language, letters, shown) => {
  const play = begin({ words: [word], language });
  play.guess(letters);
  expect(play.shown()).toBe(shown);
});

test('the keyboard is the whole alphabet, whatever the word', () => {
  const keys = (word, language) =>
    begin({ words: [word], language })
      .view()
      .keyboard.map(({ letter }) => letter)
      .join('');
  expect(keys('sol', 'es')).toBe('abcdefghijklmnopqrstuvwxyzñ');
  expect(keys('φως', 'en')).toHaveLength(24);
  expect(keys('кот', 'ru')).toHaveLength(33);
});

test.each([
  [{ length: 3 }, /length must be a whole number from 4 to 10 or "any", not 3/],
  [{ seconds: 5 }, /seconds/],
  [{ rounds: 201 }, /rounds/],
  [{ level: 1 }, /"level" is not one of/],
  [{ words: ['moon', '?!'] }, /entry 2: "\?!" has no letter/],
  [{ words: [] }, /1 to 200/],
])('%j is refused with its cause', (options, message) => {
  expect(game.parseOptions(options).message).toMatch(message);
});

test('modes are equal exactly when scores are comparable', () => {
  const mode = (options) => game.mode(game.parseOptions(options).value);
  expect(mode({ words: ['a', 'b'], difficulty: 'expert' })).toBe(mode({ words: ['b', 'a'] }));
  expect(mode({ language: 'fr' })).toBe(mode({}));
  const different = [
    {},
    { length: 6 },
    { seconds: 30 },
    { rounds: 2 },
    { difficulty: 'expert' },
    { words: ['a'] },
    { words: ['b'] },
  ];
  expect(new Set(different.map(mode)).size).toBe(different.length);
});

test('an own pack has its own edition, and says when a pool is empty', async () => {
  const own = createSpaceman({ medium: ['comet'] });
  expect(own.edition).not.toBe(createSpaceman({ medium: ['orbit'] }).edition);
  expect(own.view(own.start({}, '')).pattern).toHaveLength(5);
  expect(own.parseOptions({ length: 6 }).reason).toBe('no-words');
  await expect(loadSpaceman({ edition: 'en-9' })).rejects.toThrow(/"en-9" is not in this version/);
});
