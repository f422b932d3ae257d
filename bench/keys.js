// What a key costs in each game, beside a page that only echoes it.
import { setTimeout as wait } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { launchOptions } from '../e2e/support/browser.js';
import { GAMES, Player } from '../e2e/support/player.js';
import { serveArcade } from '../e2e/support/servers.js';
import { percentile, report } from './report.js';

const ROUNDS = 3;
/** Milliseconds between keys. */
const PACE = 220;
/** How long the motions last. */
const [LIFT_OFF, VERDICT, PRAISE] = [3500, 2000, 650];

const arcade = await serveArcade();
const browser = await chromium.launch(launchOptions());

/** The yardstick: a page that only shows the key. */
const ECHO = 'data:text/html,<body onkeydown="document.body.textContent = event.key">';

/** Each plays for a while. `type` presses keys at a quick person's pace, and may then wait for what they set moving. */
const SESSIONS = {
  async echo(_player, type) {
    await type('orbit'.repeat(12));
  },
  async spaceman(player, type) {
    await player.set({ rounds: 12, length: 7 });
    await player.start();
    for (let round = 1; round <= 11; round++) {
      await type(new Set(`z${await player.word()}`), round === 11 ? LIFT_OFF : 0);
      await type(['Enter']);
    }
  },
  async wordfinder(player, type) {
    await player.start();
    for (let count = 0; count < 18; count++)
      await type([...(await player.rackWords())[count % 10], 'Enter'], count === 17 ? VERDICT : 0);
  },
  async patternlight(player, type) {
    await player.set({ pace: 'brisk' });
    await player.start();
    for (let level = 1; level <= 10; level++) {
      await player.element.getByRole('heading', { name: 'Your turn' }).waitFor();
      await type(
        (await player.hear()).map((pad) => String(pad + 1)),
        PRAISE,
      );
    }
  },
};

function watchInteractions() {
  const lengths = (window.interactions = {});
  const take = ({ interactionId: id, duration }) =>
    id && (lengths[id] = Math.max(duration, lengths[id] ?? 0));
  new PerformanceObserver((list) => list.getEntries().forEach(take)).observe({
    type: 'event',
    durationThreshold: 16,
  });
}

async function metricsOf(devtools) {
  const { metrics } = await devtools.send('Performance.getMetrics');
  return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
}

/** Plays a session. What is counted is all that the page does while keys are typed, and not the questions that find the next word. */
async function measure(name, slowdown) {
  const context = await browser.newContext({
    viewport: { width: 390, height: 844 },
    serviceWorkers: 'block',
  });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  await page.goto(name === 'echo' ? ECHO : `${arcade.url}${name}/`, { waitUntil: 'networkidle' });
  await page.evaluate(watchInteractions);
  const cost = { keys: 0, TaskDuration: 0, LayoutCount: 0 };
  await SESSIONS[name](new Player(page, name), async (keys, rest = 0) => {
    const before = await metricsOf(devtools);
    for (const key of keys) {
      cost.keys++;
      await page.keyboard.press(key);
      await wait(PACE);
    }
    await wait(rest);
    const after = await metricsOf(devtools);
    for (const metric of ['TaskDuration', 'LayoutCount']) cost[metric] += after[metric] - before[metric];
  });
  const { keys } = cost;
  // The browser reports only interactions of 16 ms or more, and rounds to 8 ms.
  const slow = Object.values(await page.evaluate(() => window.interactions));
  await context.close();
  return {
    time: (cost.TaskDuration * 1000) / keys,
    layouts: cost.LayoutCount / keys,
    toPaint: percentile([...slow, ...Array(Math.max(0, keys - slow.length)).fill(16)], 0.95),
  };
}

const runs = Object.fromEntries(Object.keys(SESSIONS).map((name) => [name, []]));
for (let round = 0; round < ROUNDS; round++) {
  for (const name of Object.keys(SESSIONS))
    runs[name].push({ ...(await measure(name, 1)), toPaint: (await measure(name, 4)).toPaint });
}
const median = (name, figure) =>
  percentile(
    runs[name].map((run) => run[figure]),
    0.5,
  );

report(
  'The echo: a key, its layouts, and input to paint',
  `${median('echo', 'time').toFixed(2)} ms, ${median('echo', 'layouts').toFixed(1)}, ${median('echo', 'toPaint')} ms`,
);
for (const game of GAMES) {
  const [time, toPaint] = ['time', 'toPaint'].map((figure) => median(game, figure) / median('echo', figure));
  const layouts = median(game, 'layouts');
  report(
    `Main-thread time of a key in ${game}`,
    `${median(game, 'time').toFixed(1)} ms = ${time.toFixed(1)}×`,
    '≤ 7× the echo',
    time <= 7,
  );
  report('Its layouts', layouts.toFixed(1), '≤ 3', layouts <= 3);
  report(
    'Input to next paint, 95th percentile, CPU slowed 4×',
    `${median(game, 'toPaint')} ms = ${toPaint.toFixed(1)}×`,
    '≤ 3× the echo',
    toPaint <= 3,
  );
}

await browser.close();
await arcade.close();
