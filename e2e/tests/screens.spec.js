import { readdirSync } from 'node:fs';
import { loadWordfinder } from '@orbit-arcade/wordfinder-core';
import { HtmlValidate } from 'html-validate';
import { faintTexts, layoutFaults, LOOKS, wear } from '../support/looks.js';
import { GAMES } from '../support/player.js';
import { DIST } from '../support/servers.js';
import { expect, expectAccessible, holdClock, test } from '../support/test.js';

const SIZES = [
  [320, 568],
  [390, 844],
  [844, 390],
  [768, 1024],
  [1280, 720],
  [1920, 1080],
];
const LARGEST = {
  spaceman: { length: 10, difficulty: 'beginner', rounds: 2 },
  wordfinder: { letters: 8 },
  patternlight: {},
};

/**
 * Checks the screen on show: that it fits, and that it can be read in these looks. A notice over the game's name must
 * pass before contrast is measured. A screen's markup is the same in every size and look, so axe scans it once.
 */
async function check(player, { looks = LOOKS, isScanned = true } = {}) {
  const { page, element } = player;
  expect(await element.evaluate(layoutFaults)).toEqual([]);
  await page.clock.runFor(1900);
  await page.clock.runFor(1900);
  await expect(page.locator('.swal2-toast:visible, .notice')).toHaveCount(0);
  for (const look of looks) {
    await wear(player, look);
    expect(await faintTexts(page), look).toEqual([]);
  }
  if (isScanned) await expectAccessible(page);
}

/** The seed, of the first 300, whose slots hold the most letters. */
async function seedOfLargestPuzzle() {
  const game = await loadWordfinder();
  const { value: options } = game.parseOptions({ goal: 'all', letters: 8 });
  const size = (seed) =>
    game.view(game.start(options, seed)).slots.reduce((sum, { length }) => sum + length, 0);
  return Array.from({ length: 300 }, (_, seed) => String(seed)).sort((a, b) => size(b) - size(a))[0];
}

test.use({ reducedMotion: 'reduce' });

for (const game of GAMES) {
  for (const [place, [width, height]] of SIZES.entries()) {
    // The smallest size has every look, and the scan. The others take the looks in turn.
    const how = place === 0 ? {} : { looks: [LOOKS[place % LOOKS.length]], isScanned: false };
    test(`${game} fits ${width}×${height}, and can be read in every phase`, async ({ open, page }) => {
      await page.setViewportSize({ width, height });
      const player = await open(game);
      await player.set({ seed: 'screens', ...LARGEST[game] });
      await expect(player.button('Start')).toBeVisible();
      await check(player, how);
      if (game === 'wordfinder') {
        await player.button('Close').click();
        await check(player, how);
      }
      await player.start();
      if (game === 'wordfinder')
        for (const word of (await player.rackWords()).sort((a, b) => b.length - a.length).slice(0, 9))
          await player.submit(word);
      else await player.advance();
      await check(player, how);
      await player.button('Settings').click();
      await check(player, how);
      await player.button('Close').click();
      if (game === 'patternlight') await player.button('Carry on').click();
      await player.finish();
      await check(player, how);
    });
  }

  test(`at 200% text size every control of ${game} can still be reached`, async ({ open, page }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    await (
      await page.context().newCDPSession(page)
    ).send('Page.setFontSizes', { fontSizes: { standard: 32, fixed: 26 } });
    const player = await open(game);
    await player.start();
    expect(
      await player.button('Pause').evaluate((button) => parseFloat(getComputedStyle(button).fontSize)),
    ).toBeGreaterThanOrEqual(28);
    for (const button of await player.element.locator('button:visible:not(.unseen)').all()) {
      await button.scrollIntoViewIfNeeded();
      await expect(button).toBeInViewport({ ratio: 0.95 });
    }
  });
}

test('verdicts, the pause card and the question before quitting can be read in every look', async ({
  open,
  page,
}) => {
  const player = await open('wordfinder');
  await player.start();
  await player.submit('a');
  await holdClock(page);
  const [right] = await player.rackWords();
  for (const word of [right, 'a']) {
    await player.submit(word);
    await page.clock.runFor(100);
    await expect(page.locator('.swal2-toast:visible, .notice')).toBeVisible();
    for (const look of LOOKS) {
      await wear(player, look);
      expect(await faintTexts(page), `${word}, ${look}`).toEqual([]);
    }
  }
  await page.clock.resume();
  await player.button('Pause').click();
  await check(player);
  await player.button('Quit').click();
  await check(player);
});

test('the measure of contrast finds faint text on a gradient', async ({ open, page }) => {
  const player = await open('spaceman');
  await expect(player.button('Start')).toBeVisible();
  await player.element.evaluate(({ style }) =>
    style.setProperty('--game-background', 'linear-gradient(#000, #fff)'),
  );
  await player.element.evaluate(({ style }) => style.setProperty('--game-text', '#fff'));
  expect((await faintTexts(page)).join()).toContain('Difficulty');
});

test('in forced colours a hit and a miss differ in shape, and the plain font replaces the display fonts', async ({
  open,
  page,
}) => {
  await page.emulateMedia({ forcedColors: 'active' });
  const player = await open('spaceman');
  await player.set({ words: 'moon' });
  await player.start();
  await page.keyboard.type('mx');
  const tickOf = (key) => getComputedStyle(key, '::after').borderRightWidth;
  expect(await player.button('M, right').evaluate(tickOf)).toBe('2px');
  await expect(player.button('X, wrong')).toHaveCSS('text-decoration-line', 'line-through');
  await player.button('Settings').click();
  await player.choose('Plain letters', 'On');
  await expect(player.element.getByRole('heading', { name: 'Spaceman' })).not.toHaveCSS(
    'font-family',
    /Arcade/,
  );
});

test('the built pages are valid HTML', async () => {
  const validator = new HtmlValidate({ root: true, extends: ['html-validate:standard'] });
  const pages = readdirSync(DIST, { recursive: true }).filter((name) => name.endsWith('.html'));
  expect(pages.length).toBeGreaterThanOrEqual(9);
  for (const name of pages)
    expect((await validator.validateFile(`${DIST}/${name}`)).results, name).toEqual([]);
});

for (const [width, height] of [SIZES[0], SIZES[2]]) {
  test(`the longest word and clue, a list's results and Wordfinder's fullest boards fit ${width}×${height}`, async ({
    open,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    const spaceman = await open('spaceman');
    const fits = async (player) => expect(await player.element.evaluate(layoutFaults)).toEqual([]);
    await spaceman.set({
      words: [{ word: 'The early bird always catches great worm', clue: 'A long clue. '.repeat(15) }],
    });
    await spaceman.start();
    await fits(spaceman);
    await spaceman.set({ words: 'sun, moon, star, comet, nebula' });
    await spaceman.start();
    await spaceman.loseWord();
    await spaceman.finish();
    await fits(spaceman);

    const wordfinder = await open('wordfinder');
    await wordfinder.set({ letters: 8, minutes: null });
    await wordfinder.start();
    await fits(wordfinder);
    await wordfinder.set({ goal: 'all', seed: await seedOfLargestPuzzle() });
    await wordfinder.start();
    for (const word of (await wordfinder.rackWords()).slice(0, 20)) await wordfinder.submit(word);
    await check(wordfinder, { isScanned: width < height });
    await wordfinder.button('Finish').click();
    await check(wordfinder, { isScanned: width < height });
    await wordfinder.button('Finish').click();
    await check(wordfinder, { isScanned: width < height });
  });
}
