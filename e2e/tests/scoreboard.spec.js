import { readFileSync } from 'node:fs';
import Sqlite from 'libsql';
import { linkToRoom } from '../support/class.js';
import { goTo, shareBy } from '../support/maker.js';
import { Player } from '../support/player.js';
import { ROOT, serveArcade } from '../support/servers.js';
import { join, openScoreboard, playStreak, test } from '../support/scoreboard.js';
import { expect, expectAccessible } from '../support/test.js';

test('a player joins, sees their rank and replay, and takes their bests to a second device', async ({
  arcade,
  page,
  browser,
}) => {
  const player = await join(page, arcade.url, '<img src=x>');
  await playStreak(player);
  await expect(page.getByText('You are number 1')).toBeVisible();
  await openScoreboard(page);
  await expect(page.getByRole('row', { name: '1 <img src=x> (you) 50' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: '<img src=x>' }).click();
  await expect(page.getByText('<img src=x>: score 50')).toBeVisible();

  await page.goto(`${arcade.url}spaceman/`);
  await player.set({ rounds: 1 });
  await player.start();
  const synced = page.waitForResponse((response) => response.request().postData()?.includes('untimed-1'));
  await player.finish();
  await synced;
  await page.goto(`${arcade.url}progress/#account`);
  await page.getByText('Show my recovery code').click();
  await expect(page.getByRole('img', { name: /^QR code/ })).toBeVisible();
  const code = await page.getByRole('textbox', { name: 'Recovery code' }).inputValue();

  const second = await browser.newPage({ serviceWorkers: 'block' });
  await second.goto(`${arcade.url}progress/#recover=${code.toLowerCase()}`);
  await second.getByRole('button', { name: 'Link it' }).click();
  await goTo(second, 'History');
  await expect(second.getByRole('table', { name: 'Your best scores' }).getByRole('cell')).toHaveText([
    '50',
    '50',
  ]);
  await goTo(second, 'Your data');
  await second.getByLabel('Nickname').fill('Renamed');
  await second.getByRole('button', { name: 'Rename' }).click();
  await expect(second.getByText('Renamed.')).toBeVisible();
  await page.reload();
  await expect(page.getByLabel('Nickname')).toHaveValue('Renamed');

  await second.getByRole('button', { name: 'Delete my player' }).click();
  await second.getByRole('button', { name: 'Delete', exact: true }).click();
  await expect(second.getByText(/is gone from the scoreboard/)).toBeVisible();
  await second.close();
});

test('a static site uses a scoreboard elsewhere, and a result that cannot be sent is kept and tried again', async ({
  arcade,
  page,
  site,
}) => {
  site.pages.set('scoreboard.json', JSON.stringify({ url: arcade.url }));
  site.headers['Content-Security-Policy'] += `; connect-src 'self' ${arcade.url}`;
  const player = await join(page, site.url, 'Ann');
  await page.route('**/api/**', (route) => route.abort());
  await playStreak(player);
  await expect(page.getByText('Result saved. It will be sent later')).toBeVisible();
  await page.unroute('**/api/**');
  await page.goto(site.url);
  const board = `${arcade.url}api/v1/boards/spaceman?mode=medium-5-untimed-streak`;
  await expect
    .poll(async () => (await (await fetch(board)).json()).entries)
    .toMatchObject([{ name: 'Ann', score: 50 }]);
});

test('pupils share a device in a room, and its owner watches and removes', async ({
  arcade,
  page,
  browser,
}) => {
  await page.goto(`${arcade.url}make/`);
  await page.getByLabel('Type or paste your words').fill('comet');
  await page.getByRole('button', { name: 'Add these words' }).click();
  await goTo(page, 'Activity');
  await page.getByRole('radio', { name: 'Guess the letters' }).check();
  await shareBy(page, 'With a class');
  await page.getByLabel('Let pupils see each other').check();
  await page.getByRole('button', { name: 'Make a room' }).click();
  const link = await linkToRoom(page);

  const tablet = await browser.newPage({ serviceWorkers: 'block', viewport: { width: 320, height: 568 } });
  await tablet.goto(link);
  const pupil = new Player(tablet, 'spaceman');
  for (const [name, play, rank] of [
    ['Ann', 'winWord', 1],
    ['=1+1', 'loseWord', 2],
  ]) {
    await tablet.getByLabel('Who is playing?').fill(name);
    await tablet.getByRole('button', { name: 'Play', exact: true }).click();
    await pupil.ready();
    await expect(pupil.button('Start')).toBeVisible();
    await expect(pupil.element.getByText(/^Best/)).toHaveCount(0);
    await pupil.start();
    await pupil[play]();
    await expect(tablet.getByText(`You are number ${rank}`)).toBeVisible();
    await tablet.getByRole('button', { name: 'Next player' }).click();
  }
  await expect(tablet.getByLabel('Who is playing?')).toBeVisible();
  expect(
    await tablet.evaluate(async () => [Object.keys(localStorage).sort(), await indexedDB.databases()]),
  ).toEqual([[expect.stringContaining('//joined-class/'), 'orbit-arcade//scoreboard'], []]);
  await tablet.close();

  await page.getByText('Every game (2)').click();
  await expect(page.locator('game-list li').first()).toContainText(/=1\+1[^]*Score 0[^]*comet/);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Remove =1+1' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByRole('link', { name: /^Watch/ })).toHaveCount(1);
  await page.getByRole('link', { name: 'Watch replay: Ann' }).click();
  await expect(page.getByText('Ann: score 50')).toBeVisible();
});

test("the first release's scoreboard links and keys open against its database", async ({ page }) => {
  const { links, local } = JSON.parse(readFileSync(new URL('../samples/scoreboard-1.json', import.meta.url)));
  const DATABASE_URL = test.info().outputPath('sample.db');
  const database = new Sqlite(DATABASE_URL);
  database.exec(readFileSync(`${ROOT}/apps/server/test/samples/database-1.sql`, 'utf8'));
  database.close();
  const arcade = await serveArcade({ DATABASE_URL });
  try {
    await page.goto(arcade.url);
    await page.evaluate((records) => void Object.assign(localStorage, records), local);
    for (const [link, text] of Object.entries(links)) {
      await page.goto('about:blank');
      await page.goto(arcade.url + link);
      await expect(page.getByText(text.replace('Your room', 'Your class')).first(), link).toBeVisible();
    }
    await page.goto(`${arcade.url}progress/#history=wordfinder`);
    await expect(page.getByRole('row', { name: 'No timer: 7 letters 9' })).toBeVisible();
  } finally {
    await arcade.close();
  }
});
