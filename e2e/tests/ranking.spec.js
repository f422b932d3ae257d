import { Player } from '../support/player.js';
import { friendsGame } from '../support/progress.js';
import { dealt, join, joinHere, openStreaks, playStreak, test } from '../support/scoreboard.js';
import { expect, expectAccessible } from '../support/test.js';

const BOARD = 'boards/spaceman?mode=medium-5-untimed-streak';
const standing = (page, word) =>
  expect(page.getByRole('button', { name: `Scoreboard: ${word}` })).toBeVisible();
const stored = (page, start) =>
  page.evaluate((part) => Object.keys(localStorage).filter((key) => key.includes(part)), start);
const UNKNOWN_KEY = { status: 401, json: { error: { reason: 'unknown-key', message: '' } } };

test('a visitor finishes a ranked game, reloads, joins, and is on the board', async ({ arcade, page }) => {
  const player = await openStreaks(page, arcade.url);
  await standing(page, 'Can rank');
  await playStreak(player);
  await page.reload();
  await expect(page.getByText('Join to rank this game')).toBeVisible();
  await joinHere(page, 'Ann');
  await expect(page.getByText('You have joined, and the scoreboard has your game.')).toBeVisible();
  await expect(page.getByRole('row', { name: '1 Ann (you) 50' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByText('Your rank: 1')).toBeVisible();
  await standing(page, 'Ranked');

  await player.button('Watch').click();
  await player.button('Back to the results').click();
  await expect(page.getByText('Your rank: 1')).toBeVisible();
});

test('joining after a one-word game says that it is not ranked, and one tap leads to a mode that is', async ({
  arcade,
  page,
}) => {
  await page.goto(`${arcade.url}spaceman/`);
  const player = new Player(page, 'spaceman');
  await standing(page, 'Unranked');
  await player.start();
  await player.finish();
  await joinHere(page, 'Ann');
  await expect(page.getByText('You have joined. Only streaks are ranked.')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Play this mode' }).click();
  await standing(page, 'Ranked');
  await playStreak(player, 'Play again');
  await expect(page.getByText('Your rank: 1')).toBeVisible();
});

test('a change of option is ranked at once with no request, and games that are quit leave no ticket', async ({
  arcade,
  page,
}) => {
  const player = await join(page, arcade.url, 'Ann');
  for (let game = 0; game < 3; game++) {
    await dealt(player);
    await player.start();
    expect(await stored(page, '/ticket/')).toHaveLength(1);
    await player.button('Quit').click();
  }
  expect(await stored(page, '/ticket/')).toEqual([]);

  await dealt(player);
  await page.route('**/api/v1/tickets', () => undefined);
  await player.choose('Difficulty', 'Expert');
  await playStreak(player);
  await expect(page.getByText('Your rank: 1')).toBeVisible();
  // The next ticket has not come, and the page says so before the game.
  await standing(page, 'Unranked');
});

test('a 401 destroys neither the key nor the result, and both work once the server is right again', async ({
  arcade,
  page,
}) => {
  const player = await join(page, arcade.url, 'Ann');
  await page.route(/api\/v1\/(me|tickets\/)/, (route) => route.fulfill(UNKNOWN_KEY));
  await playStreak(player);
  await expect(page.getByText('Join again to rank this game')).toBeVisible();
  await page.goto(`${arcade.url}progress/`);
  await expect(page.getByText('does not know this player just now')).toBeVisible();
  await expect(page.getByText('Results that the scoreboard does not have yet: 1.')).toBeVisible();

  await page.unrouteAll();
  await page.reload();
  await expect
    .poll(async () => (await arcade.call('GET', BOARD)).entries)
    .toMatchObject([{ name: 'Ann', score: 50 }]);
  await expect(page.getByText(/does not (know|have)/)).toHaveCount(0);
});

test('"Result kept" gives way to the rank when the result arrives', async ({ arcade, context, page }) => {
  const player = await join(page, arcade.url, 'Ann');
  await context.setOffline(true);
  await playStreak(player);
  await expect(page.getByText('Result kept, to send later')).toBeVisible();
  await context.setOffline(false);
  await expect(page.getByText('Your rank: 1')).toBeVisible();
});

test('what joining says stays true, in mid-game and while a claimed game is on its way', async ({
  arcade,
  browser,
  page,
}) => {
  await playStreak(await openStreaks(page, arcade.url));
  await page.route('**/api/v1/tickets/*', (route) => route.abort());
  await joinHere(page, 'Ann');
  await expect(page.getByText('has not reached the board yet')).toBeVisible();
  await page.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(page.getByText('the scoreboard has your game')).toBeVisible();

  const other = await browser.newPage();
  await (await openStreaks(other, arcade.url)).start();
  await joinHere(other, 'Bo');
  await expect(other.getByText('The game that you are playing counts.')).toBeVisible();
  await other.close();
});

test('a room’s result that the first release left waiting reaches its room', async ({ arcade, page }) => {
  const room = await arcade.call('POST', 'rooms', null, { game: 'spaceman', edition: 'en-1' });
  const { key } = await arcade.call('POST', 'players', null, { name: 'Ann', room: room.id });
  const letter = { format: 1, data: { key, recording: await friendsGame({}, 'dealt', 0, 'en-1') } };
  await page.goto(arcade.url);
  await page.evaluate(
    (text) => localStorage.setItem('orbit-arcade//outbox/play', text),
    JSON.stringify(letter),
  );
  await page.reload();
  await expect
    .poll(async () => (await arcade.call('GET', `rooms/${room.id}/results`, room.key)).results)
    .toMatchObject([{ name: 'Ann', score: 50 }]);
});

test('a recovery link names both players and asks, and does not claim bests that failed to load', async ({
  arcade,
  page,
}) => {
  const { key } = await arcade.call('POST', 'players', null, { name: 'Bo' });
  await join(page, arcade.url, 'Ann');
  await page.goto(`${arcade.url}progress/#recover=${key}`);
  await expect(page.getByRole('dialog')).toContainText(/plays as Ann.*switches to Bo/);
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByLabel('Nickname')).toHaveValue('Ann');

  await page.route('**/api/v1/me', (route) =>
    route.request().method() === 'PATCH' ? route.abort() : route.continue(),
  );
  await page.goto(`${arcade.url}progress/#recover=${key}`);
  await page.getByRole('button', { name: 'Link it' }).click();
  await expect(page.getByText('Your bests could not be fetched yet')).toBeVisible();
  await expect(page.getByLabel('Nickname')).toHaveValue('Bo');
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
    await expect(page.getByText('Your rank: 1')).toBeVisible();
    await page.getByRole('button', { name: /^Scoreboard/ }).click();
    await expect(page.getByText('You are number 1 here')).toBeInViewport();
    await expect(page.getByRole('row', { name: /Ann/ })).not.toBeInViewport();

    await page.route('**/boards/*period=day', (route) => route.abort());
    await page.getByRole('button', { name: 'Today' }).click();
    await expect(page.getByText('cannot be reached')).toBeVisible();
    await expect(page.getByRole('row')).toHaveCount(0);
    await page.getByRole('button', { name: 'All time' }).click();
    await page
      .getByRole('combobox', { name: 'Mode' })
      .selectOption({ label: 'Expert: streak, 5-letter words' });
    await expect(page.getByText('Nobody is on this board yet.')).toBeVisible();
  });
});

test('joining asks the browser to keep its storage, and only Safari is warned', async ({
  arcade,
  browser,
  page,
}) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.wasAsked = true)));
  await openStreaks(page, arcade.url);
  expect(await page.evaluate(() => window.wasAsked)).toBeUndefined();
  await joinHere(page, 'Ann');
  expect(await page.evaluate(() => window.wasAsked)).toBe(true);

  const userAgent =
    'Mozilla/5.0 (iPad; CPU OS 17_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.0 Mobile/15E148 Safari/604.1';
  const safari = await browser.newPage({ userAgent, serviceWorkers: 'block' });
  for (const [each, warnings] of [
    [page, 0],
    [safari, 1],
  ]) {
    await each.goto(`${arcade.url}progress/`);
    await expect(each.getByText('Your data')).toBeVisible();
    await expect(each.getByText(/stay away for a week\. Export a copy/)).toHaveCount(warnings);
  }
  await safari.close();
});

test('a game whose ticket has expired says that it is unranked, and strands no result', async ({
  arcade,
  page,
}) => {
  await page.clock.install();
  const player = await join(page, arcade.url, 'Ann');
  await player.start();
  await player.winWord();
  await standing(page, 'Ranked');
  await page.clock.fastForward('25:00:00');
  await standing(page, 'Unranked');
  await player.button('Next word').press('Enter');
  await player.loseWord();
  await expect(player.button('Play again')).toBeVisible();
  expect(await stored(page, '/unsent/')).toEqual([]);
});

test('a deleted player is not told "Ranked", and claims their result by joining again', async ({
  arcade,
  page,
}) => {
  const player = await join(page, arcade.url, 'Ann');
  const key = await page.evaluate(() => JSON.parse(localStorage['orbit-arcade//player']).data.key);
  await arcade.call('DELETE', 'me', key);
  await playStreak(player);
  await standing(page, 'Can rank');
  await page.getByRole('button', { name: 'Join again to rank this game' }).click();
  await page.getByRole('button', { name: 'Forget this player' }).click();
  await page
    .getByRole('dialog', { name: 'Forget this player?' })
    .getByRole('button', { name: 'Forget' })
    .click();
  await page.getByLabel('Nickname').fill('Bo');
  await page.getByRole('button', { name: 'Join', exact: true }).click();
  await expect(page.getByRole('row', { name: '1 Bo (you) 50' })).toBeVisible();
});

test('a hidden player is told that their games are on no board', async ({ arcade, page }) => {
  await join(page, arcade.url, 'Ann');
  arcade.run('hide', 'Ann');
  await page.reload();
  await page.getByRole('button', { name: 'Scoreboard: Unranked' }).click();
  await expect(page.getByText('has hidden this player')).toBeVisible();
});
