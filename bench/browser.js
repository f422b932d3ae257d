import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../e2e/support/browser.js';
import { GAMES } from '../e2e/support/player.js';
import { ROOT, serveArcade } from '../e2e/support/servers.js';
import { race, report } from './report.js';

const arcade = await serveArcade();
const browser = await chromium.launch(launchOptions());
const newContext = () =>
  browser.newContext({ viewport: { width: 390, height: 844 }, serviceWorkers: 'block' });

async function slowPage(context) {
  const page = await context.newPage();
  await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.addInitScript(() => {
    window.shift = 0;
    new PerformanceObserver((list) =>
      list.getEntries().forEach(({ value }) => (window.shift += value)),
    ).observe({ type: 'layout-shift', buffered: true });
  });
  return page;
}

for (const path of ['', ...GAMES.map((game) => `${game}/`)]) {
  const page = await slowPage(await newContext());
  await page.goto(arcade.url + path, { waitUntil: 'networkidle' });
  const shift = await page.evaluate(() => window.shift);
  report(`Layout shift while loading /${path}`, shift.toFixed(4), '0', shift === 0);
  await page.context().close();
}

const [empty, full] = [await newContext(), await newContext()];
const sample = JSON.parse(readFileSync(`${ROOT}/apps/web/test/samples/export-1.json`));
const games = Array.from({ length: 10_000 }, (_, index) => ({
  ...sample.games[index % sample.games.length],
  id: `game${index}`,
}));
const importer = await full.newPage();
await importer.goto(`${arcade.url}progress/#data`);
await importer.getByLabel('Import').setInputFiles({
  name: 'all.json',
  mimeType: 'application/json',
  buffer: Buffer.from(JSON.stringify({ ...sample, games })),
});
await importer.getByText('Games added: 10000').waitFor({ timeout: 120_000 });
await importer.close();

async function starter(context) {
  const page = await slowPage(context);
  return async () => {
    await page.goto(`${arcade.url}patternlight/`);
    await page.locator('patternlight-game').evaluate((element) => element.start().then(() => element.quit()));
  };
}
const times = await race({ empty: await starter(empty), full: await starter(full) }, 21);
report(
  'Load and start, with 10,000 games against none',
  `${times.full.toFixed(0)} / ${times.empty.toFixed(0)} ms`,
  'within 15%',
  times.full <= times.empty * 1.15,
);

const many = Array.from({ length: 50_000 }, (_, index) => ({
  ...games[index % games.length],
  id: `game${index}`,
}));
const file = join(mkdtempSync(join(tmpdir(), 'import-')), 'all.json');
writeFileSync(file, JSON.stringify({ ...sample, games: many }));
const page = await (await newContext()).newPage();
await page.goto(`${arcade.url}progress/#data`);
const tasks = await page.evaluateHandle(() => {
  const lengths = [];
  new PerformanceObserver((list) =>
    lengths.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: 'longtask' });
  return lengths;
});
const began = performance.now();
await page.getByLabel('Import').setInputFiles(file);
await page.getByText('Games added: 50000').waitFor({ timeout: 300_000 });
const [whole, longest] = [(performance.now() - began) / 1000, Math.max(0, ...(await tasks.jsonValue()))];
report('Importing 50,000 games, and its longest freeze', `${whole.toFixed(0)} s, ${longest.toFixed(0)} ms`);
rmSync(dirname(file), { recursive: true });

await browser.close();
await arcade.close();
