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
  await expect(player.element.getByText('You remembered 1 light.')).toBeVisible();
  await player.start('Play again');
  expect(await player.view()).toMatchObject({ level: 1, hearts: 3 });
});
