import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { Play } from '@orbit-arcade/game-kit';
import { loadSpaceman } from '@orbit-arcade/spaceman-core';
import { goTo } from '../support/maker.js';
import { kept, played } from '../support/progress.js';
import { ROOT } from '../support/servers.js';
import { expect, expectAccessible, test } from '../support/test.js';

const sample = (name) => JSON.parse(readFileSync(new URL(`../samples/${name}`, import.meta.url)));
const EXPORT = `${ROOT}/apps/web/test/samples/export-1.json`;

test('a shared result spoils nothing, and its link gives the same puzzle, the score to beat and both results', async ({
  open,
  page,
}) => {
  const player = await open('spaceman');
  await player.set({ seed: 'a' });
  await player.start();
  const word = await player.word();
  await player.button(/^Hint/).click();
  await player.finish();
  await page.getByRole('button', { name: /^Share/ }).click();
  const shared = await page.getByRole('textbox', { name: 'Challenge a friend' }).inputValue();
  expect(shared).not.toContain(word);

  // The friend's device has no record of the game.
  await kept(page, 1);
  await page.evaluate(() => {
    localStorage.clear();
    indexedDB.deleteDatabase('orbit-arcade');
  });
  await page.goto('about:blank');
  await page.goto(/http\S+/.exec(shared)[0]);
  await expect(page.getByText('Score to beat: 40')).toBeVisible();
  await player.start();
  expect(await player.word()).toBe(word);
  await player.finish();
  await page.getByRole('button', { name: 'Compare' }).click();
  await expect(page.getByRole('dialog', { name: 'You win!' })).toContainText(/You\s*50[^]*Your friend\s*40/);
  await expectAccessible(page);
});

test('a finished game is watched with play, speed and a scrubber, and watching records nothing', async ({
  open,
  page,
  site,
}) => {
  const player = await open('wordfinder');
  await player.start();
  await page.clock.fastForward(60_000);
  await player.advance();
  const { score } = await player.view();
  await player.finish();
  await kept(page, 1);
  await page.goto(`${site.url}progress/#history`);
  const stored = await page.evaluate(() => JSON.stringify(localStorage));
  await page.getByRole('link', { name: /^Watch/ }).click();

  const scrubber = page.getByRole('slider');
  await page.getByRole('button', { name: 'Pause the replay' }).click();
  for (const [place, expected] of [
    ['100', score],
    ['10', 0],
  ]) {
    await scrubber.fill(place);
    await expect(player.element.getByText(`Score ${expected}`, { exact: true })).toBeVisible();
  }
  await expectAccessible(page);
  await scrubber.fill('190');
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('8');
  await page.getByRole('button', { name: 'Play the replay' }).click();
  await expect(player.element.getByRole('heading', { name: '1 word found' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Play the replay' })).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).toBe(stored);
  await kept(page, 1);
});

test('progress is imported, charted, exported and erased', async ({ page, site }) => {
  await page.goto(`${site.url}progress/#data`);
  await page.getByLabel('Import').setInputFiles(EXPORT);
  await page.getByText('Games added').waitFor();
  await goTo(page, 'Summary');
  await expect(played(page, 'PatternLight')).toHaveText('6');
  await expect(page.getByRole('region', { name: 'PatternLight' })).toContainText('You are getting better.');
  await page.getByRole('link', { name: 'History: PatternLight' }).click();
  await expect(page.getByRole('img', { name: /^Chart of the last 6 scores/ })).toBeVisible();
  await expectAccessible(page);
  await goTo(page, 'Your data');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export' }).click();
  expect(readFileSync(await (await download).path(), 'utf8')).toBe(readFileSync(EXPORT, 'utf8'));
  await page.getByRole('button', { name: 'Erase everything' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Erase everything' }).click();
  await expect(page.getByText('Everything was erased.')).toBeVisible();
  await goTo(page, 'Summary');
  await expect(page.getByText('Play a game, and your best')).toBeVisible();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("when the browser's quota runs out, every score is kept and the player is told", async ({
  page,
  site,
  context,
}) => {
  const devTools = await context.newCDPSession(page);
  await devTools.send('Storage.overrideQuotaForOrigin', { origin: new URL(site.url).origin, quotaSize: 1e6 });
  const backup = JSON.parse(readFileSync(EXPORT));
  const engine = await loadSpaceman();
  // Random seeds cannot be compressed, so these recordings are well over the quota.
  const games = Array.from({ length: 1500 }, (_, index) => {
    const play = new Play(engine, { words: ['a'] }, randomBytes(750).toString('base64'));
    play.dispatch({ type: 'guess', letter: 'a' });
    const { recording, options } = play;
    return {
      id: `game${index}`,
      game: 'spaceman',
      mode: engine.mode(options),
      score: 50,
      at: index,
      kind: 'own',
      recording,
    };
  });
  await page.goto(`${site.url}progress/#data`);
  const buffer = Buffer.from(JSON.stringify({ ...backup, games }));
  await page.getByLabel('Import').setInputFiles({ name: 'all.json', mimeType: 'application/json', buffer });
  await expect(page.getByText('Space is short, so the oldest replays were not kept.')).toBeVisible();
  await goTo(page, 'Summary');
  await expect(played(page, 'Spaceman')).toHaveText('1500');
});

test.describe('what the first release stored and shared', () => {
  test.beforeEach(async ({ page, site }) => {
    const { local, database } = sample('storage-1.json');
    site.pages.set('blank.html', '');
    await page.goto(`${site.url}blank.html`);
    await page.evaluate(
      async ([records, stores]) => {
        Object.assign(localStorage, records);
        const request = indexedDB.open('orbit-arcade', 1);
        request.onupgradeneeded = () => {
          for (const [name, { options, index, rows }] of Object.entries(stores)) {
            const store = request.result.createObjectStore(name, options);
            if (index) store.createIndex(index, index);
            for (const row of rows) store.put(row);
          }
        };
        await new Promise((done) => (request.onsuccess = () => done(request.result.close())));
      },
      [local, database],
    );
  });

  test('saved games, choices, preferences, bests and history open whole', async ({ open, page, site }) => {
    for (const [game, view] of Object.entries(sample('storage-1.json').views)) {
      const player = await open(game);
      await expect(player.button('Carry on')).toBeVisible();
      await expect(player.button('Sound')).toHaveAttribute('aria-pressed', 'true');
      expect(await player.view()).toMatchObject(view);
    }
    expect(await (await open('wordfinder')).element.evaluate(({ options }) => options.letters)).toBe(8);
    await page.goto(`${site.url}progress/`);
    await expect(played(page, 'PatternLight')).toHaveText('6');
    await expect(page.getByRole('region', { name: 'All games' })).toContainText(/Most in a row\s*1/);
    await goTo(page, 'History');
    for (const game of ['Spaceman', 'Wordfinder', 'PatternLight']) {
      await page.getByRole('radio', { name: game }).check();
      await expect(page.getByRole('table', { name: 'Your best scores' })).toBeVisible();
    }
  });

  test('each kind of link opens', async ({ page, site }) => {
    for (const [link, text] of Object.entries(sample('links-1.json'))) {
      await page.goto('about:blank');
      await page.goto(site.url + link);
      await expect(page.getByText(text).first(), link).toBeVisible();
    }
  });

  test('a daily puzzle is the same as it was', async ({ open, page }) => {
    await page.clock.setSystemTime(new Date(2027, 0, 1, 12));
    const player = await open('spaceman', '#daily');
    await player.start();
    expect(await player.word()).toBe(sample('storage-1.json').dailyWord);
  });
});
