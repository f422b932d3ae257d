import { readdirSync, readFileSync } from 'node:fs';
import { loadDaily } from '@orbit-arcade/spaceman-core';
import { GAMES, Player } from '../support/player.js';
import { DIST } from '../support/servers.js';
import { expect, test } from '../support/test.js';

test.use({ serviceWorkers: 'allow' });

const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test('after one visit under /games/, every page refreshes and every game plays with no network', async ({
  open,
  page,
  site,
}) => {
  await page.goto(site.url);
  await installed(page);
  site.close();
  for (const game of GAMES) {
    const player = await open(game);
    await page.reload();
    await player.start();
    await player.advance();
    await player.finish();
    expect((await player.recording()).moves.length).toBeGreaterThan(0);
  }
  for (const [path, text] of [
    ['', 'Guess the word and launch the rocket.'],
    ['make/', 'Type or paste your words'],
    ['progress/index.html?a', 'Your data'],
    ['progress', 'Your data'],
    ['spaceman#daily', 'first try counts'],
  ]) {
    await page.goto(site.url + path);
    await expect(page.getByText(text).first()).toBeVisible();
  }
});

test('a new build under an open tab interrupts no game, and arrives once its tabs are closed', async ({
  open,
  page,
  site,
}) => {
  const player = await open('spaceman');
  await installed(page);
  await player.start();
  await player.advance();
  const view = await player.view();

  // The new build has every script under a new name, and the old ones are gone.
  const rename = (text) => text.replace(/(-[\w-]{8})\.js\b/g, '$1-new.js');
  for (const file of readdirSync(DIST, { recursive: true }).filter((name) => /\.(js|html)$/.test(name))) {
    const text = rename(readFileSync(`${DIST}/${file}`, 'utf8')).replace(
      'For teachers and parents',
      'A new build.',
    );
    site.pages
      .set(file, null)
      .set(rename(file).replace(/index\.html$/, ''), text.replace(/(version:\s*.)\w{16}/, '$1new'));
  }
  let loads = 0;
  page.on('load', () => loads++);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting))
    .toBe(true);
  expect([await player.view(), loads]).toEqual([view, 0]);
  await (await open('wordfinder')).start();

  await expect(async () => {
    await page.goto('about:blank');
    await page.waitForTimeout(1000);
    await page.goto(site.url);
    await expect(page.getByText('A new build.')).toBeVisible({ timeout: 1000 });
  }).toPass();
  expect(await (await open('spaceman')).view()).toEqual(view);
});

test('a visit keeps only the weeks of the calendar that are near, and next week’s daily plays with no network', async ({
  open,
  page,
  site,
}) => {
  await page.clock.setSystemTime(new Date(2027, 0, 25, 12));
  await page.goto(site.url);
  const piecesKept = () =>
    page.evaluate(async () => {
      const requests = await (await caches.open((await caches.keys())[0] ?? '')).keys();
      return requests.flatMap(({ url }) => /assets\/(days-\w+-\d+)-/.exec(url)?.[1] ?? []).sort();
    });
  await installed(page);
  await expect.poll(piecesKept).toEqual(['days-en-1', 'days-en-2']);
  site.close();
  await page.clock.setSystemTime(new Date(2027, 1, 1, 12));
  const player = await open('spaceman', '#daily');
  await player.start();
  await player.finish();
  expect((await player.view()).topic).toBe((await loadDaily('2027-02-01')).theme);
});

test("the service worker leaves the scoreboard's routes alone", async ({ page, site }) => {
  await page.goto(site.url);
  await installed(page);
  const answers = [];
  page.on('response', (response) => answers.push(response.fromServiceWorker()));
  for (const path of ['api/v1/health', 'scoreboard.json', 'icon.svg'])
    await page.evaluate((url) => fetch(url).then(() => 0), site.url + path);
  await expect.poll(() => answers).toEqual([false, false, true]);
});

test('an iframe embed installs no service worker', async ({ host, page, site }) => {
  await host.show(`<iframe height="600" src="${site.url}embed/?game=spaceman"></iframe>`, []);
  const player = new Player(page, 'spaceman', page.frameLocator('iframe'));
  await player.start();
  await player.finish();
  expect(await page.frames()[1].evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
});

test('offline, a CSV that Excel saved in Windows-1252 is read as it is online', async ({
  context,
  page,
  site,
}) => {
  const hasReaders = () => page.evaluate(async () => !!(await caches.match('/games/used/file-readers')));
  await page.goto(site.url);
  await installed(page);
  expect(await hasReaders()).toBe(false);
  await page.goto(`${site.url}make/`);
  await expect.poll(hasReaders).toBe(true);
  site.close();
  await context.setOffline(true);
  await page.goto(`${site.url}make/`);
  const buffer = Buffer.from('école;school\r\nété;summer\r\nforêt;forest\r\n', 'latin1');
  await page.getByLabel('Choose a file').setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer });
  await expect(page.getByRole('cell', { name: 'forêt' })).toBeVisible();
});
