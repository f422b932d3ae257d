import { GAMES, Player } from '../support/player.js';
import { kept, pack } from '../support/progress.js';
import { expect, expectAccessible, test } from '../support/test.js';

test.use({ startTime: new Date(2027, 2, 13, 20, 30) });

test('each daily leads to the next, and the last to one text to share and the time until tomorrow', async ({
  page,
  site,
  startTime,
}) => {
  await page.clock.install({ time: startTime });
  await page.goto(site.url);
  const steps = ['Play today’s puzzles', 'Next: Wordfinder', 'Next: PatternLight'];
  for (const [place, game] of GAMES.entries()) {
    await page.getByRole('link', { name: steps[place] }).click();
    const player = new Player(page, game);
    await expect(page.getByText('Daily · Mar 13')).toBeVisible();
    await expect(page.getByText('Only your first try counts.')).toBeVisible();
    await player.start();
    await player.finish();
  }
  await page.getByRole('link', { name: 'See today’s results' }).click();
  await expect(page.getByRole('heading', { name: 'All 3 done!' })).toBeVisible();
  await expect(page.getByText(/New puzzles in 3 hours and \d+ minutes\./)).toBeVisible();
  await page.getByRole('button', { name: 'Share' }).click();
  await expect(page.getByRole('textbox')).toHaveValue(
    `Orbit Arcade #79 · Mar 13\n🚀 Spaceman: 150 points\n🟨 Wordfinder: 75 points\n🟢 PatternLight: Level 1\n${site.url}daily/#day=2027-03-13`,
  );
  await page.keyboard.press('Escape');
  await expectAccessible(page);

  await page.clock.fastForward('04:00:00');
  await expect(page.getByRole('heading', { name: '0 of 3 played' })).toBeVisible();
  await expect(
    page.getByRole('link', { name: 'March 13, 2027: Spaceman, Wordfinder, PatternLight' }),
  ).toBeVisible();
  await page.goto(site.url);
  await page.getByRole('link', { name: 'Today’s puzzle: Spaceman' }).click();
  await expect(page.getByText('Daily · Mar 14')).toBeVisible();
});

test('Enter on the ending of a daily, even of its practice, leads to the next one', async ({
  open,
  page,
}) => {
  const player = await open('spaceman', '#daily');
  await player.start();
  await player.finish();
  await expect(page.getByText('Puzzle done!')).toBeVisible();
  await player.start('Play again');
  await player.finish();
  await expect(player.button('Share first try')).toBeVisible();
  await page.clock.runFor(1100);
  await page.waitForTimeout(500);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/wordfinder\/#daily$/);
});

test('Progress names an own list by its title, and its tabs work by the arrow keys', async ({
  open,
  page,
  site,
}) => {
  const player = await open(
    'wordfinder',
    `#own=${pack({ title: 'Week <b>3', options: { minutes: 3, ban: ['zzzz'] } })}`,
  );
  await player.start();
  await player.advance();
  await player.finish();
  await kept(page, 1);
  await page.goto(`${site.url}progress/`);
  await expect(page.getByRole('region', { name: 'Wordfinder' })).toContainText(
    '3 minutes: 7 letters, Week <b>3',
  );
  await expectAccessible(page);
  await page.getByRole('tab', { name: 'Summary' }).press('ArrowRight');
  await expect(page.getByRole('tab', { name: 'History', selected: true })).toBeFocused();
  await expect(page.getByRole('rowheader', { name: '3 minutes: 7 letters, Week <b>3' })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('End');
  await expect(page.getByRole('button', { name: 'Export' })).toBeVisible();
  await expectAccessible(page);
});
