// What a sync after one new game costs, as the history grows: in the browser, over the network and on the server together.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from '../e2e/support/browser.js';
import { ROOT, serveArcade } from '../e2e/support/servers.js';
import { race, report } from './report.js';

const sample = JSON.parse(readFileSync(`${ROOT}/apps/web/test/samples/export-1.json`));
const { recording, score } = sample.games.find(({ game }) => game === 'patternlight');
const arcade = await serveArcade({ RATE_SCALE: '1000' });
const browser = await chromium.launch(launchOptions());

/** Resolves once the page has nothing marked to send. */
const synced = (page) =>
  page.evaluate(async () => {
    while (Object.keys(localStorage).some((key) => key.includes('/unsynced/')))
      await new Promise((next) => setTimeout(next));
  });

/** A player who has this many games, all synced. It gives a function that ends one more, and waits for its sync. */
async function playerWith(count) {
  const page = await (await browser.newContext({ serviceWorkers: 'block' })).newPage();
  const games = Array.from({ length: count }, (_, index) => ({
    ...sample.games[index % sample.games.length],
    id: `game${index}`,
  }));
  await page.goto(`${arcade.url}progress/#data`);
  const buffer = Buffer.from(JSON.stringify({ ...sample, games }));
  await page.getByLabel('Import').setInputFiles({ name: 'all.json', mimeType: 'application/json', buffer });
  await page.getByText(`Games added: ${count}`).waitFor({ timeout: 120_000 });
  await page.getByLabel('Nickname').fill('Ann');
  const joining = performance.now();
  await Promise.all([page.waitForResponse(/history/), page.getByRole('button', { name: 'Join' }).click()]);
  await synced(page);
  report(`The first sync of ${count} games`, `${((performance.now() - joining) / 1000).toFixed(1)} s`);
  await page.goto(`${arcade.url}patternlight/`, { waitUntil: 'networkidle' });

  let played = 0;
  return async () => {
    const detail = { outcome: { score }, recording: { ...recording, elapsed: recording.elapsed + ++played } };
    await page
      .locator('patternlight-game')
      .evaluate(
        (game, ending) => game.dispatchEvent(new CustomEvent('game-end', { detail: ending })),
        detail,
      );
    await synced(page);
  };
}

const { few, many } = await race({ few: await playerWith(100), many: await playerWith(10_000) }, 41);
report(
  'A sync after one new game, with 10,000 games against 100',
  `${many.toFixed(1)} / ${few.toFixed(1)} ms = ${(many / few).toFixed(2)}`,
  '≤ 2',
  many <= few * 2,
);

await browser.close();
await arcade.close();
