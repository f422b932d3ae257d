import { faintTexts } from '../support/looks.js';
import { addWords } from '../support/maker.js';
import { test } from '../support/scoreboard.js';
import { SCREENS } from '../support/screens.js';
import { expect, expectAccessible } from '../support/test.js';

test.use({ viewport: { width: 320, height: 568 }, reducedMotion: 'reduce' });

const PAGES = Object.keys(SCREENS).filter((name) =>
  /^(home|dailies|scoreboard|progress|maker|credits|class|club|learn)/.test(name),
);
const overflowOf = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

for (const name of PAGES) {
  test(`${name} fits a small phone, can be read in both themes, and fits with text at 200%`, async ({
    arcade,
    page,
  }) => {
    await page.clock.install();
    await SCREENS[name](page, arcade.url);
    expect(await overflowOf(page)).toBe(0);
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
      expect(await faintTexts(page), colorScheme).toEqual([]);
    }
    await expectAccessible(page);

    await page.setViewportSize({ width: 390, height: 844 });
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Page.setFontSizes', { fontSizes: { standard: 32, fixed: 26 } });
    await expect(page.locator('html')).toHaveCSS('font-size', '32px');
    expect(await overflowOf(page)).toBe(0);
  });
}

test('Back leads to the maker’s step before, with its list, and new rows leave the focus on show', async ({
  arcade,
  page,
}) => {
  await page.goto(`${arcade.url}make/`);
  await addWords(page, 'one two three four five six seven eight nine ten'.replaceAll(' ', '\n'));
  await expect(page.locator(':focus')).toBeInViewport();
  await page.getByRole('button', { name: 'Next: Activity' }).click();
  await page.getByRole('radio', { name: 'Spell from the clue' }).check();
  await expect(page).toHaveURL(/#spaceman=/);
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Your list: 10 words' })).toBeVisible();
  await page.goForward();
  await expect(page.getByRole('radio', { name: 'Spell from the clue' })).toBeChecked();
});

test('Play is on show at every step of the maker, however long its list', async ({ arcade, page }) => {
  await page.clock.install();
  await SCREENS['maker-words'](page, arcade.url);
  for (const name of ['Words', 'Activity', 'Share']) {
    await page.getByRole('tab', { name }).click();
    await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeInViewport({ ratio: 1 });
  }
});
