// Playwright turns the back/forward cache off. People browse with it on.
import { launchOptions } from '../support/browser.js';
import { GAMES } from '../support/player.js';
import { kept } from '../support/progress.js';
import { expect, test } from '../support/test.js';

test.use({ launchOptions: { ...launchOptions(), ignoreDefaultArgs: ['--disable-back-forward-cache'] } });

const mark = (page) => page.evaluate(() => (window.isMarked = true));

/** Goes back, and fails unless the marked page itself returns from the cache. */
async function backToMarked(page, steps = 1) {
  await page.evaluate((count) => history.go(-count), steps);
  await expect.poll(() => page.evaluate(() => window.isMarked).catch(() => false)).toBe(true);
}

/** Playwright's locators do not follow a page back from the cache, so these read it directly. */
const inGame = (page, read) => page.evaluate(`(${read})(document.querySelector('main > :last-child'))`);

for (const game of GAMES) {
  test(`${game}: Back to an older page shows and resumes the newer progress`, async ({
    open,
    page,
    site,
  }) => {
    const player = await open(game);
    await player.start();
    await mark(page);
    await page.goto(site.url);
    await open(game);
    await player.button('Carry on').click();
    await player.advance();
    const { moves } = await player.recording();
    expect(moves.length).toBeGreaterThan(0);

    await backToMarked(page, 2);
    await expect.poll(() => inGame(page, ({ recording }) => recording.moves)).toEqual(moves);
    await page.keyboard.press('Enter');
    await expect
      .poll(() => inGame(page, ({ shadowRoot }) => !shadowRoot.querySelector('.stage').inert))
      .toBe(true);
    expect((await inGame(page, ({ recording }) => recording.moves)).slice(0, moves.length)).toEqual(moves);
  });
}

test('Back to the home page shows the daily as done', async ({ open, page, site }) => {
  await page.goto(site.url);
  await mark(page);
  const player = await open('spaceman', '#daily');
  await player.start();
  await player.finish();
  await backToMarked(page);
  await expect.poll(() => page.evaluate(() => document.body.innerText)).toContain('✓ Today: 150');
});

test('Back to Progress shows the game that has been played since', async ({ open, page, site }) => {
  await page.goto(`${site.url}progress/`);
  await expect(page.getByText('Your data')).toBeVisible();
  const player = await open('spaceman');
  await player.start();
  await player.finish();
  await kept(page, 1);
  await page.evaluate(() => history.back());
  const text = () => page.evaluate(() => document.body.innerText).catch(() => '');
  await expect.poll(text).toMatch(/Games played\s+1\b/);
});
