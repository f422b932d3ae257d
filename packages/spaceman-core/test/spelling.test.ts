import { conformance } from '@orbit-arcade/game-kit/testing';
import { describe, expect, test } from 'vitest';
import { isKnown, markAttempts, readSpacemanMode } from '../src/index.js';
import { begin, game } from './play.js';

const spelling = (words, options) => begin({ task: 'spell', words, ...options });
const modeOf = (options) => game.mode(game.parseOptions(options).value);

describe('conformance', () => {
  const checks = conformance(game, {
    options: [
      { task: 'spell' },
      { task: 'spell', cue: 'clue', difficulty: 'beginner', rounds: 'streak' },
      { task: 'spell', cue: 'listen', seconds: 10, words: ['élève', 'a b'] },
    ],
    action: (state, random) =>
      [{ type: 'hint' }, { type: 'next' }, { type: 'spell', text: state.entry.word }][random.below(7)] ?? {
        type: 'spell',
        text: random.shuffle([...state.entry.word]).join(''),
      },
  });
  for (const [name, check] of Object.entries(checks)) test(name, check);
});

test('a perfect speller beats one who writes teh, freind and becuase', () => {
  const slips = { the: 'teh', friend: 'freind', because: 'becuase' };
  const score = (attemptsAt) => {
    const play = spelling(Object.keys(slips));
    while (!play.outcome()) {
      play.spell(...attemptsAt(play.word()));
      play.act({ type: 'next' });
    }
    return [play.outcome().score, play.outcome().words.filter(isKnown).length];
  };
  expect(score((word) => [word])).toEqual([150, 3]);
  expect(score((word) => [slips[word], word])).toEqual([120, 0]);
});

test.each([
  ['London', '  lONDON '],
  ["don't", 'don’t'],
  ['don’t', "don't"],
  ['élève', 'ÉLÈVE'.normalize('NFD')],
  ['ice cream', 'ice  cream'],
])('%s may be written as "%s"', (word, text) => {
  expect(spelling([word]).spell(text)).toEqual(['spelled,lift-off']);
});

test.each([
  ['élève', 'eleve'],
  ['élève', 'èléve'],
  ['well-known', 'well known'],
  ['well-known', 'wellknown'],
  ["don't", 'dont'],
  ['ice cream', 'icecream'],
])('%s may not be written as "%s"', (word, text) => {
  const play = spelling([word]);
  expect([play.spell(text), play.view().livesLeft]).toEqual([['misspelled'], 4]);
});

test('an empty attempt, the same one again, one of 81 characters and a guess cost nothing', () => {
  const play = spelling(['friend']);
  expect(play.spell(' ', 'freind', ' FREIND', 'x'.repeat(81))).toEqual([
    'empty-attempt',
    'misspelled',
    'already-tried',
    'too-long',
  ]);
  expect([play.guess('f'), play.view().livesLeft]).toEqual([['wrong-task'], 4]);
  expect(play.spell('x'.repeat(80))).toEqual(['misspelled']);
  expect(begin({ words: ['friend'] }).spell('friend')).toEqual(['wrong-task']);
});

test('the fifth wrong attempt loses the word, which is then spelled, and all five are in the outcome', () => {
  const play = spelling([{ word: 'said', clue: 'She said so' }], { cue: 'clue' });
  play.spell('sed', 'sayd', 'siad', 'sead');
  expect(JSON.stringify([play.view(), markAttempts(play.state())])).not.toContain('said');
  expect(play.spell('sad')).toEqual(['misspelled,explosion']);
  expect(play.view()).toMatchObject({ answer: 'said', score: 0 });
  expect(play.outcome().words[0].attempts).toEqual(['sed', 'sayd', 'siad', 'sead', 'sad']);
});

test('a hint uncovers the first place that was wrong, and the word is then not known', () => {
  const play = spelling(['friend']);
  play.spell('freind');
  play.act({ type: 'hint' });
  expect([play.shown(), play.view().livesLeft]).toEqual(['__i___', 3]);

  const hinted = spelling(['friend']);
  hinted.act({ type: 'hint' });
  hinted.spell('friend');
  expect(hinted.outcome().words.map(isKnown)).toEqual([false]);
});

test('a word with no clue is shown, though the cue is its clue', () => {
  const cueOf = (entry) => spelling([entry], { cue: 'clue' }).view().spelling;
  expect(cueOf('moon')).toMatchObject({ cue: 'look', prompt: 'moon' });
  expect(cueOf({ word: 'moon', clue: 'It orbits us' })).toMatchObject({ cue: 'clue', prompt: null });
});

test('the keyboard has every character that the words need', () => {
  const words = ['Œuvre', 'aujourd’hui', 'peut-être', 'à bientôt', 'R2-D2'];
  const keys = spelling(words, { language: 'fr' })
    .view()
    .keyboard.map(({ letter }) => letter);
  expect(keys).toEqual(expect.arrayContaining([..."œ'-êàô2 "]));
});

test('a Greek word in capitals can be written with the keys, final sigma and all', () => {
  const { keyboard } = spelling(['ΟΔΟΣ', 'ΝΕΡΟ'], { language: 'el' }).view();
  expect(keyboard.map(({ letter }) => letter)).toContain('ς');
});

test.each([
  ['friend', 'freind', 'f r e:swapped i:swapped n d'],
  ['because', 'becase', 'b e c a :missing s e'],
  ['until', 'untill', 'u n t i l l:extra'],
  ['élève', 'éleve', 'é l e:wrong v e'],
])('the marks of %s written as %s are %s', (word, text, expected) => {
  const play = spelling([word]);
  play.spell(text);
  const [marks] = markAttempts(play.state());
  const shown = marks.map(({ character, mark }) => (mark === 'right' ? character : `${character}:${mark}`));
  expect(shown.join(' ')).toBe(expected);
});

test('the defaults of task and cue are left out of options and modes, so older saves are still found', () => {
  const released = { difficulty: 'medium', length: 5, seconds: null, rounds: 1, language: 'en' };
  expect(game.parseOptions({ task: 'guess', cue: 'listen' }).value).toStrictEqual(released);
  expect(modeOf({ task: 'guess', cue: 'look' })).toBe('medium-5-untimed-1');
  expect(modeOf({ task: 'spell', cue: 'look' })).toBe('medium-5-untimed-1-spell');
});

test('a mode of spelling reads back, and is not ranked', () => {
  const mode = modeOf({ task: 'spell', cue: 'listen', rounds: 'streak' });
  expect(readSpacemanMode(mode)).toMatchObject({ task: 'spell', cue: 'listen', isRanked: false });
});

test.each([
  ['chocolat', 'chocolate', 'chocolate'],
  ['chocolat', 'Du Chocolat, chaud', 'Du ___, chaud'],
])('the clue to %s, "%s", shows as "%s"', (word, clue, shown) => {
  expect(begin({ words: [{ word, clue }] }).view().clue).toBe(shown);
});
