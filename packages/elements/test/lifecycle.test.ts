import { createSpaceman } from '@orbit-arcade/spaceman-core';
import { beforeEach, describe, expect, test } from 'vitest';
import { createBrowser, settled, STREAK } from './browser.js';

const LESSON = { purpose: 'lesson', options: {} };
let browser;
beforeEach(() => void (browser = createBrowser()));

async function finishedRecording() {
  const tab = await browser.play({ seed: 'watched' });
  browser.clock.advance(5000);
  tab.lose();
  const { recording } = tab.game.state.play;
  tab.game.quit();
  return recording;
}

describe('every call, in every phase', () => {
  const TIMED = { fixed: { ...STREAK, seconds: 10 } };
  const after = (act) => async () => {
    const tab = await browser.play(TIMED);
    await act(tab);
    return tab;
  };
  const PHASES = {
    loading: () => browser.newTab(TIMED),
    async failed() {
      browser.isOffline = true;
      const tab = await browser.open(TIMED);
      browser.isOffline = false;
      return tab;
    },
    idle: () => browser.open(TIMED),
    playing: after(() => undefined),
    paused: after((tab) => tab.game.pause()),
    ended: after((tab) => tab.lose()),
    /** With a paused game behind it. */
    watching: after(async (tab) => tab.game.watch(await finishedRecording())),
  };
  const CALLS = {
    start: (tab) => tab.game.start(),
    pause: (tab) => tab.game.pause(),
    resume: (tab) => tab.game.resume(),
    quit: (tab) => tab.game.quit(),
    retry: (tab) => tab.game.retry(),
    lose: (tab) => tab.lose(),
    wait: () => browser.clock.advance(10_000),
    watch: async (tab, recording) => tab.game.watch(recording),
    unwatch: (tab) => tab.game.watch(null),
    choose: (tab) => tab.game.choose({ language: 'fr' }),
    setUp(tab) {
      tab.ask({ seed: 'other' });
      tab.game.followHost();
    },
  };
  /** Where each call leads, once loading is over. Any call that is not listed leaves the phase as it is. */
  const MOVES = {
    loading: { start: 'playing', watch: 'watching', otherwise: 'idle' },
    failed: { start: 'playing', retry: 'idle', watch: 'watching', setUp: 'idle' },
    idle: { start: 'playing', watch: 'watching' },
    playing: {
      pause: 'paused',
      quit: 'idle',
      lose: 'ended',
      wait: 'ended',
      watch: 'watching',
      setUp: 'idle',
    },
    paused: { start: 'playing', resume: 'playing', quit: 'idle', watch: 'watching', setUp: 'idle' },
    ended: { start: 'playing', quit: 'idle', watch: 'watching', setUp: 'idle' },
    watching: { start: 'playing', quit: 'idle', unwatch: 'paused', setUp: 'idle' },
  };
  const cases = Object.entries(MOVES).flatMap(([phase, moves]) =>
    Object.keys(CALLS).map((call) => [phase, call, moves[call] ?? moves.otherwise ?? phase]),
  );

  test.each(cases)('%s, then %s, is %s', async (phase, call, expected) => {
    const recording = await finishedRecording();
    const made = PHASES[phase]();
    const tab = phase === 'loading' ? made : await made;
    expect(tab.phase()).toBe(phase);
    await CALLS[call](tab, recording);
    await settled();
    expect(tab.phase()).toBe(expected);
  });
});

describe('one game', () => {
  test('reports its life in order', async () => {
    const tab = await browser.play();
    tab.game.pause();
    tab.game.resume();
    tab.lose();
    const types = tab.heard
      .map(({ type }) => type)
      .filter((type) => type !== 'stepped' && type !== 'replaced');
    expect(types).toEqual(['ready', 'started', 'paused', 'resumed', 'ended']);
  });

  test.each([
    ['bad-option', { fixed: { length: 3 } }, /length must be/],
    ['bad-option', { seed: 'x'.repeat(1001) }, /seed must be/],
    ['wrong-edition', { edition: 'en-9' }, /No such edition/],
  ])('that cannot be set up fails with %s, and Start says why', async (reason, request, message) => {
    const tab = await browser.open(request);
    expect(tab.game.state).toMatchObject({ phase: 'failed', error: { reason } });
    await expect(tab.game.start()).rejects.toThrow(message);
  });

  test('comes back paused, with its moves, its time and its layout', async () => {
    const tab = await browser.play();
    tab.winWord();
    browser.clock.advance(3000);
    tab.game.save({ tiles: [2, 1] });
    const { state: life } = (await browser.open()).game;
    expect(life).toMatchObject({ phase: 'paused', layout: { tiles: [2, 1] } });
    expect(life.play.recording).toEqual(tab.game.state.play.recording);
  });

  test('that has ended stays through a reload, a replay, a lesson and a change of settings, and ends once', async () => {
    const first = await browser.play();
    first.winWord();
    first.lose();
    const tab = await browser.open();
    await tab.game.watch(tab.game.state.play.recording);
    await tab.game.watch(null);
    await tab.game.start(LESSON);
    tab.game.quit();
    tab.game.choose({ seconds: 30 });
    expect(tab.game.state).toMatchObject({
      phase: 'ended',
      isNewBest: true,
      play: { outcome: { score: 50 } },
    });
    expect([first.count('ended'), tab.count('ended'), tab.game.next.options.seconds]).toEqual([1, 0, 30]);
  });

  test('keeps its choices when one is refused', async () => {
    const tab = await browser.open();
    tab.game.choose({ seconds: 30 });
    expect(() => tab.game.choose({ seconds: 1 })).toThrow(/seconds must be/);
    expect((await browser.open()).game.next.options.seconds).toBe(30);
  });

  test('is not saved between its deadline and its end, when the timer is late', async () => {
    const request = { fixed: { ...STREAK, seconds: 10 } };
    const tab = await browser.play(request);
    browser.clock.freeze(11_000);
    tab.game.save();
    expect((await browser.open(request)).phase()).toBe('paused');
  });

  test('stays saved under its own set-up while the host asks for another', async () => {
    const tab = await browser.play();
    tab.winWord();
    for (const [seed, phase] of [
      ['other', 'idle'],
      [undefined, 'paused'],
    ]) {
      tab.ask({ seed });
      tab.game.followHost();
      await settled();
      expect(tab.phase()).toBe(phase);
    }
    expect(tab.view().score).toBe(50);
  });

  test('of an earlier edition is resumed in that edition', async () => {
    const earlier = createSpaceman({ medium: ['star', 'comet'] });
    browser.editions.push(earlier);
    const waiting = await browser.open();
    (await browser.play({ edition: earlier.edition })).type('s');
    await waiting.game.start();
    expect(waiting.view().pattern).toEqual(['s', null, null, null]);
  });
});

describe('practice', () => {
  test.each([
    ['a variation', (tab) => tab.game.start({ purpose: 'practice', options: { seconds: 60 } })],
    ['begun while the host has it on', (tab) => Object.assign(tab, { practice: true }).game.start()],
  ])('that is %s sets no best, even after a reload', async (_, begin) => {
    await begin(await browser.open());
    const tab = await browser.play();
    tab.winWord();
    tab.lose();
    expect([tab.game.state.isNewBest, tab.count('ended'), browser.bests()]).toEqual([false, 1, []]);
  });

  test('that the host switches on in mid-game sets no best', async () => {
    const tab = await browser.play();
    tab.winWord();
    tab.practice = true;
    tab.lose();
    expect(browser.bests()).toEqual([]);
  });

  test('a lesson stores nothing, and neither ends nor is quit as a game is', async () => {
    const tab = await browser.open();
    await tab.game.start(LESSON);
    tab.winWord();
    tab.lose();
    tab.game.quit();
    expect([Object.keys(browser.storage), tab.count('ended'), tab.count('quit')]).toEqual([[], 0, 0]);
  });
});

describe('calls that race', () => {
  const start = (tab) => tab.game.start();
  const watch = (tab, recording) => tab.game.watch(recording);
  const unwatch = (tab) => tab.game.watch(null);
  const quit = (tab) => tab.game.quit();
  const pause = (tab) => tab.game.pause();
  const resume = (tab) => tab.game.resume();

  describe.each(['loading', 'idle'])('while %s', (phase) => {
    test.each([
      ['start, start', [start, start], 'playing', 1],
      ['start, quit', [start, quit], 'idle', 0],
      ['start, pause', [start, pause], 'paused', 1],
      ['start, pause, resume', [start, pause, resume], 'playing', 1],
      ['start, watch', [start, watch], 'watching', 0],
      ['watch, start', [watch, start], 'playing', 1],
      ['watch, unwatch', [watch, unwatch], 'idle', 0],
      ['watch, unwatch, watch', [watch, unwatch, watch], 'watching', 0],
      ['watch, quit', [watch, quit], 'idle', 0],
    ])('%s: the last call wins', async (_, calls, expected, starts) => {
      const recording = await finishedRecording();
      const tab = phase === 'idle' ? await browser.open() : browser.newTab();
      await Promise.all(calls.map((call) => call(tab, recording)));
      await settled();
      expect([tab.phase(), tab.count('started')]).toEqual([expected, starts]);
    });
  });

  test('of two seeks made before a replay has opened, the later one stands', async () => {
    const recording = await finishedRecording();
    const tab = await browser.open();
    await Promise.all([tab.game.watch(recording, 4000), tab.game.watch(recording, 1000)]);
    expect(tab.game.state.cursor.elapsed).toBe(1000);
  });

  test('a start uses the set-up that the host asked for last, and a load that was overtaken is dropped', async () => {
    const tab = browser.newTab();
    const starting = tab.game.start();
    tab.ask({ seed: 'second' });
    tab.game.followHost();
    tab.ask({ seed: 'third' });
    await starting;
    expect(tab.game.state.play.recording.seed).toBe('third');
    expect(tab.count('started')).toBe(1);
  });

  test('a listener that quits on the last move still hears the ending, once', async () => {
    const tab = await browser.play();
    tab.onEvent = ({ type }) => type === 'stepped' && tab.phase() === 'ended' && tab.game.quit();
    tab.lose();
    expect([tab.phase(), tab.count('ended'), tab.count('quit')]).toEqual(['idle', 1, 0]);
  });

  test('a recording that does not check out is refused, and the game goes on', async () => {
    const recording = await finishedRecording();
    const tab = await browser.play();
    await expect(tab.game.watch({ ...recording, elapsed: 1 })).rejects.toThrow(/Time runs backwards/);
    expect(tab.phase()).toBe('playing');
  });
});
