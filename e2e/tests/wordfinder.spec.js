import { expect, holdClock, test } from '../support/test.js';

const tiles = (player) => player.element.getByRole('group', { name: 'Rack' }).getByRole('button');
const holder = (player, place) => player.element.getByRole('button', { name: `Holder ${place},` });

test('how to play is open on a first visit only, without taking focus', async ({ open, page }) => {
  const player = await open('wordfinder');
  await expect(player.element.getByRole('dialog', { name: 'How to play' })).toBeVisible();
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe('BODY');
  await player.button('Close').click();
  await page.reload();
  await expect(player.element.getByText('in 5 minutes')).toBeVisible();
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
  await player.choose('One-tap placing', 'On');
  await page.reload();
  await player.button('Resume').click();
  await tiles(player).nth(2).click();
  await expect(holder(player, 1)).toHaveText(rack[2]);
  await player.button('Reset tiles').click();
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
  await expect(async () => {
    await player.submit(rack.slice(0, 3));
    await expect(page.locator('.swal2-toast')).toContainText('Too short', { timeout: 500 });
  }).toPass();
  for (const [typed, verdict] of [
    [word, 'Correct!'],
    [word, 'Already found'],
    [rack, 'Not a word'],
  ]) {
    await player.submit(typed);
    await expect(page.locator('.swal2-toast')).toContainText(verdict);
  }
  const toast = await page.locator('.swal2-toast').boundingBox();
  const gap = (await holder(player, 1).boundingBox()).y - (toast.y + toast.height);
  expect([gap >= 0, gap < 30]).toEqual([true, true]);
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
  await expect(player.element.getByText('Equal to your best')).toBeVisible();
  expect((await heard('notice')).map(({ detail }) => detail.kind)).toEqual(['time-up']);
});

test('an untimed game ends with Finish, which asks, Quit records nothing, and the best follows the mode', async ({
  open,
}) => {
  const player = await open('wordfinder');
  await player.button('Settings').click();
  await player.choose('Timer', 'No timer');
  await player.button('Close').click();
  await player.start();
  await player.advance();
  await player.quit();
  await expect(player.element.getByText(/^Best/)).toHaveCount(0);

  await player.start();
  await player.advance();
  const { score } = await player.view();
  await player.button('Finish').click();
  await player.element.getByRole('dialog').getByRole('button', { name: 'Finish' }).click();
  await player.start('Play again');
  await expect(player.element.getByText(`Best ${score}`)).toBeVisible();
  await player.pressQuit();
  await player.button('Settings').click();
  await player.choose('Letters', '8');
  await player.button('Close').click();
  await player.start();
  await expect(player.element.getByText(/^Best/)).toHaveCount(0);
});

test('changing the timer mid-game asks first, and choosing the same one does nothing', async ({ open }) => {
  const player = await open('wordfinder');
  await player.start();
  await player.button('Settings').click();
  await player.choose('Timer', '5 min');
  await player.choose('Timer', '3 min');
  await player.button('Keep playing').click();
  await expect(player.element.getByRole('radio', { name: '5 min' })).toBeChecked();
  expect(await player.view()).not.toBeNull();
  await player.choose('Timer', '3 min');
  await player.button('Quit').click();
  await player.button('Close').click();
  await expect(player.element.getByText('in 3 minutes')).toBeVisible();
  expect(await player.view()).toBeNull();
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

test('a game saved with 10 s left comes back paused a minute later, with its rack hidden, and ends once', async ({
  open,
  page,
}) => {
  const player = await open('wordfinder');
  await holdClock(page);
  await player.start();
  await page.clock.fastForward(290_000);
  await page.reload();
  await player.ready();
  await page.clock.fastForward(60_000);
  const heard = await player.listen();
  await expect(tiles(player)).toHaveCount(0);
  await player.button('Resume').click();
  await expect(player.element.getByRole('timer')).toHaveText('0:10');
  await page.clock.runFor(20_000);
  expect(await heard('end')).toHaveLength(1);
});

test('hiding the tab pauses the game, and the host hears', async ({ open, page }) => {
  const player = await open('wordfinder');
  await player.start();
  const heard = await player.listen(['pause']);
  await page.evaluate(() =>
    Object.defineProperty(document, 'hidden', { value: true }).dispatchEvent(new Event('visibilitychange')),
  );
  await expect(player.button('Resume')).toBeVisible();
  expect(await heard()).toHaveLength(1);
});

test('if the words cannot be loaded, an alert that cannot be dismissed offers to try again', async ({
  page,
  site,
}) => {
  await page.route(/lexicon/, (route) => route.abort());
  await page.goto(`${site.url}wordfinder/`);
  const alert = page.getByRole('dialog', { name: 'The words could not be loaded' });
  await expect(alert).toBeVisible();
  await page.keyboard.press('Escape');
  await page.mouse.click(5, 300);
  await page.unroute(/lexicon/);
  await alert.getByRole('button', { name: 'Try again' }).click();
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  await expect(page.getByRole('button', { name: 'Check word' })).toBeVisible();
});
