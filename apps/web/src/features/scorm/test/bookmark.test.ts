import { Play, replay } from '@orbit-arcade/game-kit';
import { createTestClock } from '@orbit-arcade/game-kit/testing';
import { createPatternLight } from '@orbit-arcade/patternlight-core';
import { loadSpaceman, wordsPlayed } from '@orbit-arcade/spaceman-core';
import { loadWordfinder } from '@orbit-arcade/wordfinder-core';
import { loadAnswers, loadLexicon } from '@orbit-arcade/words';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { engine as patternlightEngine } from '../../../games/patternlight/engine.js';
import { engine as spacemanEngine } from '../../../games/spaceman/engine.js';
import { engine as wordfinderEngine } from '../../../games/wordfinder/engine.js';
import { decodeBookmark, encodeBookmark } from '../bookmark.js';
import { moveLogOf } from '../move-log.js';
import PLACES from '../../../../test/samples/places-1.json';

const lexicon = await loadLexicon();
const SPACEMAN = { game: await loadSpaceman(), ...spacemanEngine };
const WORDFINDER = { game: await loadWordfinder(), ...wordfinderEngine };
const PATTERNLIGHT = { game: createPatternLight(), ...patternlightEngine };
const LONG_LIST = (await loadAnswers()).expert.filter((word) => word.length >= 8).slice(0, 200);
const FEW = ['élan', 'ice cream', 'moon', "o'clock", 'zebra'];

function begin({ game, grading, abridging }, options, chosen = {}) {
  const clock = createTestClock();
  return {
    graded: { game, grading, abridging, options },
    clock,
    play: new Play(game, { ...chosen, ...options }, 'seed', clock),
  };
}

function placeOf(graded, { recording }) {
  return encodeBookmark(graded, recording, moveLogOf(graded.game, recording));
}

/** The game that a pupil comes back to. */
function leaveAndReturn({ graded, play }) {
  const text = placeOf(graded, play);
  expect(text).toMatch(/^[\w.+/=]{1,4096}$/);
  return Play.restore(graded.game, decodeBookmark(graded, text), createTestClock()).value;
}

function standing({ game, grading }, play) {
  const deadline = game.deadline(play.state);
  return {
    view: { ...play.view, endsAt: deadline && deadline - play.elapsed },
    outcome: play.outcome,
    answers: grading.answersOf?.(play.state),
  };
}

function spacemanMove({ state, view }, dice) {
  if (view.phase === 'decided') return { type: 'next' };
  if (dice % 7 === 0) return { type: 'hint' };
  if (dice % 11 === 0) return { type: 'show' };
  if (view.spelling) return { type: 'spell', text: dice % 3 ? `wrong ${dice}` : state.entry.word };
  const letters = dice % 3 ? state.keys.filter(Boolean) : state.keyboard;
  return { type: 'guess', letter: letters[dice % letters.length] };
}

function wordfinderMove({ view }, dice) {
  if (dice % 9 === 0) return { type: view.slots.length > 0 ? 'hint' : 'next' };
  const words = lexicon.solve(view.rack.join(''));
  return { type: 'submit', word: words[dice % words.length] };
}

function patternLightMove({ state }, dice) {
  if (dice % 20 === 0) return { type: 'reshow' };
  return { type: 'press', pad: dice % 9 ? (state.pads[state.step] ?? 0) : dice % 4 };
}

test.each([
  ['guessing against the clock', SPACEMAN, { words: FEW, seconds: 10 }, spacemanMove],
  ['spelling against the clock', SPACEMAN, { words: FEW, task: 'spell', seconds: 10 }, spacemanMove],
  ['listening', SPACEMAN, { words: FEW, task: 'spell', cue: 'listen' }, spacemanMove],
  ['a streak with a given letter', SPACEMAN, { difficulty: 'beginner', rounds: 'streak' }, spacemanMove],
  ['timed Wordfinder', WORDFINDER, { minutes: 3 }, wordfinderMove],
  ['a Wordfinder puzzle', WORDFINDER, { goal: 'all' }, wordfinderMove],
  ['PatternLight', PATTERNLIGHT, {}, patternLightMove],
])(
  'wherever a pupil leaves %s, they come back to the same place, with the same time left',
  (_, kind, options, move) => {
    const turns = fc.array(fc.tuple(fc.nat(3000), fc.nat(1000)), { maxLength: 90, size: 'max' });
    const holds = (given) => {
      const lesson = begin(kind, options);
      for (const [wait, dice] of given) {
        lesson.play.dispatch(move(lesson.play, dice));
        lesson.clock.advance(wait);
      }
      expect(standing(kind, leaveAndReturn(lesson))).toEqual(standing(kind, lesson.play));
    };
    fc.assert(fc.property(turns, holds), { seed: 15, numRuns: 40 });
  },
);

/** Makes four mistakes at each word, and then gets it right. */
function struggleThrough(options, mistakeOf) {
  const lesson = begin(SPACEMAN, { words: LONG_LIST, ...options });
  const { play } = lesson;
  for (let count = 0; !play.outcome; play.dispatch({ type: 'next' })) {
    while (play.view.livesLeft > 1) play.dispatch(mistakeOf(play.state, (count = (count * 31 + 7) % 1009)));
    play.dispatch({ type: 'spell', text: play.state.entry.word });
    for (const letter of play.state.entry.word) play.dispatch({ type: 'guess', letter });
  }
  expect(play.outcome.words).toHaveLength(200);
  return lesson;
}

const WIDE_LIST = Array.from({ length: 200 }, (_, place) =>
  String.fromCharCode(0x4e00 + (place % 100), 0x4e00 + Math.floor(place / 2)),
);

test.each([
  ['26', LONG_LIST],
  ['100', WIDE_LIST],
])('a list of 200 words to guess on %s keys fits whole, with four misses at each', (_, words) => {
  const lesson = struggleThrough({ words }, ({ keyboard, keys, guessed }, dice) => {
    const wrong = keyboard.filter((key) => !keys.includes(key) && !guessed.includes(key));
    return { type: 'guess', letter: wrong[dice % wrong.length] };
  });
  expect(leaveAndReturn(lesson).outcome).toEqual(lesson.play.outcome);
});

test('200 words with four wrong spellings each fit, and only the text of the earliest mistakes is forgotten', () => {
  const lesson = struggleThrough({ task: 'spell' }, ({ entry: { word }, spelling }, dice) => ({
    type: 'spell',
    text: `${word.slice(0, spelling.wrong.length + 1)}${dice}${word.slice(spelling.wrong.length + 2)}`,
  }));
  const back = leaveAndReturn(lesson);
  const shapeOf = ({ state }) =>
    wordsPlayed(state).map((word) => ({ ...word, attempts: word.attempts.length }));
  expect([back.outcome.score, shapeOf(back)]).toEqual([2000, shapeOf(lesson.play)]);
  expect(back.outcome.words[0].attempts[0]).toBe('…');
  expect(back.outcome.words.slice(-50)).toEqual(lesson.play.outcome.words.slice(-50));
});

test('what was left to the pupil comes back too', () => {
  expect(leaveAndReturn(begin(PATTERNLIGHT, { regain: true }, { pace: 'calm' })).options).toMatchObject({
    regain: true,
    pace: 'calm',
  });
});

test('a place from another list, or one that was cut short, is not opened', () => {
  const { graded, play } = begin(SPACEMAN, { words: FEW });
  const text = placeOf(graded, play);
  expect(replay(graded.game, decodeBookmark(graded, text)).ok).toBe(true);
  expect(() => decodeBookmark({ ...graded, options: { words: FEW.toReversed() } }, text)).toThrow();
  expect(() => decodeBookmark(graded, text.slice(0, -30))).toThrow();
});

test('a game with no end is given no place once even its shortest form is too long', () => {
  const { graded, play } = begin(WORDFINDER, { minutes: null });
  for (let dice = 1; play.view.wordCount < 1500; dice++) play.dispatch(wordfinderMove(play, dice));
  expect(placeOf(graded, play)).toBeUndefined();
});

test('the places of format 1 still open', async () => {
  const spaceman = { ...SPACEMAN, game: await loadSpaceman({ edition: 'en-1' }) };
  const wordfinder = { ...WORDFINDER, game: WORDFINDER.game.stepBack('en-1') };
  const kinds = { spaceman, wordfinder, patternlight: PATTERNLIGHT };
  expect(PLACES).toHaveLength(4);
  for (const { game, options, place, view } of PLACES) {
    const graded = { ...kinds[game], options };
    expect(Play.restore(graded.game, decodeBookmark(graded, place)).value.view).toMatchObject(view);
  }
});

test('with no voice, a slip in one word does not fail a pupil who had every word shown', () => {
  const { play } = begin(SPACEMAN, { words: FEW, task: 'spell', cue: 'listen' });
  for (let round = 1; !play.outcome; round++) {
    if (round > 1) play.dispatch({ type: 'show' });
    if (round === 2) play.dispatch({ type: 'spell', text: 'zzz' });
    play.dispatch({ type: 'spell', text: play.state.entry.word });
    play.dispatch({ type: 'next' });
  }
  expect(SPACEMAN.grading.shareOf(play.state)).toBe(1);
});
