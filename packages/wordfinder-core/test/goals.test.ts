import { Play } from '@orbit-arcade/game-kit';
import { createLexicon, loadLexicon } from '@orbit-arcade/words';
import { describe, expect, test } from 'vitest';
import { readList } from '../../words/scripts/lists.js';
import { createWordfinder, loadWordfinder, readWordfinderMode } from '../src/index.js';

const game = await loadWordfinder();
const lexicon = await loadLexicon();
const STILL = { now: () => 0, schedule: () => () => undefined };

function begin(options, seed = 'seed') {
  const play = new Play(game, options, seed, STILL);
  const letters = () => play.view.rack.join('');
  return Object.assign(play, {
    letters,
    words: () => lexicon.solve(letters(), 'common').sort((a, b) => a.length - b.length || a.localeCompare(b)),
    submit: (word) => play.dispatch({ type: 'submit', word }),
    hint: () => play.dispatch({ type: 'hint' }),
  });
}

describe('the goal `all`', () => {
  test('the usual goal is left out of options and modes, and a puzzle has no clock and no place on a board', () => {
    expect(game.parseOptions({ goal: 'ten' }).value).toEqual({ letters: 7, minutes: 5, allow: [], ban: [] });
    const { value } = game.parseOptions({ goal: 'all', minutes: 3 });
    expect(game.mode(value)).toBe('7-all');
    expect(game.deadline(game.start(value, 'a'))).toBeNull();
    expect(readWordfinderMode('7-all')).toMatchObject({ goal: 'all', minutes: null, isRanked: false });
    expect(game.parseOptions({ goal: 'some' }).message).toMatch(/^goal must be "ten" or "all"/);
  });

  test.each([7, 8])(
    'a rack of %i has 15 to 40 blank slots, by length, and one takes every tile',
    (letters) => {
      for (let seed = 0; seed < 200; seed++) {
        const play = begin({ goal: 'all', letters }, String(seed));
        const { slots, goal } = play.view;
        expect(slots.map(({ length }) => length)).toEqual(play.words().map(({ length }) => length));
        expect(goal).toBeGreaterThanOrEqual(15);
        expect(goal).toBeLessThanOrEqual(40);
        expect(slots.at(-1).length).toBe(letters);
        expect(slots.flatMap(({ pattern }) => pattern).filter(Boolean)).toEqual([]);
      }
    },
  );

  test('it keeps its rack past ten words, refuses another, and ends when every slot is filled', () => {
    const play = begin({ goal: 'all' });
    const words = play.words();
    expect(play.dispatch({ type: 'next' }).refused).toBe('one-rack');
    const last = words.map(play.submit).at(-1);
    expect(last.events.map(({ type }) => type)).toEqual(['correct', 'finished']);
    expect(play.view.slots.map(({ pattern }) => pattern.join(''))).toEqual(words);
    expect(play.view).toMatchObject({ rackCount: 1, rank: { step: 5 } });
    expect(play.outcome).toMatchObject({
      score: words.join('').length,
      slots: { count: words.length, filled: words.length },
    });
  });

  test('another accepted word scores, and fills no slot. A banned word has none', () => {
    const usual = begin({ goal: 'all' });
    const [banned] = usual.words();
    const play = begin({ goal: 'all', ban: [banned] });
    expect(play.view.goal).toBe(usual.view.goal - 1);
    const extra = lexicon.solve(play.letters()).find((word) => !lexicon.isCommon(word));
    play.submit(extra);
    play.dispatch({ type: 'finish' });
    expect(play.outcome).toMatchObject({ score: extra.length, slots: { filled: 0 } });
  });

  test('each hint uncovers a letter and costs its word a point, and no hint uncovers a last letter', () => {
    const play = begin({ goal: 'all' });
    const [first, second] = play.words();
    expect(play.hint().events).toEqual([{ type: 'hint', slot: 0, letter: first[0] }]);
    play.hint();
    expect(play.view.slots[0].pattern).toEqual([first[0], first[1], null, null]);
    expect(play.submit(first).events[0].points).toBe(2);
    expect(play.hint().events[0]).toMatchObject({ slot: 1, letter: second[0] });

    while (!play.hint().refused);
    expect(play.hint().refused).toBe('nothing-to-hint');
    expect(play.view.slots.slice(1).every(({ pattern }) => pattern.at(-1) === null)).toBe(true);
    expect(play.submit(second).events[0].points).toBe(1);
    expect(begin({}).hint().refused).toBe('no-hints');
  });

  test('words that make no puzzle are refused, and say so', () => {
    const few = 'rate tear tare teal late tale real earl alert later retails'.split(' ');
    const own = createWordfinder(createLexicon(few));
    expect(own.parseOptions({}).ok).toBe(true);
    expect(own.parseOptions({ goal: 'all' })).toMatchObject({
      reason: 'no-racks',
      message: expect.stringMatching(/15 to 40/),
    });
  });
});

test("a timed game's rank is by points for each of its minutes, and an endless game has none", () => {
  const play = begin({ minutes: 3 });
  expect(play.view.rank).toEqual({ step: 0, amount: 0, steps: [0, 9, 24, 48, 90, 150] });
  const steps = play
    .words()
    .slice(0, 3)
    .map((word) => play.submit(word) && play.view.rank.step);
  expect(steps).toEqual([0, 0, 1]);
  expect(begin({ minutes: null }).view.rank).toBeNull();
});

test("every rack's review has a word that uses all its tiles, common or not, and never a rude one", () => {
  const play = begin({ minutes: null });
  for (let rack = 0; rack < 500; rack++) play.dispatch({ type: 'next' });
  play.dispatch({ type: 'finish' });
  const racks = game.review(play.state);
  const unfit = new Set([...readList('unsuitable'), ...readList('rude')]);
  for (const { rack, longWord } of racks) {
    expect([...longWord].sort()).toEqual(rack.toSorted());
    expect(unfit.has(longWord), longWord).toBe(false);
  }
  expect(racks.some(({ longWord }) => !lexicon.isCommon(longWord))).toBe(true);
});

test.each([7, 8])('of every rack of %i, the long word that a review falls back on is fit to show', (size) => {
  const unfit = new Set([...readList('unsuitable'), ...readList('rude')]);
  const longWords = lexicon
    .sources(size)
    .map((source) => lexicon.solve(source).find(({ length }) => length === size));
  expect(longWords.length).toBeGreaterThan(5000);
  expect(longWords.filter((word) => !word || unfit.has(word))).toEqual([]);
});
