import { readFileSync } from 'node:fs';
import { Player } from '../support/player.js';
import { friendsGame, kept, pack } from '../support/progress.js';
import { expect, test } from '../support/test.js';

const DAILY = { difficulty: 'medium', length: 6, seconds: null, rounds: 3 };
const challenge = async (...game) => `#challenge=${pack(await friendsGame(...game))}`;
/** A friend's link to the daily of 13 March 2027, in which they scored 90. */
const friendsDaily = () => challenge(DAILY, 'daily:spaceman:2027-03-13', 2);
const onThe13th = (page, hour, minute = 0) => page.clock.setSystemTime(new Date(2027, 2, 13, hour, minute));
const seedOf = async (player) => (await player.recording())?.seed;

async function sharedText(page) {
  await page.getByRole('button', { name: /^Share/ }).click();
  const text = await page.getByRole('textbox', { name: 'Challenge a friend' }).inputValue();
  await page.keyboard.press('Escape');
  return text;
}

test("a challenge shows the player's own best, and neither sets nor announces one", async ({ open }) => {
  const player = await open('spaceman');
  await player.start();
  await player.button('Hint').click();
  await player.finish();

  await open('spaceman', await challenge({}, 'a', 3));
  await player.start();
  await expect(player.element.getByText('Best 40')).toBeVisible();
  const heard = await player.listen();
  await player.finish();
  await expect(player.element.getByText('Not counted towards your best')).toBeVisible();
  expect([(await player.view()).score, await heard('notice')]).toEqual([50, []]);
});

test('the comparison of a challenge is of the first try, and outlasts a replay, Back and a reload', async ({
  open,
  page,
}) => {
  const player = await open('spaceman', await challenge({}, 'a', 1));
  await player.start();
  await player.loseWord();
  const comparison = page.getByText('Your friend wins. First tries: you 0, your friend 40.');
  await page.getByRole('button', { name: 'Compare' }).click();
  await expect(page.getByRole('dialog')).toContainText(/You\s*0[^]*Your friend\s*40/);
  await page.getByRole('link', { name: 'Watch: Your friend' }).click();
  await expect(page.getByText('Replay: score 40')).toBeVisible();
  await page.goBack();
  await expect(comparison).toBeVisible();

  await player.start('Play again');
  await player.finish();
  await expect(comparison).toBeVisible();
  await page.reload();
  await expect(comparison).toBeVisible();
});

test("a friend's link to a daily that is done compares the two at once", async ({ open, page }) => {
  await onThe13th(page, 12);
  const player = await open('spaceman', '#daily');
  await player.start();
  await player.button('Hint').click();
  await player.finish();
  await open('spaceman', await friendsDaily());
  await expect(page.getByText('You win! First tries: you 140, your friend 90.')).toBeVisible();
});

test('a daily shares its first try: after practice, and when it is opened again', async ({ open, page }) => {
  await onThe13th(page, 12);
  const player = await open('spaceman', '#daily');
  await player.start();
  await player.loseEveryWord();
  const shared = await sharedText(page);
  expect(shared).toMatch(/daily puzzle, Saturday, March 13, 2027\n💥💥💥 0 points/);

  await player.start('Play again');
  await player.finish();
  expect([(await player.view()).score, await sharedText(page)]).toEqual([150, shared]);
  await page.goto('about:blank');
  await open('spaceman', '#daily');
  expect(await sharedText(page)).toBe(shared);
});

test("the daily and the home page, left on show past midnight, move on to today's puzzle", async ({
  open,
  page,
  context,
  site,
}) => {
  await onThe13th(page, 23, 55);
  const player = await open('spaceman', '#daily');
  await player.start();
  await player.finish();
  const home = await context.newPage();
  await home.goto(site.url);
  await expect(home.getByText('✓ Done today: 150')).toBeVisible();

  await page.clock.fastForward('10:00');
  await expect(home.getByText('A new puzzle is waiting · 1-day streak')).toBeVisible();
  await expect(page.getByText('first try counts')).toBeVisible();
  await player.start();
  expect(await seedOf(player)).toBe('daily:spaceman:2027-03-14');
});

test("a daily begun from a friend's link at 23:57 resumes at 00:03, and counts for its own day", async ({
  open,
  page,
}) => {
  await onThe13th(page, 23, 57);
  const player = await open('spaceman', await friendsDaily());
  await player.start();
  await player.button('Hint').click();
  await page.clock.fastForward('06:00');
  await page.reload();
  await player.button('Resume').click();
  await player.finish();
  await expect(page.getByText('You win! First tries: you 140')).toBeVisible();
  expect(await page.evaluate(() => localStorage['orbit-arcade//daily/spaceman/2027-03-13'])).toContain('140');
});

test("yesterday's unfinished daily is offered, and its ending outlasts a reload", async ({ open, page }) => {
  await onThe13th(page, 12);
  const player = await open('spaceman', '#daily');
  await player.start();
  await player.advance();
  await page.goto('about:blank');
  await page.clock.fastForward('24:00:00');
  await open('spaceman', '#daily');
  await page.getByRole('link', { name: 'Finish yesterday’s puzzle' }).click();
  await expect(page.getByText('Daily · Mar 13')).toBeVisible();
  await player.button('Resume').click();
  await player.finish();
  await page.reload();
  await expect(player.button('Play again')).toBeVisible();
  await page.getByRole('link', { name: 'Today’s puzzle' }).click();
  await player.start();
  expect(await seedOf(player)).toBe('daily:spaceman:2027-03-14');
});

test('a daily that was exported half-way goes on, and gets its score from a later export', async ({
  open,
  page,
  site,
}) => {
  const onProgress = (label) =>
    page.goto(`${site.url}progress/`).then(() => page.getByText(label, { exact: true }));
  async function exported() {
    const download = page.waitForEvent('download');
    await (await onProgress('Export')).click();
    return {
      name: 'a.json',
      mimeType: 'application/json',
      buffer: readFileSync(await (await download).path()),
    };
  }
  async function imported(file) {
    await (await onProgress('Import')).setInputFiles(file);
    await expect(page.getByText(/^Games added/)).toBeVisible();
  }

  await onThe13th(page, 12);
  const player = await open('spaceman', '#daily');
  await player.start();
  const halfWay = await exported();
  await open('spaceman', '#daily');
  await player.button('Resume').click();
  await player.finish();
  await kept(page, 1);
  const whole = await exported();
  await page.getByRole('button', { name: 'Erase' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Erase' }).click();
  await expect(page.getByText('Everything was erased.')).toBeVisible();

  await imported(halfWay);
  await open('spaceman', '#daily');
  await expect(player.button('Resume')).toBeVisible();
  await imported(whole);
  await page.goto(site.url);
  await expect(page.getByText('Done today: 150')).toBeVisible();
});

for (const [what, files] of [
  ['words', /answers-/],
  ['code', /challenge-/],
]) {
  test(`a good link whose ${what} cannot be loaded offers to try again`, async ({ page, site }) => {
    await page.route(files, (route) => route.abort());
    await page.goto(`${site.url}spaceman/${await challenge({}, 'a', 1)}`);
    await expect(page.getByRole('alert')).toContainText(/check your connection/i);
    await page.unroute(files);
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(page.getByText('Score to beat: 40')).toBeVisible();
    await new Player(page, 'spaceman').start();
  });
}

test('a link opens with a full stop after it, or without its last underscore', async ({ open, page }) => {
  await open('spaceman', '#daily.');
  await expect(page.getByText('first try counts')).toBeVisible();
  const links = Array.from({ length: 2000 }, (_, week) => [
    `Week ${week}`,
    pack({ title: `Week ${week}`, options: {} }),
  ]);
  const [title, packed] = links.find(([, link]) => link.endsWith('_'));
  await open('spaceman', `#own=${packed.slice(0, -1)}`);
  await expect(page.getByText(title)).toBeVisible();
});

test('quitting a challenge uses up its first try, and the question says so', async ({ open, page }) => {
  const player = await open('spaceman', await challenge({}, 'a', 1));
  await player.start();
  await player.button('Quit').click();
  await expect(player.element.getByRole('alertdialog')).toContainText('no score to compare');
  await player.button('Quit').click();
  await expect(player.said()).toBeEmpty();
  await player.start();
  await player.finish();
  await expect(page.getByText('Score to beat: 40. Your first try was not finished')).toBeVisible();
});

test('midnight waits for a result that is being shared', async ({ open, page }) => {
  await onThe13th(page, 23, 55);
  const player = await open('spaceman', '#daily');
  await player.start();
  await player.finish();
  await page.getByRole('button', { name: /^Share/ }).click();
  const text = page.getByRole('textbox', { name: 'Challenge a friend' });
  await expect(text).toBeVisible();
  await page.clock.fastForward('10:00');
  await expect(text).toHaveValue(/March 13, 2027/);
  await page.keyboard.press('Escape');
  await expect(page.getByText('Daily · Mar 14')).toBeVisible();
  await expect(player.element).toBeFocused();
});
