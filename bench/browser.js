import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../e2e/support/browser.js';
import { GAMES, Player } from '../e2e/support/player.js';
import { ROOT, serveArcade } from '../e2e/support/servers.js';
import { percentile, race, report } from './report.js';

const arcade = await serveArcade();
const browser = await chromium.launch(launchOptions());
const newContext = () =>
  browser.newContext({ viewport: { width: 390, height: 844 }, serviceWorkers: 'block' });

async function slowPage(context) {
  const page = await context.newPage();
  await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.addInitScript(() => {
    const seen = (window.seen = { shift: 0, interactions: {} });
    const observe = (options, take) =>
      new PerformanceObserver((list) => list.getEntries().forEach(take)).observe({
        buffered: true,
        ...options,
      });
    observe({ type: 'layout-shift' }, ({ value }) => (seen.shift += value));
    observe(
      { type: 'event', durationThreshold: 16 },
      ({ interactionId: id, duration }) =>
        id && (seen.interactions[id] = Math.max(duration, seen.interactions[id] ?? 0)),
    );
  });
  return page;
}

/** The yardstick: a page that only shows the key. */
const ECHO = 'data:text/html,<body onkeydown="document.body.textContent = event.key">';

/** Each plays for a while, through `press`, at a quick person's pace. */
const SESSIONS = {
  async echo(_player, press) {
    for (const key of 'orbit'.repeat(12)) await press(key);
  },
  async spaceman(player, press) {
    await player.set({ rounds: 12, length: 7 });
    await player.start();
    for (let round = 0; round < 11; round++) {
      for (const key of new Set(`z${await player.word()}`)) await press(key);
      await press('Enter');
    }
  },
  async wordfinder(player, press) {
    await player.start();
    for (let count = 0; count < 18; count++) {
      for (const key of [...(await player.rackWords())[count % 10], 'Enter']) await press(key);
    }
  },
  async patternlight(player, press) {
    await player.set({ pace: 'brisk' });
    await player.start();
    for (let level = 1; level <= 10; level++) {
      await player.element.getByRole('heading', { name: 'Your turn' }).waitFor();
      for (const pad of await player.hear()) await press(String(pad + 1));
    }
  },
};

async function timeInputs(name) {
  const page = await slowPage(await newContext());
  await page.goto(name === 'echo' ? ECHO : `${arcade.url}${name}/`, { waitUntil: 'networkidle' });
  let presses = 0;
  await SESSIONS[name](new Player(page, name), async (key) => {
    presses++;
    await page.keyboard.press(key);
    await page.waitForTimeout(220);
  });
  // The browser reports only interactions of 16 ms or more, and rounds to 8 ms.
  const slow = Object.values((await page.evaluate(() => window.seen)).interactions);
  await page.context().close();
  return percentile([...slow, ...Array(Math.max(0, presses - slow.length)).fill(16)], 0.95);
}

for (const path of ['', ...GAMES.map((game) => `${game}/`)]) {
  const page = await slowPage(await newContext());
  await page.goto(arcade.url + path, { waitUntil: 'networkidle' });
  const { shift } = await page.evaluate(() => window.seen);
  report(`Layout shift while loading /${path}`, shift.toFixed(4), '0', shift === 0);
  await page.context().close();
}

const inputTimes = new Map(Object.keys(SESSIONS).map((name) => [name, []]));
for (let round = 0; round < 3; round++) {
  for (const [name, times] of inputTimes) times.push(await timeInputs(name));
}
const echo = percentile(inputTimes.get('echo'), 0.5);
for (const [name, times] of inputTimes) {
  const median = percentile(times, 0.5);
  report(
    `Input to next paint in ${name}, 95th percentile`,
    `${median} ms = ${(median / echo).toFixed(1)}×, of ${times.join(', ')}`,
    name === 'echo' ? undefined : '≤ 3× the echo',
    median <= 3 * echo,
  );
}

const [empty, full] = [await newContext(), await newContext()];
const sample = JSON.parse(readFileSync(`${ROOT}/apps/web/test/samples/export-1.json`));
const games = Array.from({ length: 10_000 }, (_, index) => ({
  ...sample.games[index % sample.games.length],
  id: `game${index}`,
}));
const importer = await full.newPage();
await importer.goto(`${arcade.url}progress/`);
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
await page.goto(`${arcade.url}progress/`);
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
