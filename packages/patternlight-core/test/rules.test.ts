import { Play } from '@orbit-arcade/game-kit';
import { conformance, createTestClock } from '@orbit-arcade/game-kit/testing';
import { describe, expect, test } from 'vitest';
import { createPatternLight } from '../src/index.js';

const game = createPatternLight();

function begin(options = {}) {
  const clock = createTestClock();
  const play = new Play(game, options, 'seed', clock);
  const press = (pad) => play.dispatch({ type: 'press', pad }).refused;
  /** Watches as a player does, and returns the lights seen. */
  function watch() {
    const lights = [];
    for (let before = null; play.view.phase !== 'repeating'; clock.advance(10)) {
      if (before === null && play.view.lit !== null) lights.push({ pad: play.view.lit, at: play.elapsed });
      before = play.view.lit;
    }
    return lights;
  }
  const pads = () => watch().map(({ pad }) => pad);
  const climb = (levels) => Array.from({ length: levels }, () => pads().map((pad) => press(pad) ?? pad));
  return { clock, play, press, watch, pads, climb, miss: () => press((pads()[0] + 1) % 4) };
}

describe('conformance', () => {
  const checks = conformance(game, {
    options: [{}, { sequence: 'growing', pace: 'brisk', regain: true }, { order: 'reverse' }],
    action: (state, random) => ({
      type: 'press',
      pad: random.below(5) ? (state.pads[state.step] ?? 0) : random.below(4),
    }),
  });
  for (const [name, check] of Object.entries(checks)) test(name, check);
});

test('level n shows n lights, with a dark gap even when a pad lights twice running', () => {
  const levels = begin().climb(12);
  expect(levels.map((pads) => pads.length)).toEqual(levels.map((_, index) => index + 1));
  expect(levels.some((pads) => pads.some((pad, index) => pad === pads[index - 1]))).toBe(true);
});

test.each([
  ['calm', 1000],
  ['normal', 700],
  ['brisk', 450],
])('at a %s pace a light comes every %i ms', (pace, period) => {
  const { climb, watch } = begin({ pace });
  climb(1);
  const [first, second] = watch();
  expect(second.at - first.at).toBe(period);
});

test('presses during the showing are refused and cost nothing', () => {
  const { clock, play, press } = begin();
  clock.advance(999);
  expect([play.view.phase, press(0)]).toEqual(['watching', 'not-your-turn']);
  clock.advance(1);
  expect([play.view.phase, press(0), play.view.hearts]).toEqual(['showing', 'not-your-turn', 3]);
});

test('three wrong presses end the game at the highest level reached, and hearts never go below zero', () => {
  const { play, press, climb, miss } = begin();
  climb(2);
  [1, 2, 3].forEach(miss);
  expect([press(0), play.view.hearts, play.outcome]).toEqual(['game-over', 0, { score: 3 }]);
});

test('after a miss, fresh shows a new sequence and growing shows the same one', () => {
  for (const sequence of ['fresh', 'growing']) {
    const { climb, pads, press } = begin({ sequence });
    const last = climb(6).at(-1);
    const first = pads();
    press((first[0] + 1) % 4);
    expect([`${pads()}` === `${first}`, `${first.slice(0, 6)}` === `${last}`]).toEqual(
      Array(2).fill(sequence === 'growing'),
    );
  }
});

test('reverse wants the last light first', () => {
  const { play, pads, press } = begin({ order: 'reverse' });
  for (let level = 1; level <= 5; level++) pads().reverse().forEach(press);
  expect(play.view).toMatchObject({ level: 6, hearts: 3 });
});

test('with regain each success wins back a heart, up to three', () => {
  const { play, climb, miss } = begin({ regain: true });
  miss();
  expect(play.view.hearts).toBe(2);
  climb(2);
  expect(play.view.hearts).toBe(3);
});

test('three pauses start the showing over for free, and after those play goes on', () => {
  const { play, watch } = begin();
  const phases = [1, 2, 3, 4].map(() => {
    watch();
    play.pause();
    play.resume();
    return play.view.phase;
  });
  expect([phases, play.view.hearts]).toEqual([['watching', 'watching', 'watching', 'repeating'], 3]);
  expect(play.dispatch({ type: 'reshow' }).refused).toBe('no-reshows-left');
});

test('the view counts the lights of a showing, and gives the right pad only after a miss', () => {
  const { clock, play, press, pads, climb } = begin({ order: 'reverse' });
  climb(1);
  const counts = new Set();
  for (clock.advance(900); play.view.phase !== 'repeating'; clock.advance(10)) counts.add(play.view.shown);
  expect([...counts]).toEqual([0, 1, 2]);
  play.dispatch({ type: 'reshow' });
  const [first, last] = pads();
  press(last);
  expect(play.view.miss).toBeNull();
  press((first + 1) % 4);
  expect(play.view.miss).toEqual({ place: 1, rightPad: first });
});
