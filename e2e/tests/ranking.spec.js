import { Player } from '../support/player.js';
import { friendsGame } from '../support/progress.js';
import {
  dealt,
  join,
  joinHere,
  openScoreboard,
  openStreaks,
  playStreak,
  test,
} from '../support/scoreboard.js';
import { expect, expectAccessible } from '../support/test.js';

test('a visitor finishes a ranked game, reloads, joins, and is on the board', async ({ arcade, page }) => {
  const player = await openStreaks(page, arcade.url);

  await playStreak(player);
  await page.reload();
  await page.getByRole('link', { name: 'Put this score on the scoreboard' }).click();
  await joinHere(page, 'Ann');
  await expect(page.getByText('You have joined, and the scoreboard has your game.')).toBeVisible();
  await expect(page.getByRole('row', { name: '1 Ann (you) 50' })).toBeVisible();
  await page.goBack();
  await expect(player.button('Play again')).toBeVisible();
  await expect(page.getByText('Put this score')).toHaveCount(0);
  await playStreak(player, 'Play again');
  await expect(page.getByText('You are number 1')).toBeVisible();

  await player.button('Watch replay').click();
  await player.button('Back to the results').click();
  await expect(page.getByText('You are number 1')).toBeVisible();
});

test('after a one-word game, the scoreboard’s Play leads to a game that counts', async ({ arcade, page }) => {
  await page.goto(`${arcade.url}spaceman/`);
  const player = new Player(page, 'spaceman');

  await player.start();
  await player.finish();
  await openScoreboard(page);
  await joinHere(page, 'Ann');

  await expectAccessible(page);
  await page.getByRole('link', { name: 'Play Spaceman' }).click();
  await dealt(player);
  await playStreak(player);
  await expect(page.getByText('You are number 1')).toBeVisible();
});

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 320, height: 568 } });

  test('a board shows your own rank without scrolling, offers other modes, and shows no rows that it could not load', async ({
    arcade,
    page,
  }) => {
    for (let rival = 0; rival < 20; rival++) {
      const [{ key }, { id, seed }] = await Promise.all([
        arcade.call('POST', 'players', null, { name: `P${rival}` }),
        arcade.call('POST', 'tickets'),
      ]);
      await arcade.call('PUT', `tickets/${id}`, key, {
        recording: await friendsGame({ rounds: 'streak' }, seed, 5),
      });
    }
    const player = await join(page, arcade.url, 'Ann');
    await player.start();
    await player.loseWord();
    await expect(page.getByText('You are number 1')).toBeVisible();
    await openScoreboard(page);
    await expect(page.getByText('You are number 1 here')).toBeInViewport();
    await expect(page.getByRole('row', { name: /Ann/ })).not.toBeInViewport();

    await page.route('**/boards/*period=day', (route) => route.abort());
    await page.getByRole('radio', { name: 'Today' }).click();
    await expect(page.getByText('cannot be reached')).toBeVisible();
    await expect(page.getByRole('row')).toHaveCount(0);
    await page.getByRole('radio', { name: 'All time' }).click();
    await page
      .getByRole('combobox', { name: 'Kind of game' })
      .selectOption({ label: 'Expert: 5-letter words in a row' });
    await expect(page.getByText('Nobody is here yet.')).toBeVisible();
  });
});
