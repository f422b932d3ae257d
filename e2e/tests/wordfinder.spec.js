import { expect, holdClock, test } from '../support/test.js';

const tiles = (player) => player.element.getByRole('group', { name: 'Your letters' }).getByRole('button');
const holder = (player, place) => player.element.getByRole('button', { name: `Box ${place},` });

test('how to play is open on a first visit only, without taking focus', async ({ open, page }) => {
  const player = await open('wordfinder');
  await expect(player.element.getByRole('dialog', { name: 'How to play' })).toBeVisible();
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe('BODY');
  await player.button('Close').click();
  await page.reload();
  await expect(player.element.getByText('You have 5 minutes')).toBeVisible();
  await expect(player.element.getByRole('dialog')).toHaveCount(0);
});

test('tiles go to any holder and back, and one-tap placing is remembered', async ({ open, page }) => {
  const player = await open('wordfinder');
  await player.start();
  const rack = (await player.view()).rack.map((letter) => letter.toUpperCase());
  await tiles(player).nth(0).click();
  await tiles(player).nth(1).click();
  await expect(tiles(player).and(page.locator('[aria-pressed=true]'))).toHaveText(rack[1]);
  await holder(player, 5).click();
  await expect(holder(player, 5)).toHaveText(rack[1]);
  await holder(player, 5).click();
  await expect(tiles(player)).toHaveText(rack);

  await player.button('Settings').click();
  await player.choose('Place letters with one tap', 'On');
  await page.reload();
  await player.button('Carry on').click();
  await tiles(player).nth(2).click();
  await expect(holder(player, 1)).toHaveText(rack[2]);
  await player.button('Clear word').click();
  await player.button('Shuffle').click();
  await expect(tiles(player)).not.toHaveText(rack);
  expect((await tiles(player).allInnerTexts()).sort()).toEqual(rack.sort());
});

test('the four verdicts are toasts just above the holders, and take no focus', async ({ open, page }) => {
  const player = await open('wordfinder');
  await player.set({ seed: 'a' });
  const alerts = page.waitForResponse(/popups.*\.js/);
  await player.start();
  await alerts;
  const [word] = await player.rackWords();
  const rack = (await player.view()).rack.join('');
  // Until the site's alerts have begun to run, the game shows its own notices.
  await expect(async () => {
    await player.submit(rack.slice(0, 3));
    await expect(page.locator('.swal2-toast')).toBeVisible({ timeout: 500 });
  }).toPass({ timeout: 10_000 });
  for (const [typed, verdict] of [
    [word, 'Correct!'],
    [word, 'Already found'],
    [rack.slice(0, 3), 'Too short'],
    [rack, 'Not in our list'],
  ]) {
    await player.submit(typed);
    await expect(page.locator('.swal2-toast')).toContainText(verdict);
  }
  const toast = await page.locator('.swal2-toast').boundingBox();
  const gap = (await holder(player, 1).boundingBox()).y - (toast.y + toast.height);
  expect(gap).toBeGreaterThanOrEqual(0);
  expect(gap).toBeLessThan(30);
  await expect(player.element.getByRole('textbox')).toBeFocused();
});

test('at time-up come a summary, a new best and the missed words; an equal score is no new best', async ({
  open,
  page,
}) => {
  const player = await open('wordfinder');
  await player.set({ seed: 'a' });
  const alerts = page.waitForResponse(/popups.*\.js/);
  await player.start();
  await alerts;
  const [found, missed] = await player.rackWords();
  await player.submit(found);
  await page.clock.fastForward(300_000);
  await expect(player.element.getByRole('heading', { name: '1 word found' })).toBeVisible();
  for (const title of ['Time is up!', 'New best!'])
    await expect(page.locator('.swal2-toast')).toContainText(title);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await player.button('Missed words').click();
  await player.button(missed).click();
  await expect(player.said()).toHaveText(/\(\w+\): /);
  await player.button('Close').click();

  await player.start('Play again');
  await player.submit(found);
  const heard = await player.listen();
  await page.clock.fastForward(300_000);
  await expect(player.element.getByText('The same as your best')).toBeVisible();
  expect((await heard('notice')).map(({ detail }) => detail.kind)).toEqual(['time-up']);
});

test('Start twice and New letters in a flurry with a tile picked leave one game and one clean rack', async ({
  open,
  page,
}) => {
  const player = await open('wordfinder');
  await player.button('Close').click();
  const heard = await player.listen();
  await holdClock(page);
  await player.button('Start').dblclick();
  await player.element.evaluate((element) => Promise.all([element.start(), element.start()]));
  await tiles(player).first().click();
  await player.button('New letters').click({ clickCount: 5 });
  await page.clock.runFor(3000);
  expect([(await heard('start')).length, (await heard('move')).length]).toEqual([1, 1]);
  await expect(player.element.getByRole('timer')).toHaveText('4:57');
  await expect(tiles(player)).toHaveText((await player.view()).rack.map((letter) => letter.toUpperCase()));
  await expect(tiles(player).and(page.locator('[aria-pressed=true]'))).toHaveCount(0);
});

test('if the words cannot be loaded, an alert that cannot be dismissed offers to try again', async ({
  page,
  site,
}) => {
  await page.route(/lexicon/, (route) => route.abort());
  await page.goto(`${site.url}wordfinder/`);
  const alert = page.getByRole('dialog', { name: 'The game could not be loaded' });
  await expect(alert).toBeVisible();
  await page.keyboard.press('Escape');
  await page.mouse.click(5, 300);
  await page.unroute(/lexicon/);
  await alert.getByRole('button', { name: 'Try again' }).click();
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  await expect(page.getByRole('button', { name: 'Check word' })).toBeVisible();
});
