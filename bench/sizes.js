import { mkdtempSync, readFileSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { loadAnswers } from '@orbit-arcade/words';
import { chromium } from '@playwright/test';
import { launchOptions } from '../e2e/support/browser.js';
import { bundleOf } from '../e2e/support/bundle.js';
import { downloadFrom, openMaker } from '../e2e/support/maker.js';
import { Player } from '../e2e/support/player.js';
import { DIST, serveFolder } from '../e2e/support/servers.js';
import { report } from './report.js';

function show(name, content, limit) {
  const size = gzipSync(content).length / 1000;
  report(`${name}, gzipped`, `${size.toFixed(1)} kB`, `≤ ${limit} kB`, size <= limit);
}

for (const name of readdirSync(`${DIST}/embed`).filter((file) => file.endsWith('.js')))
  show(`embed/${name}`, readFileSync(`${DIST}/embed/${name}`), 40);
show("PatternLight's core with its part of game-kit", await bundleOf('patternlight-core'), 4);

const pieces = readdirSync(`${DIST}/assets`)
  .filter((file) => file.startsWith('meanings'))
  .map((file) => readFileSync(`${DIST}/assets/${file}`));
show(
  'The largest piece of definitions',
  pieces.sort((a, b) => gzipSync(b).length - gzipSync(a).length)[0],
  40,
);

const site = await serveFolder(DIST);
const browser = await chromium.launch(launchOptions());
for (const [game, limit] of Object.entries({ spaceman: 95, wordfinder: 250, patternlight: 75 })) {
  const page = await browser.newPage();
  const bodies = [];
  page.on('response', (response) => response.url().includes('/embed/') && bodies.push(response.body()));
  site.pages.set(
    'host.html',
    `<script type="module" src="embed/${game}.js"></script><${game}-game></${game}-game>`,
  );
  await page.goto(`${site.url}host.html`);
  await new Player(page, game).start();
  await page.waitForLoadState('networkidle');
  const size = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
  report(
    `All that ${game}'s embed fetches to begin play, gzipped`,
    `${size.toFixed(1)} kB`,
    `≤ ${limit} kB`,
    size <= limit,
  );
}
const maker = await browser.newPage();
const folder = mkdtempSync(join(tmpdir(), 'sizes-'));
await openMaker(maker, site.url, 'spaceman', { words: (await loadAnswers()).expert.slice(0, 200) });
const fileSize = statSync(await downloadFrom(maker, 'Download an HTML file', folder)).size / 1000;
report(
  'The HTML file of Spaceman with 200 own words',
  `${fileSize.toFixed(0)} kB`,
  '< 400 kB',
  fileSize < 400,
);
rmSync(folder, { recursive: true });

await browser.close();
site.close();
