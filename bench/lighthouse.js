import { launch } from 'chrome-launcher';
import lighthouse from 'lighthouse';
import { findChrome, QUIET_FLAGS } from '../e2e/support/browser.js';
import { GAMES } from '../e2e/support/player.js';
import { serveArcade } from '../e2e/support/servers.js';
import { percentile, report } from './report.js';

const TARGETS = { performance: 95, accessibility: 100, 'best-practices': 100, seo: 100 };
const chromeFlags = ['--headless', ...QUIET_FLAGS, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
const arcade = await serveArcade();

/** Mobile settings are Lighthouse's default. Each run has a new profile, so it is a first visit. */
async function audit(url) {
  const chrome = await launch({ chromePath: findChrome(), chromeFlags });
  const { lhr } = await lighthouse(url, { port: chrome.port, onlyCategories: Object.keys(TARGETS) });
  await chrome.kill();
  return lhr.categories;
}

console.log(` ${Object.keys(TARGETS).join(', ')}`);
for (const path of ['', ...GAMES.map((game) => `${game}/`)]) {
  const runs = [];
  while (runs.length < 3) runs.push(await audit(arcade.url + path));
  const scores = Object.keys(TARGETS).map((name) =>
    Math.round(
      percentile(
        runs.map((run) => run[name].score),
        0.5,
      ) * 100,
    ),
  );
  const met = Object.values(TARGETS).every((target, index) => scores[index] >= target);
  report(`/${path}`, scores.join(', '), Object.values(TARGETS).join(', '), met);
}
await arcade.close();
