import { expect, holdClock, test } from '../support/test.js';

const pads = (player) => player.element.getByRole('group', { name: 'Pads' }).getByRole('button');

test('the pads that light are the ones to press, and three misses end the game', async ({ open, page }) => {
  const player = await open('patternlight');
  await holdClock(page);
  await player.start();
  await page.clock.runFor(1100);
  const lit = await pads(player).evaluateAll((all) => all.findIndex((pad) => pad.matches('.lit')));
  expect(await player.hear()).toEqual([lit]);
  await pads(player).nth(lit).click();
  await expect(player.element.getByRole('heading', { name: 'Right!' })).toBeVisible();
  await player.miss();
  await expect(player.element.getByRole('img', { name: '2 hearts' })).toBeVisible();
  await player.finish();
  await expect(player.element.getByText('You remembered 1 light, and reached level 2.')).toBeVisible();
  await player.start('Play again');
  expect(await player.view()).toMatchObject({ level: 1, hearts: 3 });
});

test('presses during the showing are ignored, and after a restart only the new sequence plays', async ({
  open,
  page,
}) => {
  const player = await open('patternlight');
  await holdClock(page);
  await player.start();
  await player.climb(2);
  await page.clock.runFor(2000);
  await page.keyboard.type('12341234');
  expect(await player.view()).toMatchObject({ phase: 'showing', hearts: 3 });
  await player.quit();
  await player.start();
  expect(await player.hear()).toHaveLength(1);
  await page.clock.runFor(10_000);
  expect(await player.view()).toMatchObject({ phase: 'repeating', lit: null });
  await player.finish();
  await page.keyboard.type('1234');
  expect((await player.view()).hearts).toBe(0);
});

test('a game saved mid-showing comes back paused a minute later, shows again for free, and ends once', async ({
  open,
  page,
}) => {
  const player = await open('patternlight');
  await holdClock(page);
  await player.start();
  await player.climb(1);
  await page.clock.runFor(2000);
  await page.reload();
  await player.ready();
  await page.clock.fastForward(60_000);
  const heard = await player.listen();
  await player.button('Resume').click();
  expect(await player.view()).toMatchObject({ phase: 'watching', level: 2, hearts: 3, reshowsLeft: 2 });
  await player.finish();
  expect(await heard('end')).toHaveLength(1);
});

test('the tutorial shows a sequence to repeat, and scores nothing', async ({ open }) => {
  const player = await open('patternlight');
  const heard = await player.listen();
  await player.start('Tutorial');
  await player.climb(2);
  await expect(player.said()).toContainText('You have got it!');
  await expect(player.element.getByText('Best')).toHaveCount(0);
  expect([await heard(), await player.recording()]).toEqual([[], null]);
});

test('steady hands ignores a second press of a pad within 300 ms', async ({ open, page }) => {
  const player = await open('patternlight');
  await player.set({ seed: 'a' });
  await player.button('Settings').click();
  await player.choose('Steady hands', 'On');
  await player.button('Close').click();
  await holdClock(page);
  await player.start();
  await player.climb(2);
  const key = String((await player.hear())[0] + 1);
  await page.keyboard.type(key);
  await page.clock.runFor(299);
  await page.keyboard.type(key);
  expect((await player.recording()).moves).toHaveLength(4);
  await page.clock.runFor(1);
  await page.keyboard.type(key);
  expect((await player.recording()).moves).toHaveLength(5);
});
