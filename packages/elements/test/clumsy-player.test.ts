// A player who presses twice, opens tabs, reloads, plays past midnight, fills the storage and loses the network.
import { replay } from '@orbit-arcade/game-kit';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { SaveSlot } from '../src/lifecycle/save-slot.js';
import { Shelf } from '../src/storage/index.js';
import { createBrowser, engine, settled, STREAK } from './browser.js';

const FIXED = { ...STREAK, seconds: 10 };
const MOST_TABS = 3;
const ignore = () => undefined;

afterEach(() => vi.restoreAllMocks());

/** What the player can do in one tab. */
const IN_A_TAB = {
  start: (tab) => tab.game.start().catch(ignore),
  practise: (tab) => tab.game.start({ purpose: 'practice', options: {} }).catch(ignore),
  lesson: (tab) => tab.game.start({ purpose: 'lesson', options: {} }).catch(ignore),
  hit: (tab) => tab.type('m'),
  miss: (tab) => tab.type('z'),
  win: (tab) => tab.winWord(),
  lose: (tab) => tab.lose(),
  pause: (tab) => tab.game.pause(),
  resume: (tab) => tab.game.resume(),
  quit: (tab) => tab.game.quit(),
  save: (tab) => tab.game.save({}),
  look: (tab) => tab.game.catchUp(),
  watch: (tab) => tab.game.watch(tab.game.state.play?.recording ?? null).catch(ignore),
};

/** What can happen around the tabs. */
const AROUND = {
  newTab: (world) => world.tabs.length < MOST_TABS && world.tabs.push(world.open()),
  reload(world, place) {
    world.close(world.tabs[place]);
    world.tabs[place] = world.open();
  },
  /** A tab that is open moves on to the new day's puzzle, whose save is another. */
  midnight(world, place) {
    world.day++;
    world.tabs[place].ask(world.request());
    world.tabs[place].game.followHost();
  },
  wait: ({ browser }) => browser.clock.advance(6000),
  freeze: ({ browser }) => browser.clock.freeze(11_000),
  fillOrFree: ({ browser }) => (browser.isFull = !browser.isFull),
  cutOrMend: ({ browser }) => (browser.isOffline = !browser.isOffline),
};

const COMMON = ['start', 'start', 'start', 'win', 'win', 'win', 'resume', 'lose', 'newTab'];
const turns = fc.array(
  fc.record({
    act: fc.constantFrom(...Object.keys(IN_A_TAB), ...Object.keys(AROUND), ...COMMON),
    tab: fc.nat(MOST_TABS - 1),
    isDouble: fc.boolean(),
    /** Whether the next turn comes before this one's loads have finished. */
    isHurried: fc.constantFrom(false, false, false, true),
  }),
  { maxLength: 40, size: 'max' },
);

/** Watches a browser from outside, and throws when a promise is broken. Each game is known by its seed. */
function createWorld(tally) {
  const browser = createBrowser();
  const world = { browser, day: 0, tabs: [] };
  const practice = new Set();
  const ended = new Set();
  const quit = new Set();
  /** The moves of each game, as far as they have ever been stored. */
  const storedMoves = new Map();
  let highestScored = 0;
  let stored = new Map();

  function hear(tab, { type, purpose, recording, outcome, isNewBest }) {
    tally[type] = (tally[type] ?? 0) + 1;
    if (type === 'started' && purpose !== 'scored') practice.add(tab.game.state.play.recording.seed);
    if (type === 'quit') quit.add(tab.lastSeed);
    if (type === 'started' || type === 'replaced')
      tab.lastSeed = tab.game.state.play?.recording.seed ?? tab.lastSeed;
    if (type !== 'ended') return;
    expect(ended.has(recording.seed), 'A game ends at most once').toBe(false);
    ended.add(recording.seed);
    if (practice.has(recording.seed)) expect(isNewBest, 'Practice sets no best').toBe(false);
    else highestScored = Math.max(highestScored, outcome.score);
  }

  // The day is in the options, not the seed, so that every game has a seed of its own.
  world.request = () => ({ fixed: { ...FIXED, language: `en-${world.day}` } });
  world.open = () => {
    const tab = browser.newTab(world.request());
    tab.onEvent = (event) => hear(tab, event);
    return tab;
  };
  world.close = (tab) => {
    // A page is hidden, which pauses it, and then its pending calls and timers go with it.
    tab.game.pause();
    tab.onEvent = undefined;
    tab.ask({ seed: 'closed', edition: 'closed' });
    tab.game.followHost();
  };

  world.checkStored = () => {
    const saves = browser.saveKeys().map((key) => JSON.parse(browser.storage[key]).data);
    const now = new Map(saves.map((save) => [save.seed, save]));
    for (const { seed, moves } of saves) {
      const before = storedMoves.get(seed) ?? [];
      expect(moves.slice(0, before.length), 'Progress never goes backwards').toEqual(before);
      storedMoves.set(seed, moves);
    }
    for (const [seed] of stored) {
      if (!now.has(seed)) expect(ended.has(seed) || quit.has(seed), 'No game vanishes unfinished').toBe(true);
    }
    stored = now;
    expect(Math.max(0, ...browser.bests()), 'Practice sets no best').toBeLessThanOrEqual(highestScored);
  };

  /** A tab that has looked shows what is stored, unless it has said that it could not store something. */
  world.checkShown = () => {
    for (const tab of world.tabs) {
      const { phase, purpose } = tab.game.state;
      if (tab.storageErrors.length > 0 || purpose === 'lesson' || ['failed', 'watching'].includes(phase))
        continue;
      tab.game.catchUp();
      const language = tab.setUp.request.fixed.language;
      const save = [...stored.values()].find(({ options }) => options.language === language);
      const view = save && engine.view(replay(engine, save).value.state);
      expect(tab.view(), 'What is shown agrees with what is stored').toEqual(view);
    }
  };

  world.tabs.push(world.open());
  return world;
}

async function playClumsily(numRuns) {
  const tally = {};
  const property = fc.asyncProperty(turns, async (script) => {
    const world = createWorld(tally);
    for (const { act, tab, isDouble, isHurried } of script) {
      const place = tab % world.tabs.length;
      for (let press = 0; press < (isDouble && act in IN_A_TAB ? 2 : 1); press++) {
        if (act in IN_A_TAB) void IN_A_TAB[act](world.tabs[place]);
        else AROUND[act](world, place);
      }
      if (!isHurried) await settled();
      world.checkStored();
    }
    await settled();
    world.checkStored();
    world.checkShown();
  });
  await fc.assert(property, { seed: 1969, numRuns, endOnFailure: true, includeErrorInReport: true });
  return tally;
}

test('a clumsy player loses nothing, in 3,000 runs', async () => {
  const tally = await playClumsily(3000);
  // The runs must reach what they are for.
  for (const type of ['started', 'resumed', 'overtaken', 'ended', 'quit', 'failed'])
    expect(tally[type], type).toBeGreaterThan(300);
});

test.each([
  [
    'is written without being read again',
    /Progress never goes backwards|No game vanishes|ends at most once|shown agrees/,
    () => vi.spyOn(SaveSlot.prototype, 'isOvertaken', 'get').mockReturnValue(false),
  ],
  [
    'forgets that a game is practice',
    /Practice sets no best/,
    () => {
      const { notesOn } = Shelf.prototype;
      vi.spyOn(Shelf.prototype, 'notesOn').mockImplementation(function (name) {
        const notes = notesOn.call(this, name);
        return notes && { ...notes, isPractice: false };
      });
    },
  ],
  [
    'does not keep an ending',
    /ends at most once|shown agrees/,
    () => {
      const { write } = SaveSlot.prototype;
      vi.spyOn(SaveSlot.prototype, 'write').mockImplementation(function (game) {
        if (game.phase !== 'ended') write.call(this, game);
      });
    },
  ],
])('the clumsy player catches a save that %s', async (_, broken, breakSave) => {
  breakSave();
  await expect(playClumsily(3000)).rejects.toThrow(broken);
});
