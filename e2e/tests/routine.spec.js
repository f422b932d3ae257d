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
  await expect(page.getByText(/^New puzzles in 3 hours and \d+ minutes\.$/)).toBeVisible();
  await expect(page.getByRole('textbox')).toHaveValue(
    `Orbit Arcade · Saturday, March 13, 2027\n🚀 Spaceman: 150 points\n🟨 Wordfinder: Cadet, 0 points\n🟢 PatternLight: Level 1\n${site.url}daily/`,
  );
  await expectAccessible(page);

  await page.clock.fastForward('04:00:00');
  await expect(page.getByRole('heading', { name: '0 of 3 played' })).toBeVisible();
  await expect(
    page.getByRole('link', { name: 'March 13, 2027: Spaceman, Wordfinder, PatternLight' }),
  ).toBeVisible();
});

test('Enter on an ending leads on, and practice that equals the first try is still practice', async ({
  open,
  page,
}) => {
  const player = await open('spaceman', '#daily');
  await player.start();
  await player.finish();
  await expect(page.getByText('Daily done!')).toBeVisible();
  await player.start('Play again');
  await player.finish();
  await expect(page.getByText('Your first try: score 150. Now it is practice.')).toBeVisible();
  await expect(player.button('Share first try')).toBeVisible();
  await page.clock.runFor(1100);
  await page.waitForTimeout(500);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/wordfinder\/#daily$/);
});

test('the way to the next daily outlasts a replay and a tutorial', async ({ open, page }) => {
  const player = await open('patternlight', '#daily');
  await player.start();
  await player.finish();
  await player.button('Watch').click();
  await player.button('Back to the results').click();
  await expect(page.getByText('Daily done!')).toBeVisible();
  await player.start('Tutorial');
  await player.climb(2);
  await expect(player.said()).toContainText('You have got it!');
  await expect(page.getByRole('link', { name: 'Next: Spaceman' })).toBeVisible();
});

test('a Share that is slow to load does not open over the next game', async ({ open, page }) => {
  const player = await open('wordfinder');
  await player.start();
  await player.finish();
  const asked = new Promise((hold) => void page.route(/result-sheet/, hold));
  await player.button('Share').click();
  const request = await asked;
  await player.start('Play again');
  await request.continue();
  await page.waitForTimeout(1000);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(player.button('Pause')).toBeVisible();
});

test('a streak and the calendar count the same days', async ({ open, page, site }) => {
  const player = await open('spaceman', '#daily');
  await player.start();
  await page.goto(site.url);
  await expect(page.getByText('Under way')).toBeVisible();
  await expect(page.getByText('1-day streak')).toHaveCount(0);
  await page.clock.fastForward('24:00:00');
  await expect(page.getByText('1-day streak')).toBeVisible();
  await page.goto(`${site.url}daily/`);
  await expect(page.getByRole('link', { name: 'March 13, 2027: Spaceman' })).toBeVisible();
});

test("practice of a day that was played does not open on the first try's ending", async ({
  open,
  page,
  site,
}) => {
  const player = await open('spaceman', '#daily');
  await player.start();
  await player.finish();
  await page.goto(site.url);
  await page.clock.fastForward('24:00:00');
  await open('spaceman', '#practice=2027-03-13');
  await expect(player.button('Start')).toBeVisible();
});

test("a past day is practice, which adds to no streak and cannot open today's puzzle or a later one", async ({
  open,
  page,
  site,
}) => {
  await page.goto(`${site.url}daily/`);
  await page.getByRole('button', { name: 'Previous month' }).click();
  await page.getByRole('link', { name: 'February 28, 2027' }).click();
  await page.getByRole('link', { name: 'Practise: Spaceman' }).click();
  const player = new Player(page, 'spaceman');
  await player.start();
  expect((await player.recording()).seed).toBe('daily:spaceman:2027-02-28');
  await player.finish();
  await page.getByRole('link', { name: 'That day’s puzzles' }).click();
  await expect(page.getByText('Not played. Best in practice: 150 points')).toBeVisible();
  expect(
    await page.evaluate(() => Object.keys(localStorage).filter((key) => /\/(daily|best)\//.test(key))),
  ).toEqual([]);

  for (const date of ['2027-03-13', '2027-03-14']) {
    await page.goto(site.url);
    await open('spaceman', `#practice=${date}`);
    await expect(page.getByText('Daily · Mar 13')).toBeVisible();
  }
});

test("PatternLight's daily follows the player's pace, with the same lights", async ({ open, page }) => {
  const lightsAt = async (pace) => {
    const player = await open('patternlight');
    await expect(page.getByText('Daily · Mar 13')).toHaveCount(0);
    await player.button('Settings').click();
    await player.choose('Pace', pace);
    await open('patternlight', '#daily');
    await expect(page.getByText('Daily · Mar 13')).toBeVisible();
    await player.start();
    await player.climb(3);
    const lights = await player.hear();
    expect((await player.recording()).options.pace).toBe(pace.toLowerCase());
    await player.quit();
    return lights;
  };
  expect(await lightsAt('Calm')).toEqual(await lightsAt('Brisk'));
});

test('a PatternLight daily that the first release left under way goes on', async ({ open, page }) => {
  const player = await open('patternlight');
  const released = { sequence: 'fresh', order: 'forward', pace: 'normal', regain: false };
  await player.set({ ...released, seed: 'daily:patternlight:2027-03-13' });
  await player.start();
  await player.climb(2);
  await page.evaluate(
    () => (localStorage['orbit-arcade//daily/patternlight/2027-03-13'] = '{"format":1,"data":"started"}'),
  );
  await page.goto('about:blank');
  await open('patternlight', '#daily');
  await player.button('Resume').click();
  await player.finish();
  await expect(page.getByText('Daily done!')).toBeVisible();
  expect((await player.view()).level).toBe(3);
});

test('Progress puts a played game first, names an own list by its title, and gives an unplayed game one line', async ({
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
  await expect(page.getByRole('region').getByRole('heading', { level: 2 })).toHaveText([
    'Wordfinder',
    'Spaceman',
    'PatternLight',
  ]);
  await expect(page.getByRole('rowheader', { name: '3 minutes: 7 letters, Week <b>3' })).toBeVisible();
  expect((await page.getByRole('region', { name: 'Spaceman' }).boundingBox()).height).toBeLessThan(50);
});
