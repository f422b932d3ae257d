import { Player } from '../support/player.js';
import { played } from '../support/progress.js';
import { expect, test } from '../support/test.js';

const moves = async (player) => (await player.recording()).moves;

test("a tab hears of another's progress, and resumes from it", async ({ open, page, secondTab }) => {
  const stale = await open('spaceman');
  await stale.start();
  await stale.advance();
  await stale.button('Pause').click();

  const ahead = await secondTab('spaceman');
  await ahead.button('Carry on').click();
  await ahead.button(/^Hint/).click();
  await ahead.button('Pause').click();
  const newest = await moves(ahead);
  await ahead.page.close();

  await expect(stale.element.getByText('last played in another tab')).toBeVisible();
  await stale.button('Carry on').click();
  await page.reload();
  await stale.ready();
  expect(newest).toHaveLength(2);
  expect(await moves(stale)).toEqual(newest);
});

test('Progress shows a game that is finished in another tab', async ({ page, secondTab, site }) => {
  await page.goto(`${site.url}progress/`);
  await expect(page.getByText('Play a game, and your best')).toBeVisible();
  const player = await secondTab('spaceman', `${site.url}spaceman/`);
  await player.start();
  await player.finish();
  await expect(played(page, 'Spaceman')).toHaveText('1');
  await expect(page.getByRole('region', { name: 'Spaceman' })).toContainText(/Best\s*50/);
});

test('a link within the page swaps the game without a reload, and Back brings the first one back', async ({
  open,
  page,
}) => {
  const free = await open('spaceman');
  await free.start();
  await free.advance();
  const view = await free.view();
  await page.evaluate(() => (window.wasNotReloaded = true));
  await free.button('Menu').click();
  await page.getByRole('link', { name: 'Today’s puzzle' }).click();
  await expect(page.getByText('first try counts')).toBeVisible();
  await new Player(page, 'spaceman').start();
  await page.goBack();
  await expect(free.button('Carry on')).toBeVisible();
  await expect.poll(free.view).toEqual(view);
  expect(await page.evaluate(() => window.wasNotReloaded)).toBe(true);
});
