import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { downloadFrom, openMaker } from '../support/maker.js';
import { GAMES, Player } from '../support/player.js';
import { doubleTap, expect, test as base } from '../support/test.js';

const test = base.extend({
  /** Downloads a game from the maker, and opens the file on a device with no network. */
  async openFile({ browser, page, site }, use, testInfo) {
    const device = await browser.newPage({ offline: true });
    const faults = [];
    device.on('pageerror', (error) => faults.push(error.message));
    device.on('request', (request) => /^https?:/.test(request.url()) && faults.push(request.url()));
    await use(async (game) => {
      await openMaker(page, site.url, game, {});
      const path = await downloadFrom(page, 'Download an HTML file', testInfo.outputDir);
      await device.clock.install();
      await device.goto(pathToFileURL(path).href);
      return new Player(device, game);
    });
    await device.close();
    expect(faults).toEqual([]);
  },
});

for (const game of GAMES) {
  test(`${game} plays from a file with no network, in its own fonts, and keeps its place`, async ({
    openFile,
  }) => {
    const player = await openFile(game);
    await player.start();
    await player.advance();
    await player.page.reload();
    await player.button('Carry on').click();
    await player.finish();
    await expect(player.element.locator('[part=results]')).toBeVisible();
    const fonts = await player.page.evaluate(() => [...document.fonts].map(({ status }) => status));
    expect(new Set(fonts)).toEqual(new Set(['loaded']));
    if (game !== 'spaceman') return;
    // A file of built-in words holds their meanings.
    await player.button('Meaning').click();
    await expect(player.said()).toHaveText(/\(\w+\): /);
  });
}

test.describe('by touch', () => {
  test.use({ hasTouch: true });

  test('a double tap downloads one file, in the colours of the playground, which outlasts a reload', async ({
    page,
    site,
  }) => {
    await page.goto(`${site.url}make/#website`);

    await page.getByLabel('Use my own colours').check();
    await page.reload();
    await expect(page.getByLabel('Use my own colours')).toBeChecked();
    const files = [];
    page.on('download', (file) => files.push(file));
    await page.getByText('Or download it').click();
    await doubleTap(page, page.getByRole('button', { name: 'Download an HTML file' }));
    await expect(page.getByText('It is ready.')).toBeVisible();
    await expect.poll(() => files.length).toBe(1);
    expect(readFileSync(await files[0].path(), 'utf8')).toContain('"background":"#fff4dc"');
  });
});
