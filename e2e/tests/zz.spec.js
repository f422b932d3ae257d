import { GAMES } from '../support/player.js';
import { test } from '../support/test.js';
import { SCREENS } from '../support/screens.js';
import { openMaker, shareBy } from '../support/maker.js';
const B = {
  spaceman: ['newspaper', '#fff', '#121212', '#1a4b8c', 'Georgia, serif', '0px', 'light'],
  wordfinder: ['library', '#fff4dc', '#4a2c12', '#b3261e', 'Verdana, sans-serif', '24px', 'light'],
  patternlight: ['festival', '#06231f', '#d9fff2', '#c6ff3d', 'Consolas, monospace', '6px', 'dark'],
};
for (const game of GAMES)
  test(game, async ({ host, page, site }) => {
    await page.clock.install({ time: new Date('2027-03-13T09:00') });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const [n, b, t, a, f, r, th] = B[game];
    const p = await host.show(
      `<body style="margin:0"><${game}-game daily theme=${th} style="height:100dvh;--game-background:${b};--game-text:${t};--game-accent:${a};--game-font:${f};--game-radius:${r}"><span slot=title>The Morning Puzzle</span><img slot=art alt="" src="${site.url}brands/${n}.svg"></${game}-game>`,
      [game],
    );
    await p.ready();
    if (game == 'wordfinder') await p.button('Close').click();
    const shot = async (k) => {
      for (const [w, h] of [
        [320, 568],
        [844, 390],
      ]) {
        await page.setViewportSize({ width: w, height: h });
        await page.clock.runFor(6000);
        await page.screenshot({ path: `/tmp/t/z-${game}-${w}-${k}.png` });
      }
    };
    await shot(1);
    await p.start();
    await p.advance();
    await shot(2);
    await p.finish();
    await shot(3);
  });
test('pg', async ({ page, site }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await openMaker(page, site.url, 'spaceman', { words: ['comet'] });
  await shareBy(page, 'On a website');
  await page.getByRole('button', { name: 'Library' }).click();
  await page.waitForTimeout(1000);
  await page.locator('site-playground').screenshot({ path: '/tmp/t/z-pg.png' });
});
test('learn', async ({ page, site }) => {
  await page.clock.install();
  await page.setViewportSize({ width: 320, height: 568 });
  await SCREENS['learn-child'](page, site.url);
  const d = await page.context().newCDPSession(page);
  await d.send('Page.setFontSizes', { fontSizes: { standard: 32, fixed: 26 } });
  await page.waitForTimeout(500);
  console.log(
    await page.evaluate(() =>
      [...document.querySelectorAll('body *')]
        .filter((e) => e.getBoundingClientRect().right > 321)
        .map((e) => e.localName + '.' + e.className + ' ' + e.textContent.trim().slice(0, 20)),
    ),
  );
});
