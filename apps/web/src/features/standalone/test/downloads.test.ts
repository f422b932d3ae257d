import { drawn, main, textOf, until, useFakeClock } from '../../../../test/dom.js';
import { loadLexicon } from '@orbit-arcade/words';
import { strFromU8, unzipSync } from 'fflate';
import { Scorm12API } from 'scorm-again/scorm12';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Player } from '../../../../test/dom-player.js';
import { answersIn, checkVisit, recordFor, runPlatform } from '../../../../test/learning-platform.js';
import { loadEngine } from '../../../games/listing/listing.js';
import { listingOf } from '../../../games/listings.js';
import { engine as patternlight } from '../../../games/patternlight/engine.js';
import { engine as spaceman } from '../../../games/spaceman/engine.js';
import { engine as wordfinder } from '../../../games/wordfinder/engine.js';
import { readContents } from '../contents.js';
import { htmlFileOf } from '../html-file.js';
import { openGame } from '../open.js';
import { scormPackageOf } from '../scorm-package.js';

// A page reads its contents once, and here one page opens many files.
vi.mock('../contents.js', async (original) => ({ ...(await original()), readContents: vi.fn() }));

const ENGINES = { spaceman, wordfinder, patternlight };
const LOOK = { theme: 'auto' };
const PASSED = 'Best grade reported: 100/100. You have passed.';
const NOT_TAKEN = 'has not taken your latest work';
const parse = (page) => new DOMParser().parseFromString(page, 'text/html');
const status = () => textOf(main.querySelector('[role=status]'));
const wait = (time) => vi.advanceTimersByTimeAsync(time);
let listening;

async function shareable(game, options, title = '') {
  const listing = listingOf(game);
  await listing.loadElement();
  return { listing, title, options, packed: '1.a', edition: (await loadEngine(listing)).edition };
}

async function openFile(game, page) {
  readContents.mockReturnValue(JSON.parse(parse(page).getElementById('contents').textContent));
  await openGame(game, ENGINES[game]);
  return new Player(main.firstElementChild);
}

/** Nothing of a closed page runs on. */
async function closePage() {
  for (const [type, listener] of listening.mock.calls.splice(0)) removeEventListener(type, listener);
  main.replaceChildren();
  await drawn();
  vi.clearAllTimers();
}

/** Makes a package, and puts it on a platform. */
async function upload(game, options, passMark = 70) {
  const zip = await scormPackageOf(await shareable(game, options), LOOK, passMark);
  const files = unzipSync(new Uint8Array(await zip.arrayBuffer()));
  const records = new Map();

  async function enter(pupil, { core, failing = '' } = {}) {
    const kept = recordFor(pupil, strFromU8(files['imsmanifest.xml']), records.get(pupil), core);
    runPlatform(Scorm12API, kept, failing);
    const player = await openFile(game, strFromU8(files['index.html']));

    /** Closes the lesson, and gives what the platform is left with. */
    async function leave() {
      dispatchEvent(new Event('pagehide'));
      await closePage();
      checkVisit(window.calls);
      records.set(pupil, window.committed);
      return window.committed;
    }
    return { player, leave };
  }
  return { enter, records };
}

/** A pupil who has begun a package of Spaceman. */
async function begin(options, visit) {
  const platform = await upload('spaceman', options);
  const entered = await platform.enter('ann', visit);
  await entered.player.start();
  return { platform, ...entered };
}

beforeEach(() => {
  useFakeClock();
  listening = vi.spyOn(globalThis, 'addEventListener');
});
afterEach(closePage);

test("a list's text stays text in an HTML file, which is under 400 kB with 200 words and clues", async () => {
  const clue = '</script><!-- <script>window.ran = 1</script> $& "a" \\ &amp;'.padEnd(200, '.');
  const title = '</title><script>window.ran = 1</script>';
  const letters = (number) => String(number).replace(/\d/g, (digit) => 'abcdefghij'[digit]);
  const words = Array.from({ length: 200 }, (_, place) => ({ word: `z${letters(place)}`, clue }));
  const page = await htmlFileOf(await shareable('spaceman', { words }, title), LOOK);
  expect(page).not.toMatch(/<script>|<!--/);
  expect(parse(page).title).toBe(title);
  expect(Buffer.byteLength(page)).toBeLessThan(400_000);
  const player = await openFile('spaceman', page);
  await player.start();
  expect(textOf(player.root)).toContain(clue);
});

describe('a SCORM package’s grade', () => {
  test('spelling reports first attempts, practice is not reported, and the best game stands', async () => {
    const platform = await upload('spaceman', { words: ['café', 'moon'], task: 'spell', cue: 'look' }, 80);
    const { player, leave } = await platform.enter('ann');
    await player.start();
    await player.finish((word) => (word === 'café' ? ['oops', word] : [word]));
    expect(status()).toBe('Best grade reported: 50/100. Pass mark: 80/100.');
    await player.start('Practise missed words');
    await player.finish();
    await player.start('Play again');
    await player.finish((word) => ['oops', word]);

    const kept = await leave();
    expect(kept.core).toMatchObject({ lesson_status: 'failed', score: { raw: '50' } });
    expect(answersIn(kept)).toHaveLength(4);
    expect(answersIn(kept).slice(0, 2).sort()).toEqual([
      ['caf_00e9', 'oops', 'wrong'],
      ['moon', 'moon', 'correct'],
    ]);
  });

  test('a word that had to be shown is reported as shown, and counts neither for the pupil nor against them', async () => {
    const words = [{ word: 'moon', clue: 'It orbits us' }, 'sun'];
    const { player, leave } = await begin({ words, task: 'spell', cue: 'clue' });
    await player.finish();
    expect(status()).toBe(`${PASSED} Words that had to be shown, and are not marked: 1.`);
    expect(answersIn(await leave()).sort()).toEqual([
      ['moon', 'moon', 'correct'],
      ['sun', 'sun (shown)', 'neutral'],
    ]);
  });

  test("a word that runs out of time is reported then, and another tab's better grade is not lowered", async () => {
    const { player, leave } = await begin({ words: ['moon', 'sun'], seconds: 10 });
    await wait(11_000);
    expect(answersIn(window.committed)).toEqual([[await player.word(), '', 'wrong']]);
    window.API.LMSSetValue('cmi.core.score.raw', '100');
    window.API.LMSSetValue('cmi.core.lesson_status', 'passed');
    await player.finish();
    expect((await leave()).core).toMatchObject({ lesson_status: 'passed', score: { raw: '100' } });
  });

  test('a streak has its grade as soon as it has full marks', async () => {
    const { player } = await begin({ words: ['ox'], rounds: 'streak' });
    for (let word = 0; word < 10; word++) {
      expect(status()).toContain('Full marks are for 10 words won with no hint.');
      await player.type('ox');
      await player.press('Next word');
      await wait(250);
    }
    expect(status()).toBe(PASSED);
  });

  test('a package that is opened for review reports nothing, and says so', async () => {
    const { player, leave } = await begin({ words: ['moon'] }, { core: { lesson_mode: 'review' } });
    await player.finish();
    expect(status()).toContain('for viewing only');
    await leave();
    expect(window.calls.filter(({ name }) => name === 'LMSSetValue')).toEqual([]);
  });
});

describe('a pupil’s place in a SCORM package', () => {
  test("on a shared computer, one pupil never gets another's game", async () => {
    const { platform, player, leave } = await begin({ words: ['comet', 'moon'] });
    await player.winWord();
    await leave();
    const bo = await platform.enter('bo');
    await until(() => expect(bo.player.has('Start')).toBe(true));
    expect(bo.player.element.recording).toBeNull();
    expect(Object.keys(localStorage)).toEqual([]);
    expect(Object.keys(sessionStorage)).toEqual([]);
  });

  test('Wordfinder keeps its clock, and is graded on its stated scale', async () => {
    const platform = await upload('wordfinder', { minutes: 3 }, 5);
    const first = await platform.enter('ann');
    expect(status()).toContain('Full marks are for 48 points.');
    await first.player.start();
    const { recording, view } = first.player.element;
    const [word] = (await loadLexicon(recording)).solve(view.rack.join(''), 'common');
    await first.player.type([...word, 'Enter']);
    vi.advanceTimersByTime(100_000);
    expect((await first.leave()).core.lesson_status).toBe('incomplete');

    const { player, leave } = await platform.enter('ann');
    await player.press('Resume');
    expect(Math.floor(player.element.recording.elapsed / 20_000)).toBe(5);
    vi.advanceTimersByTime(81_000);
    const kept = await leave();
    const raw = String(Math.round(word.length / 0.48));
    expect(kept.core).toMatchObject({ lesson_status: 'passed', score: { raw } });
    expect(answersIn(kept)).toEqual([[word, word, 'correct']]);
  });

  test('PatternLight keeps its level, and is graded on its stated scale', async () => {
    async function hear({ element, root }) {
      while (element.view.phase !== 'repeating') await wait(900);
      const names = textOf(root.querySelector('p[aria-live]')).match(/red|gold|green|cyan/gi);
      return names.map((name) => ['red', 'gold', 'green', 'cyan'].indexOf(name.toLowerCase()));
    }
    const platform = await upload('patternlight', {});
    const first = await platform.enter('ann');
    expect(status()).toContain('Full marks are for getting through 10 levels.');
    await first.player.start();
    for (let level = 0; level < 2; level++)
      await first.player.type((await hear(first.player)).map((pad) => String(pad + 1)));
    await first.leave();

    const { player, leave } = await platform.enter('ann');
    await player.press('Resume');
    expect(player.element.view).toMatchObject({ level: 3, hearts: 3 });
    for (let heart = 0; heart < 3; heart++)
      await player.type(String((((await hear(player))[0] + 1) % 4) + 1));
    expect((await leave()).core).toMatchObject({ lesson_status: 'failed', score: { raw: '20' } });
  });

  test('a place from another package is dropped with a word of why, and its grade stands', async () => {
    const platform = await upload('spaceman', { words: ['moon'] });
    platform.records.set('ann', {
      suspend_data: '1.anotherlesson0.AAAA',
      core: { lesson_status: 'failed', score: { raw: '40' } },
    });
    const { player } = await platform.enter('ann');
    expect(status()).toMatch(/does not fit this game.*40\/100/);
    await player.start();
    expect(status()).toBe('Best grade reported: 40/100. Pass mark: 70/100.');
  });
});

describe('a learning platform that fails', () => {
  test.each(['LMSSetValue', 'LMSCommit'])(
    'work is sent again if %s fails, and the pupil is told meanwhile',
    async (method) => {
      const { player } = await begin({ words: ['moon'] });
      window.failing = method;
      await player.finish();
      expect(status()).toContain(NOT_TAKEN);
      window.failing = '';
      await wait(5000);
      expect(status()).toBe(PASSED);
      expect(window.committed.core).toMatchObject({
        lesson_status: 'passed',
        score: { raw: '100', min: '0', max: '100' },
      });
      expect(answersIn(window.committed)).toEqual([['moon', 'moon', 'correct']]);
    },
  );

  test('a pupil who leaves as soon as the network is back still has their grade and their place', async () => {
    const { platform, player, leave } = await begin({ words: ['moon'] });
    window.failing = 'LMSCommit';
    await player.finish();
    expect(status()).toContain(NOT_TAKEN);
    window.failing = '';
    expect((await leave()).core).toMatchObject({ lesson_status: 'passed', score: { raw: '100' } });
    const { root } = (await platform.enter('ann')).player;
    await until(() => expect(textOf(root)).toContain('Lift-off!'));
  });

  test('a record that cannot be read is not written over', async () => {
    const { player } = await begin({ words: ['moon'] }, { failing: 'LMSGetValue' });
    expect(status()).toContain('did not answer, so nothing is reported');
    await player.finish();
    dispatchEvent(new Event('pagehide'));
    expect(window.calls.map(({ name }) => name)).toEqual(['LMSInitialize']);
  });
});
