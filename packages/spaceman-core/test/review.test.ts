import { expect, test } from 'vitest';
import { markWords } from '../src/index.js';
import { collectWords, dealReview, dueWords, standingOf } from '../src/review/index.js';
import { compareOverATerm, MODELS } from './forgetful-pupil.js';
import { begin } from './play.js';

const DAY = 86_400_000;
const dateOf = (at) => new Date(at).toISOString().slice(0, 10);
const on = (day) => ({ today: dateOf(day * DAY), dateOf });
const word = (...tries) => ({ tries: tries.map(([day, verdict]) => [day * DAY, verdict]) });
const dueDay = (spelled) => Date.parse(standingOf(spelled, on(999)).dueOn) / DAY;

/** A test, taken on a day. Each word is right unless it is among `wrong`. */
function played(day, options, wrong = [], more = {}) {
  const play = begin({ task: 'test', ...options });
  while (!play.outcome()) play.spell(wrong.includes(play.word()) ? 'x' : play.word());
  const state = play.state();
  return {
    at: day * DAY,
    options: state.options,
    language: state.options.language,
    marks: markWords(state),
    ...more,
  };
}

test('a miss and then three hits fall due after 1, 3, 8 and 22 days', () => {
  const tries = [
    [0, 'wrong'],
    [1, 'correct'],
    [4, 'correct'],
    [12, 'correct'],
  ];
  expect(tries.map(([day], place) => dueDay(word(...tries.slice(0, place + 1))) - day)).toEqual([
    1, 3, 8, 22,
  ]);
});

test('a word is known once it has been right on separate days, and never by being right again at once', () => {
  const statusOf = (...tries) => standingOf(word(...tries), on(99)).status;
  expect(statusOf()).toBe('new');
  expect(statusOf([0, 'correct'], [0.01, 'correct'], [0.5, 'correct'])).toBe('learning');
  expect(statusOf([0, 'wrong'], [0.01, 'correct'], [1, 'correct'])).toBe('learning');
  expect(statusOf([0, 'correct'], [3, 'correct'])).toBe('known');
  expect(statusOf([0, 'correct'], [3, 'correct'], [9, 'wrong'])).toBe('learning');
  expect(statusOf([0, 'neutral'], [3, 'neutral'])).toBe('learning');
  expect(dueDay(word([0, 'wrong'], [0.01, 'correct']))).toBe(1);
});

test('an earlier date says how a word stood then', () => {
  const spelled = word([5, 'correct'], [8, 'correct']);
  expect([4, 5, 8].map((day) => standingOf(spelled, on(day)).status)).toEqual(['new', 'learning', 'known']);
});

test('a review deals up to ten due words, the most overdue first', () => {
  const recent = Array.from('abcdefghijkl', (letter) => `re${letter}`);
  const games = [
    played(5, { words: recent }, recent),
    played(0, { words: ['old', 'easy'] }, ['old']),
    played(6, { words: ['fresh'] }),
  ];
  const due = dueWords(collectWords(games), on(6));
  const review = begin(dealReview(due));
  expect([due.length, review.view().rounds, review.word()]).toEqual([14, 10, 'old']);
  review.spell('old');
  review.act({ type: 'next' });
  expect(review.word()).toBe('easy');
  expect(dealReview(dueWords(collectWords(games), on(0)))).toBeUndefined();
});

test('each word comes back with its own clue and language, in a review of that language', () => {
  const french = { words: [{ word: 'chat', clue: 'cat' }], language: 'fr', clueLanguage: 'en', cue: 'clue' };
  const english = { words: [{ word: 'chat', clue: 'We chat at lunch.' }, 'Monday'], capitals: 'count' };
  const words = collectWords([
    played(0, french, ['chat']),
    played(1, english, ['chat', 'Monday']),
    played(1.5, { words: ['chat'] }),
  ]);
  const due = dueWords(words, on(2));
  expect(dealReview(due)).toMatchObject(french);
  const rest = dealReview(due.slice(1));
  expect(rest).toMatchObject({ language: 'en', capitals: 'count' });
  expect(rest.words).toEqual(expect.arrayContaining([english.words[0], { word: 'Monday' }]));
});

test('a review adds a try and nothing else, and guessing letters adds nothing', () => {
  const review = played(1, { words: ['moon', 'stranger'], cue: 'listen' }, [], { isReview: true });
  const guessed = { ...played(2, { words: ['moon'] }), options: { words: [{ word: 'moon' }] } };
  expect(collectWords([review, guessed, played(0, { words: ['moon'] })])).toMatchObject([
    {
      word: 'moon',
      cue: undefined,
      tries: [
        [0, 'correct'],
        [DAY, 'correct'],
      ],
    },
  ]);
});

test('over twelve weeks, a simulated pupil knows more with review than with as many attempts at each week’s list', () => {
  for (const [seed, model] of Object.entries(MODELS)) {
    const { review, lists } = compareOverATerm(seed, model);
    expect(lists.attempts).toBe(review.attempts);
    expect(review.known).toBeGreaterThan(lists.known);
  }
});
