import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createDevice, DAY } from '../../../test/device/device.js';
import { friendsGame, pack } from '../../../test/device/links.js';

const COMET = `spaceman/#own=${pack({ title: '', options: { words: ['comet'] } })}`;

describe('an ending', () => {
  test.each([
    ['Spaceman', COMET, 'Print', ['Time for each word', '30 sec']],
    ['Wordfinder', 'wordfinder/', 'Missed words', ['Letters', '8']],
    ['PatternLight', 'patternlight/', 'Play again', ['Speed', 'Slow']],
  ])(
    'of %s stays through a reload, a change of settings, and its replay and Back',
    async (_, path, control, setting) => {
      const tab = await createDevice().open(path);
      await tab.play();
      const ending = tab.view;
      function isStillThere() {
        expect(tab.controls).toContain(control);
        expect(tab.view).toEqual(ending);
      }

      await tab.reload();
      isStillThere();
      await tab.setUp(...setting);
      isStillThere();
      await tab.press('Watch replay');
      expect(tab.all('input[type=range]')).toHaveLength(1);
      await tab.back();
      isStillThere();
      expect(tab.heard('end')).toHaveLength(1);
    },
  );

  test('is not shared over the next game, if Share is slow', async () => {
    const tab = await createDevice().open('wordfinder/');
    await tab.play();
    await tab.press('Share');
    expect(tab.all('dialog')).toHaveLength(1);
    await tab.press('Close');

    // The link is packed in a later task, and by then the game has begun.
    tab.click(tab.find('Share'));
    await tab.press('Play again');
    expect(tab.all('dialog')).toEqual([]);
    expect(tab.controls).toContain('Pause');
  });
});

describe('the practice of missed words', () => {
  test('is not shared, and is filed as what it is', async () => {
    const tab = await createDevice().open('spaceman/');
    await tab.set({ task: 'spell' });
    await tab.start();
    const word = await tab.word();
    for (const attempt of ['zzz', word]) await tab.spell(attempt);
    expect(tab.controls).toContain('Share');
    await tab.start('Practise missed words');
    await tab.spell(word);
    expect(tab.controls).toContain('Play again');
    expect(tab.controls.join()).not.toContain('Share');
    await tab.goto('progress/');
    expect(tab.played('Spaceman')).toBe(2);
    await tab.press('History');
    const chosen = tab.all('main option').filter(({ selected }) => selected);
    expect(chosen.map(({ textContent }) => textContent.trim())).toEqual([
      expect.stringMatching(/^Missed words/),
    ]);
    expect(tab.text).toContain('(practice)');
  });

  test('sets no best, even after a reload', async () => {
    const device = createDevice();
    const tab = await device.open(COMET);
    await tab.start();
    await tab.loseWord();
    await tab.start('Practise missed words');
    await tab.reload();
    await tab.play('Carry on');
    expect(tab.text).not.toMatch(/best/i);
    expect([tab.view.score, tab.heard('notice'), device.records('best/')]).toEqual([50, [], {}]);
  });
});

describe('a replay', () => {
  test('that is scrubbed back shows that moment, and stops when a window covers it', async () => {
    const recording = await friendsGame({}, 'a', 2);
    const moves = recording.moves.map(([, action], index) => [(index + 1) * 4000, action]);
    const device = createDevice();
    const tab = await device.open(
      `spaceman/#watch=${pack({ ...recording, moves, elapsed: moves.at(-1)[0] })}`,
    );
    await tab.press('Pause the replay');
    await tab.press('Play the replay');
    await device.wait(4500);
    expect(tab.text).toMatch(/No [A-Z]\./);

    for (const [cover, uncover] of [
      ['How to play', 'Play the replay'],
      ['Menu', 'Close'],
    ]) {
      await tab.press(cover);
      const { view } = tab;
      await device.wait(20_000);
      expect(tab.view).toEqual(view);
      await tab.press(uncover);
      expect(tab.all('dialog')).toEqual([]);
    }

    await tab.fill(/^Position/, '0');
    expect(tab.text).toContain('Pick a letter.');
    expect(tab.text).not.toContain('Best');
  });

  test('gives way to a later watch() or start()', async () => {
    const { game } = await createDevice().open('host/', {
      markup: '<spaceman-game seed="own"></spaceman-game>',
    });
    const recording = await friendsGame({}, 'watched', 0);
    await Promise.all([game.watch(recording), game.watch(null)]);
    expect(game.recording).toBeNull();
    await game.watch(recording);
    expect(game.recording.seed).toBe('watched');
    await game.start();
    expect(game.recording.seed).toBe('own');
  });
});

describe('a second tab', () => {
  const moves = (tab) => tab.game.recording.moves;
  const goOn = {
    spaceman: (tab) => tab.press(/^Hint/),
    wordfinder: async (tab) => tab.submit((await tab.rackWords())[1]),
    patternlight: (tab) => tab.climb(1),
  };

  test.each(Object.keys(goOn).flatMap((game) => ['heard', 'missed'].map((news) => [game, news])))(
    "at %s, which %s another's progress, resumes from that progress",
    async (game, news) => {
      const device = createDevice();
      const stale = await device.open(`${game}/`, { isDeaf: news === 'missed' });
      await stale.start();
      await stale.advance();
      await stale.press('Pause');

      const ahead = await device.open(`${game}/`);
      await ahead.press('Carry on');
      await goOn[game](ahead);
      await ahead.press('Pause');
      const newest = moves(ahead);
      ahead.close();

      expect(stale.text.includes('last played in another tab')).toBe(news === 'heard');
      await stale.press('Carry on');
      await stale.reload();
      expect(newest.length).toBeGreaterThan(1);
      expect(moves(stale).slice(0, newest.length)).toEqual(newest);
    },
  );

  test.each(['spaceman/', 'spaceman/#daily'])(
    'left showing Start at %s resumes the game that the other began',
    async (path) => {
      const device = createDevice();
      const waiting = await device.open(path, { isDeaf: true });
      const other = await device.open(path);
      await other.start();
      await other.press(/^Hint/);
      await waiting.start();
      expect(moves(waiting)).toEqual(moves(other));
      expect(other.controls).toContain('Carry on');

      await waiting.finish();
      await waiting.goto('');
      expect(waiting.text.includes('✓ Today: 140')).toBe(path.includes('daily'));
      await waiting.goto('progress/');
      expect(waiting.played('Spaceman')).toBe(1);
    },
  );

  test('that finishes a different game has it counted too, and no best drops', async () => {
    const device = createDevice();
    const [first, second] = [await device.open('spaceman/'), await device.open('spaceman/')];
    await second.set({ seed: 'another' });
    for (const tab of [second, first]) await tab.start();
    await second.finish();
    await first.press(/^Hint/);
    await first.finish();
    await first.goto('progress/');
    expect(first.played('Spaceman')).toBe(2);
    expect(Object.values(device.records('best/'))).toEqual([50]);
  });
});

test('a corrupt saved game is set aside, and the rest loads', async () => {
  const device = createDevice();
  const tab = await device.open('spaceman/');
  await tab.play();
  await tab.start('Play again');
  await tab.press('Pause');
  device.storage[Object.keys(device.storage).find((key) => key.includes('/save/'))] = '{oops';
  await tab.reload();
  expect(tab.texts('.swal2-toast')[0]).toContain('could not be read');
  await tab.start();
  expect(tab.text).toContain('Best 50');
  expect(Object.values(device.storage)).toContain('{oops');
});

test('Quit asks first once there is progress, and the quit() method never does', async () => {
  const device = createDevice();
  const tab = await device.open('spaceman/');
  await tab.start();
  await tab.press('Quit');
  expect(tab.view).toBeNull();

  await tab.start();
  await tab.advance();
  for (const decline of [() => tab.type(['Escape']), () => tab.press('Keep playing')]) {
    await tab.press('Quit');
    expect(tab.texts('[role=alertdialog]')[0]).toContain('Quit this game?');
    await decline();
    expect(tab.controls).toContain('Hint costs a guess');
  }
  tab.game.quit();
  await device.settle();
  expect([tab.all('[role=alertdialog]'), tab.view]).toEqual([[], null]);
});

test("a host's page that is busy itself does not stop a game in it", async () => {
  const markup = '<main aria-busy="true"><spaceman-game></spaceman-game></main>';
  const tab = await createDevice().open('host/', { markup });
  await tab.start();
  expect(tab.view).toMatchObject({ phase: 'guessing' });
});

test('hiding the tab pauses the game, and the host hears', async () => {
  const tab = await createDevice().open('wordfinder/');
  await tab.start();
  await tab.hide();
  expect(tab.controls).toContain('Carry on');
  expect(tab.heard('pause')).toHaveLength(1);
});

test("closing Spaceman's help does not count as having seen Wordfinder's", async () => {
  const tab = await createDevice().open('spaceman/');
  await tab.press('How to play');
  await tab.press('Close');
  await tab.goto('wordfinder/');
  expect(tab.names('dialog')).toEqual(['How to play']);
});

// The clumsy player of packages/elements/test, at the site's daily puzzle, in two tabs.
describe('a clumsy player', () => {
  async function pressIfThere(tab, name) {
    if (tab.controls.some((each) => name.test(each))) await tab.pressTwice(name);
  }
  const ACTS = {
    go: (tab) => pressIfThere(tab, /^(Start|Carry on|Next word|Play again|Try again)$/),
    hint: (tab) => pressIfThere(tab, /^Hint/),
    win: (tab) => tab.view?.phase === 'guessing' && tab.winWord(),
    lose: (tab) => tab.view?.phase === 'guessing' && tab.loseWord(),
    reload: (tab) => tab.reload(),
    midnight: (tab) => tab.device.sleep(DAY),
    async failedLoad(tab) {
      tab.device.cannotLoadWords = true;
      await tab.reload();
      tab.device.cannotLoadWords = false;
      await tab.press('Try again');
    },
    /** The next move cannot be stored. */
    async fullStorage(tab) {
      tab.device.isStorageFull = true;
      await ACTS.hint(tab);
      tab.device.isStorageFull = false;
      tab.game.pause();
      await tab.device.settle();
    },
  };
  const MISHAPS = ['hint', 'reload', 'midnight', 'failedLoad', 'fullStorage'];
  const turn = fc.record({
    tab: fc.nat(1),
    mishap: fc.constantFrom(...MISHAPS, ...MISHAPS.slice(0, 2), 'go'),
    word: fc.constantFrom('win', 'win', 'lose'),
  });
  const scripts = fc.sample(fc.array(turn, { minLength: 8, maxLength: 8 }), { seed: 1969, numRuns: 4 });

  test.each(scripts.map((script, run) => [run + 1, script]))('loses nothing, run %i', async (_, script) => {
    const device = createDevice();
    const tabs = [await device.open('spaceman/#daily'), await device.open('spaceman/#daily')];
    const endings = [];
    /** For each seed: the moves last stored. */
    const before = new Map();

    function check() {
      for (const tab of tabs) {
        endings.push(...tab.heard('end'));
        tab.events.length = 0;
      }
      const saves = new Map(Object.values(device.records('save/')).map(({ seed, moves }) => [seed, moves]));
      for (const shown of tabs.flatMap(({ game }) => game.recording ?? []))
        expect(shown.moves, 'What is shown agrees with what is stored').toEqual(saves.get(shown.seed));
      for (const [seed, moves] of before) {
        expect(saves.has(seed), 'No game vanishes').toBe(true);
        if (endings.some(({ recording }) => JSON.stringify(recording.moves) === JSON.stringify(moves)))
          continue;
        expect(saves.get(seed).slice(0, moves.length), 'Progress never goes backwards').toEqual(moves);
      }
      for (const [seed, moves] of saves) before.set(seed, moves);
    }

    for (const { tab, mishap, word } of script) {
      for (const act of ['go', mishap, 'go', word]) {
        await device.wait(1000);
        await ACTS[act](tabs[tab]);
        check();
      }
    }

    const openings = endings.map(({ recording }) =>
      JSON.stringify([recording.seed, recording.moves.slice(0, 3)]),
    );
    expect(endings.length).toBeGreaterThan(0);
    expect(new Set(openings).size, 'A game ends at most once').toBe(endings.length);
    const firstTries = new Map(
      endings.toReversed().map(({ recording, outcome }) => [recording.seed, outcome.score]),
    );
    const records = device.records();
    for (const [seed, score] of firstTries) expect(records[seed.replaceAll(':', '/')]).toBe(score);
    const best = records['best/spaceman/topic-untimed-3'] ?? 0;
    expect(best, 'Practice sets no best').toBe(Math.max(0, ...firstTries.values()));
    await tabs[0].goto('progress/');
    expect(tabs[0].played('Spaceman')).toBe(endings.length);
  });
});
