import { Player } from '../support/player.js';
import { friendsGame, pack } from '../support/progress.js';
import { expect, test } from '../support/test.js';

const challenge = async (...game) => `#challenge=${pack(await friendsGame(...game))}`;

test('a good link whose words cannot be loaded offers to try again', async ({ page, site }) => {
  await page.route(/answers-/, (route) => route.abort());
  await page.goto(`${site.url}spaceman/${await challenge({}, 'a', 1)}`);
  await expect(page.getByRole('alert')).toContainText(/check your connection/i);
  await page.unroute(/answers-/);
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByText('Score to beat: 40')).toBeVisible();
  await new Player(page, 'spaceman').start();
});

test('a link whose code cannot be loaded offers to try again, and then fetches it', async ({
  page,
  site,
}) => {
  await page.route(/play-in-room-/, (route) => route.abort());
  await page.goto(`${site.url}spaceman/#room=abc`);
  await expect(page.getByRole('alert')).toContainText(/check your connection/i);
  await page.unroute(/play-in-room-/);
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('alert')).toContainText('This site has no scoreboard.');
});

test('midnight waits for a result that is being shared', async ({ open, page }) => {
  await page.clock.setSystemTime(new Date(2027, 2, 13, 23, 55));
  const player = await open('spaceman', '#daily');
  await player.start();
  await player.finish();
  await page.getByRole('button', { name: /^Share/ }).click();
  const text = page.getByRole('textbox', { name: 'Your result, to share' });
  await expect(text).toBeVisible();
  await page.clock.fastForward('10:00');
  await expect(text).toHaveValue(/#day=2027-03-13$/);
  await page.keyboard.press('Escape');
  await expect(page.getByText('Daily · Mar 14')).toBeVisible();
  await expect(player.element).toBeFocused();
});
