// Draws the README's pictures, the link preview and the app icons from the built site: `pnpm pictures`.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from './support/browser.js';
import { GAMES, Player } from './support/player.js';
import { DIST, ROOT, serveFolder } from './support/servers.js';

const PUBLIC = `${ROOT}/apps/web/public`;
const site = await serveFolder(DIST);
const browser = await chromium.launch(launchOptions());
const openPage = (width, height, deviceScaleFactor = 1) =>
  browser.newPage({
    viewport: { width, height },
    deviceScaleFactor,
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });

const SCENES = {
  async spaceman(player) {
    await player.set({ difficulty: 'beginner', length: 7 });
    await player.start();
    await player.page.keyboard.type(`${(await player.word()).slice(0, 3)}xz`);
  },
  async wordfinder(player) {
    await player.start();
    const words = await player.rackWords();
    for (const word of words.slice(0, 5)) await player.submit(word);
    await player.page.clock.runFor(47_000);
    await player.page.keyboard.type(words[5].slice(0, 3));
  },
  async patternlight(player) {
    await player.start();
    await player.climb(3);
    await player.page.clock.runFor(2000);
  },
};

const phones = [];
for (const game of GAMES) {
  const page = await openPage(390, 760, 2);
  await page.emulateMedia({ colorScheme: game === 'wordfinder' ? 'dark' : 'light' });
  await page.clock.install({ time: 0 });
  await page.goto(`${site.url}${game}/`);
  const player = new Player(page, game);
  await player.set({ seed: 'picture' });
  await player.button('Start').waitFor();
  await page.clock.pauseAt(60_000);
  await SCENES[game](player);
  await page.mouse.move(0, 0);
  await player.element.evaluate((element) => element.blur());
  phones.push(
    `<img height="100%" style="border-radius:22px" src="data:image/png;base64,${(await player.element.screenshot()).toString('base64')}">`,
  );
}

async function draw(path, width, height, padding, content) {
  const page = await openPage(width, height);
  const style = `margin:0;box-sizing:border-box;height:100vh;padding:${padding}px;display:flex;gap:${padding}px;justify-content:center;background:#1c1750`;
  await page.setContent(`<body style="${style}">${content}</body>`);
  await page.screenshot({ path });
}

await draw(`${ROOT}/docs/games.png`, 1280, 770, 26, phones.join(''));
await draw(`${PUBLIC}/preview.png`, 1200, 630, 26, phones.join(''));
for (const size of [192, 512])
  await draw(`${PUBLIC}/icon-${size}.png`, size, size, 0, readFileSync(`${PUBLIC}/icon.svg`, 'utf8'));

await browser.close();
site.close();
