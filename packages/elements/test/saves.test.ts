import { beforeEach, describe, expect, test, vi } from 'vitest';
import { MOST_ENDINGS } from '../src/lifecycle/save-slot.js';
import { nameOf } from '../src/lifecycle/set-up.js';
import { createBrowser, STREAK } from './browser.js';

let browser;
beforeEach(() => void (browser = createBrowser()));

describe('two tabs', () => {
  /** The first has won a word, and the second has taken the game on to 150. */
  async function staleAndAhead(request) {
    const stale = await browser.play(request);
    stale.winWord();
    const ahead = await browser.play(request);
    ahead.winWord();
    ahead.winWord();
    return [stale, ahead];
  }

  test.each([
    ['a move', (tab) => tab.type('a')],
    ['a pause', (tab) => tab.game.pause()],
    ['a save', (tab) => tab.game.save({})],
    ['a start', (tab) => tab.game.start()],
    ['a quit', (tab) => tab.game.quit()],
    ['catching up', (tab) => tab.game.catchUp()],
  ])('%s in the stale one finds the newer progress, and does not write over it', async (_, act) => {
    const [stale] = await staleAndAhead();
    await act(stale);
    expect([stale.view(), (await browser.open()).view()]).toMatchObject([
      { score: 150, livesLeft: 5 },
      { score: 150, livesLeft: 5 },
    ]);
    expect(stale.count('overtaken')).toBe(1);
  });

  test('Start in one that was left waiting resumes the game that the other began', async () => {
    const waiting = await browser.open();
    (await browser.play()).winWord();
    await waiting.game.start();
    expect([waiting.phase(), waiting.view().score, waiting.count('started')]).toEqual(['playing', 50, 0]);
  });

  test('a game lost in one is over in the other, and cannot be won there', async () => {
    const [stale, ahead] = await staleAndAhead();
    ahead.lose();
    stale.game.resume();
    stale.winWord();
    expect([stale.phase(), stale.view().score, stale.count('ended'), ahead.count('ended')]).toEqual([
      'ended',
      150,
      0,
      1,
    ]);
  });

  test('when both clocks run out, only the tab that was resumed last ends the game', async () => {
    const request = { fixed: { ...STREAK, seconds: 10 } };
    const tabs = [await browser.play(request), await browser.play(request)];
    browser.clock.advance(10_000);
    expect(tabs.map((tab) => tab.count('ended'))).toEqual([0, 1]);
  });

  test('a choice made in one applies to the next game in the other', async () => {
    const [one, other] = [await browser.open(), await browser.open()];
    one.game.choose({ seconds: 30 });
    await other.game.start();
    expect([other.view().endsAt, other.count('ready')]).toEqual([30_000, 2]);
  });
});

describe('with storage full', () => {
  test('a game goes on in the page, and the player is told', async () => {
    const tab = await browser.play();
    browser.isFull = true;
    tab.winWord();
    tab.game.pause();
    tab.game.resume();
    expect([tab.view().score, tab.storageErrors[0]]).toEqual([50, 'unavailable']);
  });

  test('a game that has ended is not left behind unfinished, to end again', async () => {
    const tab = await browser.play();
    browser.isFull = true;
    tab.lose();
    tab.game.catchUp();
    expect([tab.phase(), (await browser.open()).phase()]).toEqual(['ended', 'idle']);
  });
});

test("an option that is fixed at its implied value parts a free game's saves, and not a set puzzle's", () => {
  const table = { goal: { kind: 'value', implied: 'ten' }, letters: { kind: 'value' } };
  const isShared = (seed) =>
    nameOf({ table, seed, fixed: { goal: 'ten' } }) === nameOf({ table, seed, fixed: {} });
  expect([isShared(undefined), isShared('daily')]).toEqual([false, true]);
});

test('a game with every option fixed keeps its saves when a newer option is fixed at its implied value', () => {
  const released = { table: { letters: { kind: 'value' } }, fixed: { letters: 6 } };
  const table = { ...released.table, goal: { kind: 'value', implied: 'ten' } };
  expect(nameOf({ table, fixed: { letters: 6, goal: 'ten' } })).toBe(nameOf(released));
});

describe('a save', () => {
  async function reopenWith(change) {
    (await browser.play()).winWord();
    const [key] = browser.saveKeys();
    const text = JSON.stringify(change(JSON.parse(browser.storage[key])));
    browser.storage[key] = text;
    return [await browser.open(), key, text];
  }

  test('of format 1, which has no notes, is resumed', async () => {
    const [tab] = await reopenWith(({ data }) => ({ format: 1, data }));
    expect(tab.game.state).toMatchObject({
      phase: 'paused',
      purpose: 'scored',
      play: { view: { score: 50 } },
    });
  });

  test('that cannot be replayed is set aside, whole', async () => {
    const [tab, key, text] = await reopenWith(({ data }) => ({
      format: 1,
      data: { ...data, moves: [[0, {}]] },
    }));
    expect([tab.phase(), tab.storageErrors, browser.storage[key]]).toEqual(['idle', ['damaged'], undefined]);
    expect(Object.values(browser.storage)).toContain(text);
  });

  test.each([{ format: 2 }, { edition: 'en-9' }])(
    'from a newer version (%o) is left for it',
    async (newer) => {
      const [tab, key, text] = await reopenWith(({ data }) => ({ format: 1, data: { ...data, ...newer } }));
      await tab.game.start();
      tab.type('m');
      expect([tab.storageErrors[0], browser.storage[key]]).toEqual(['newer', text]);
      expect((await browser.open()).view().pattern[0]).toBe('m');
    },
  );

  test('that has ended gives way to later endings, and one that is under way never does', async () => {
    const now = vi.spyOn(Date, 'now');
    await browser.play({ seed: 'unfinished' });
    for (let day = 0; day <= MOST_ENDINGS; day++) {
      now.mockReturnValue(day);
      (await browser.play({ seed: `day ${day}` })).lose();
    }
    now.mockRestore();
    const phases = [];
    for (const seed of ['unfinished', 'day 0', 'day 1']) phases.push((await browser.open({ seed })).phase());
    expect(phases).toEqual(['paused', 'idle', 'ended']);
  });
});
