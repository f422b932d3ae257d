// Draws every main screen at four sizes, light and dark, into e2e/contact-sheet/: `pnpm contact-sheet [screens]`.
// index.html there has them all on one sheet.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from './support/browser.js';
import { SCREENS, SIZES } from './support/screens.js';
import { ROOT, serveArcade } from './support/servers.js';

const FOLDER = `${ROOT}/e2e/contact-sheet`;
const THEMES = ['light', 'dark'];
const isWanted = (name) =>
  process.argv.length === 2 || process.argv.slice(2).some((part) => name.includes(part));

const arcade = await serveArcade({ RATE_SCALE: '100' });
const browser = await chromium.launch(launchOptions());
mkdirSync(FOLDER, { recursive: true });

try {
  for (const name of Object.keys(SCREENS).filter(isWanted)) {
    const context = await browser.newContext({ reducedMotion: 'reduce', serviceWorkers: 'block' });
    const page = await context.newPage();
    await page.clock.install();
    await SCREENS[name](page, arcade.url);
    await page.mouse.move(0, 0);
    await page.evaluate(() => document.activeElement.blur());
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      // One size shows the whole page. The others show what is seen without scrolling.
      if (width === 390)
        await page.setViewportSize({
          width,
          height: await page.evaluate(() => document.documentElement.scrollHeight),
        });
      await page.evaluate(() => scrollTo(0, 0));
      for (const theme of THEMES) {
        await page.emulateMedia({ colorScheme: theme });
        await page.screenshot({ path: `${FOLDER}/${name}-${width}-${theme}.png` });
      }
    }
    await context.close();
  }
} finally {
  await browser.close();
  await arcade.close();
}

const drawn = readdirSync(FOLDER);
const rows = Object.keys(SCREENS).map((name) => {
  const files = SIZES.flatMap(([width]) => THEMES.map((theme) => `${name}-${width}-${theme}.png`));
  const pictures = files
    .filter((file) => drawn.includes(file))
    .map((file) => `<img src="${file}" alt="${file}">`);
  return `<h2>${name}</h2><div>${pictures.join('')}</div>`;
});
const style = 'body { background: gray } div { display: flex; align-items: start; gap: 2em; zoom: 0.3 }';
writeFileSync(
  `${FOLDER}/index.html`,
  `<!doctype html><title>Contact sheet</title><style>${style}</style>${rows.join('')}`,
);
