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
import { DIST, ROOT, serveFolder } from '../e2e/support/servers.js';
import { report } from './report.js';

function show(name, content, limit) {
  const size = gzipSync(content).length / 1000;
  report(`${name}, gzipped`, `${size.toFixed(1)} kB`, `≤ ${limit} kB`, size <= limit);
}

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

/** What a page with this markup fetches from the arcade, by address: until play has begun, and until the game is over. */
async function fetchedBy(game, tag) {
  const page = await browser.newPage();
  const sizes = new Map();
  page.on('response', (response) => {
    if (response.url().includes('/embed/'))
      sizes.set(
        response.url(),
        response.body().then((body) => gzipSync(body).length),
      );
  });
  site.pages.set('host.html', `<script type="module" src="embed/${game}.js"></script>${tag}`);
  await page.clock.install();
  await page.goto(`${site.url}host.html`);
  const player = new Player(page, game);
  await player.start();
  await page.waitForLoadState('networkidle');
  const toBegin = [...sizes];
  await player.finish();
  await page.waitForLoadState('networkidle');
  return { toBegin, toEnd: [...sizes] };
}

async function showTotal(name, files, limit) {
  const size =
    (await Promise.all(files.map(([, bytes]) => bytes))).reduce((sum, bytes) => sum + bytes) / 1000;
  report(`${name}, gzipped`, `${size.toFixed(1)} kB`, `≤ ${limit} kB`, size <= limit);
}

const [README_EXAMPLE] = /<spaceman-game.*/.exec(readFileSync(`${ROOT}/README.md`, 'utf8'));
const isCode = ([address]) => !/\.woff2$|\/(answers|lexicon)-/.test(address);
for (const [game, limit] of Object.entries({ spaceman: 105, wordfinder: 260, patternlight: 80 })) {
  const tag = game === 'spaceman' ? README_EXAMPLE : `<${game}-game></${game}-game>`;
  const { toBegin, toEnd } = await fetchedBy(game, tag);
  await showTotal(`All the code that ${game}'s embed fetches in a whole game`, toEnd.filter(isCode), 55);
  await showTotal(`All that it fetches to begin play, with words and fonts`, toBegin, limit);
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
