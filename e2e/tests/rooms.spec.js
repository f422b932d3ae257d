import { shareBy } from '../support/maker.js';
import { downloadReport, openReport } from '../support/class.js';
import { Player } from '../support/player.js';
import { friendsGame } from '../support/progress.js';
import { test } from '../support/scoreboard.js';
import { expect, expectAccessible } from '../support/test.js';

const OPTIONS = { words: ['comet'] };

async function makeRoom(arcade) {
  const { id, key } = await arcade.call('POST', 'rooms', null, { game: 'spaceman', options: OPTIONS });
  const scores = async () =>
    (await arcade.call('GET', `rooms/${id}/results`, key)).results.map(
      ({ name, score }) => `${name} ${score}`,
    );
  return {
    id,
    key,
    link: `${arcade.url}spaceman/#room=${id}`,
    desk: `${arcade.url}room/#owner=${id}.${key}`,
    scores,
  };
}

async function enter(page, name) {
  await page.getByLabel('Who is playing?').fill(name);
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  const pupil = new Player(page, 'spaceman');
  await pupil.ready();
  await expect(pupil.button(/^(Start|Carry on)$/)).toBeFocused();
  return pupil;
}

test('a second pupil who opens the link is asked whether it is still the first, and a reload is not', async ({
  arcade,
  context,
  page,
}) => {
  const room = await makeRoom(arcade);
  await page.goto(room.link);
  const pupil = await enter(page, 'Ann');
  await pupil.start();
  await page.reload();
  await expect(pupil.button('Carry on')).toBeVisible();
  await page.goto(room.link);
  await expect(page.getByText('Is it still Ann?')).toBeVisible();
  await expectAccessible(page);

  const tab = await context.newPage();
  await tab.goto(room.link);
  await tab.getByRole('button', { name: 'No, I am someone else' }).click();
  await expect(tab.getByText('Ann has not finished')).toBeVisible();
  const second = await enter(tab, 'Bo');
  await second.start();
  await second.finish();
  await expect.poll(room.scores).toEqual(['Bo 50']);
});

test('on a small phone the desk fits, and a failure is in view however long the list', async ({
  arcade,
  page,
}) => {
  const room = await makeRoom(arcade);
  const { key } = await arcade.call('POST', 'players', null, { name: 'Maximiliana Wolfeste', room: room.id });
  for (let game = 0; game < 12; game++)
    await arcade.call('POST', `rooms/${room.id}/results`, key, {
      recording: await friendsGame(OPTIONS, `${game}`, 5),
    });
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(room.desk);
  await openReport(page);
  await page.getByText('Every game').click();
  await page
    .getByRole('button', { name: /^Remove Maxi/ })
    .nth(1)
    .click();
  await page.route('**/api/**', (route) => route.abort());
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByText('cannot be reached')).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test("the owner pages through results, passes on a replay without the room's key, and removes a pupil", async ({
  arcade,
  page,
}) => {
  const room = await makeRoom(arcade);
  for (const [name, games, misses] of [
    ['Ann', 100, 0],
    ['Bo', 1, 5],
  ]) {
    const { key } = await arcade.call('POST', 'players', null, { name, room: room.id });
    for (let game = 0; game < games; game++)
      await arcade.call('POST', `rooms/${room.id}/results`, key, {
        recording: await friendsGame(OPTIONS, `${game}`, misses),
      });
  }
  await page.goto(room.desk);
  await openReport(page);
  await page.getByText('Every game (101)').click();
  await page.getByRole('button', { name: 'Show more' }).click();
  await expect(page.getByRole('link', { name: /^Watch replay/ })).toHaveCount(60);
  const replay = await page.getByRole('link', { name: 'Watch replay: Bo' }).getAttribute('href');
  expect(replay).not.toContain(room.key);
  await page.goto(replay);
  await expect(page.getByText('Bo: score 0')).toBeVisible();

  await page.goBack();
  await page.getByRole('link', { name: 'Ann (new)' }).click();
  await page.getByRole('button', { name: 'Remove from the class' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByRole('heading', { name: '1 newcomer' })).toBeVisible();
  expect(await room.scores()).toEqual(['Bo 0']);
});

test('the privacy page is true to a server with the usual settings, and to a site with none', async ({
  arcade,
  page,
  site,
}) => {
  await page.goto(arcade.url);
  await page.getByRole('link', { name: 'Privacy' }).click();
  await expect(page.getByRole('main')).toContainText(
    /If you join[^]*kept until it is deleted[^]*Anyone can start a class/,
  );
  await expectAccessible(page);
  await page.route('**/api/**', (route) => route.abort());
  await page.reload();
  await expect(page.getByText('cannot say what it keeps')).toBeVisible();
  await page.goto(`${site.url}privacy/`);
  await expect(page.getByText('This site has no scoreboard')).toBeVisible();
});

test.describe("on a school's server", () => {
  test.use({ settings: { ROOMS_ONLY: 'on', ROOM_PASSWORD: 'chalk', ROOM_DAYS: '30' } });

  test('there is no public board, a room needs the password and shows its end, and the privacy page says so', async ({
    arcade,
    page,
  }) => {
    await page.goto(`${arcade.url}privacy/`);
    await expect(page.getByRole('main')).toContainText(
      /no public boards[^]*30 days after it is set[^]*needs a password/,
    );
    await page.goto(`${arcade.url}patternlight/`);
    await new Player(page, 'patternlight').start();
    await expect(page.getByRole('button', { name: /^Scoreboard/ })).toHaveCount(0);

    await page.evaluate(() => localStorage.clear());
    await page.route('**/api/v1/about', (route) => route.abort());
    await page.goto(`${arcade.url}make/`);
    await shareBy(page, 'With a class');
    await page.getByRole('button', { name: 'Make a room' }).click();
    await expect(page.getByText('needs the right password')).toBeVisible();
    await page.getByLabel('password').fill('chalk');
    await page.keyboard.press('Enter');
    await openReport(page);
    const end = new Date(Date.now() + 30 * 86_400_000).toLocaleDateString('en-US', { dateStyle: 'full' });
    await expect(page.getByText(`will be removed on ${end}`)).toBeVisible();
  });
});

test('a class list is previewed, and its names reach a pupil’s device only through the open door', async ({
  arcade,
  context,
  page,
}) => {
  await page.goto(`${arcade.url}make/`);
  await shareBy(page, 'With a class');
  await page.getByLabel('Class list').fill('No.\tPupil\n1\tAhmed, Zara\n2\tBrown, Tom');
  await expect(page.getByText('2 names: Zara Ahmed · Tom Brown')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Make a room' }).click();
  await page.getByRole('link', { name: 'Show on the projector' }).click();
  await page.waitForURL(/projector=/);

  const pupil = await context.newPage();
  const answers = [];
  pupil.on(
    'response',
    (response) => /api.*(rooms|door)/.test(response.url()) && answers.push(response.text()),
  );
  await pupil.goto(`${arcade.url}spaceman/#room=${page.url().split('=').at(-1)}`);
  await expect(pupil.getByRole('textbox', { name: 'Who is playing?' })).toBeVisible();
  expect((await Promise.all(answers)).join()).toMatch(/^(?!.*Zara).*hasClassList/);

  await page.getByRole('button', { name: 'Open the door' }).click();
  await expect(page.getByText(/^Until .*anyone with the code/)).toBeVisible();
  await expect(pupil.getByRole('button', { name: 'Zara Ahmed' })).toBeVisible();
  await page.getByRole('button', { name: 'Close the door' }).click();
  await expect(page.getByRole('button', { name: 'Open the door' })).toBeVisible();
  await expect(pupil.getByRole('textbox', { name: 'Who is playing?' })).toBeVisible();
});

test('a page that has been open through an upgrade offers the update when a script is gone', async ({
  arcade,
  page,
}) => {
  const room = await makeRoom(arcade);
  await arcade.call('POST', 'players', null, { name: 'Ann', room: room.id });
  await page.goto(room.desk);
  await openReport(page);
  const download = page.getByRole('button', { name: 'Download the spreadsheet' });
  await download.waitFor();
  await page.route('**/assets/*.js', (route) => route.fulfill({ status: 404 }));
  await download.click();
  await expect(page.getByText('The arcade has been updated.')).toBeVisible();
  await page.unrouteAll();
  await Promise.all([
    page.waitForEvent('load'),
    page.getByRole('button', { name: 'Load the new version' }).click(),
  ]);
  expect((await downloadReport(page))['First try'][1][0]).toBe('Ann (new)');
});
