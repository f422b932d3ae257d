import { readFileSync } from 'node:fs';
import { goTo } from '../support/maker.js';
import { played } from '../support/progress.js';
import { ROOT } from '../support/servers.js';
import { expect, test } from '../support/test.js';

test('with the quota full, Progress still has every game, and says what was removed', async ({
  context,
  open,
  page,
  site,
}) => {
  await page.goto(`${site.url}progress/#data`);
  await page.getByLabel('Import').setInputFiles(`${ROOT}/apps/web/test/samples/export-1.json`);
  await page.getByText('Games added').waitFor();
  await goTo(page, 'Summary');
  await expect(played(page, 'PatternLight')).toHaveText('6');
  const devTools = await context.newCDPSession(page);
  await devTools.send('Storage.overrideQuotaForOrigin', { origin: new URL(site.url).origin, quotaSize: 1 });
  // Chromium asks about the quota only when it has used up what it was last granted.
  await page.evaluate(async () => {
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open('orbit-arcade'));
    for (let size = 2 ** 24; size >= 1;) {
      const transaction = database.transaction('aside', 'readwrite');
      transaction.objectStore('aside').add(new Uint8Array(size).map(() => Math.random() * 256));
      await new Promise((done) => {
        transaction.oncomplete = done;
        transaction.onabort = () => done((size >>= 1));
      });
    }
    database.close();
  });

  const player = await open('spaceman');
  await player.start();
  await player.finish();
  await expect(page.locator('.swal2-toast')).toContainText(/space/i);
  await page.goto(`${site.url}progress/`);
  await expect(played(page, 'PatternLight')).toHaveText('6');
  await expect(played(page, 'Spaceman')).toHaveText('2');
  await expect(page.getByText(/Replays removed to make space: \d+\. Their scores are kept/)).toBeVisible();
  await page.getByRole('link', { name: 'History: PatternLight' }).click();
  await expect(page.getByRole('cell', { name: 'Removed' })).toHaveCount(6);
});

test('a long import shows its progress', async ({ page, site }) => {
  const backup = JSON.parse(readFileSync(`${ROOT}/apps/web/test/samples/export-1.json`));
  const game = backup.games.find(({ game }) => game === 'patternlight');
  const games = Array.from({ length: 5000 }, (_, index) => ({ ...game, id: `game${index}` }));
  await page.goto(`${site.url}progress/#data`);
  const shown = await page.evaluateHandle(() => {
    const values = new Set();
    const note = () => values.add(document.querySelector('progress')?.value);
    new MutationObserver(note).observe(document.body, { subtree: true, attributes: true });
    return values;
  });
  const buffer = Buffer.from(JSON.stringify({ ...backup, games }));
  await page.getByLabel('Import').setInputFiles({ name: 'all.json', mimeType: 'application/json', buffer });
  await expect(page.getByText('Games added')).toBeVisible({ timeout: 60_000 });
  expect(await shown.evaluate((values) => values.size)).toBeGreaterThan(10);
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await goTo(page, 'Summary');
  await expect(played(page, 'PatternLight')).toHaveText('5000');
});
