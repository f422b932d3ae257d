// A browser in miniature: one storage that can fill up, one clock, one network, and any number of tabs.
import { createTestClock } from '@orbit-arcade/game-kit/testing';
import { createSpaceman, SPACEMAN_OPTIONS } from '@orbit-arcade/spaceman-core';
import { vi } from 'vitest';
import { Lifecycle } from '../src/lifecycle/lifecycle.js';
import { SetUp } from '../src/lifecycle/set-up.js';
import { Shelf } from '../src/storage/index.js';

/** Every four-letter word is "moon": `m`, `o` and `n` win it, and five other letters lose it. */
export const engine = createSpaceman({ medium: ['moon', 'comet'] });
export const STREAK = { length: 4, rounds: 'streak' };

/** Lets every promise that can settle do so. */
export const settled = () => new Promise((done) => setImmediate(done));

export function createBrowser() {
  const browser = { clock: createTestClock(), isFull: false, isOffline: false, editions: [engine], seeds: 0 };
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    removeItem: (key) => Reflect.deleteProperty(storage, key),
    setItem(key, text) {
      // As in a real browser, a full storage still takes a write that needs no more room.
      if (browser.isFull && text.length > (storage[key]?.length ?? 0))
        throw new DOMException('', 'QuotaExceededError');
      storage[key] = text;
    },
  });
  vi.stubGlobal('localStorage', storage);

  async function load(edition = engine.edition) {
    if (browser.isOffline) throw new Error('Offline.');
    const found = browser.editions.find((game) => game.edition === edition);
    if (!found) throw new RangeError('No such edition.');
    return found;
  }

  /** A page that has begun to load. It hears of other tabs only when a test calls `catchUp`. */
  function newTab({ fixed = STREAK, ...request } = {}) {
    const tab = { heard: [], storageErrors: [], practice: false };
    const onError = (error) => tab.storageErrors.push(error);
    tab.store = new Shelf('', onError, new Map());
    tab.ask = (changes) => {
      tab.setUp = new SetUp(
        { id: 'spaceman', table: SPACEMAN_OPTIONS, fixed, ...request, ...changes },
        { store: tab.store, copy: 0, onStorageError: onError },
      );
    };
    tab.ask();
    tab.game = new Lifecycle({
      clock: browser.clock,
      load,
      setUp: () => tab.setUp,
      seedFor: () => tab.setUp.request.seed ?? `seed ${++browser.seeds}`,
      isPractice: () => tab.practice,
      report(event) {
        tab.heard.push(event);
        tab.onEvent?.(event);
      },
    });
    tab.phase = () => tab.game.state.phase;
    tab.view = () => tab.game.state.play?.view;
    tab.count = (type) => tab.heard.filter((event) => event.type === type).length;
    tab.type = (letters) => [...letters].forEach((letter) => tab.game.dispatch({ type: 'guess', letter }));
    tab.winWord = () => {
      tab.type('mon');
      tab.game.dispatch({ type: 'next' });
    };
    tab.lose = () => tab.type('abcde');
    tab.game.followHost();
    return tab;
  }

  async function open(request) {
    const tab = newTab(request);
    await settled();
    return tab;
  }

  async function play(request) {
    const tab = await open(request);
    await tab.game.start();
    return tab;
  }

  const saveKeys = () => Object.keys(storage).filter((key) => key.startsWith('orbit-arcade//save/'));
  const bests = () => new Shelf().bests().map(({ score }) => score);
  return Object.assign(browser, { storage, newTab, open, play, saveKeys, bests });
}
