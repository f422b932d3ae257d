import { readdirSync } from 'node:fs';
import { HtmlValidate } from 'html-validate';
import { GAMES } from '../support/player.js';
import { DIST } from '../support/servers.js';
import { expect, expectAccessible, test } from '../support/test.js';

const SIZES = [
  [320, 568],
  [390, 844],
  [844, 390],
  [768, 1024],
  [1280, 720],
];
const LARGEST = {
  spaceman: { length: 10, difficulty: 'beginner', rounds: 2 },
  wordfinder: { letters: 8 },
  patternlight: {},
};

/** Runs in the page. */
function layoutFaults(element) {
  const faults = [];
  const { shadowRoot } = element;
  for (const box of [
    document.documentElement,
    ...shadowRoot.querySelectorAll('.stage:not([inert]), dialog, .card'),
  ]) {
    if (box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight)
      faults.push(`${box.className || box.tagName} scrolls`);
  }
  const shown = [...shadowRoot.querySelectorAll('*'), ...document.querySelectorAll('header *')].filter(
    (part) => part.checkVisibility({ visibilityProperty: true }) && !part.closest('.unseen, svg'),
  );
  const hasText = (part) =>
    [...part.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const nameOf = (part) => `"${part.ariaLabel ?? part.textContent.trim()}"`;
  for (const part of shown) {
    const { offsetWidth: width, offsetHeight: height } = part;
    if (hasText(part) && parseFloat(getComputedStyle(part).fontSize) < 14)
      faults.push(`${nameOf(part)} is under 14 px`);
    if (part.matches('.pad, .tile, .button, .tool') && Math.min(width, height) < 44)
      faults.push(`${nameOf(part)} is under 44 px`);
    if (part.matches('.holder, .key') && width < 32) faults.push(`${nameOf(part)} is under 32 px wide`);
  }
  const blocks = shown.filter(
    (part) => part.matches('button, h2, h3, p, .word, .clock') && !part.closest('.content, .notice'),
  );
  for (const [index, part] of blocks.entries()) {
    const a = part.getBoundingClientRect();
    if (a.left < -0.5 || a.top < -0.5 || a.right > innerWidth + 0.5 || a.bottom > innerHeight + 0.5)
      faults.push(`${nameOf(part)} is clipped`);
    for (const other of blocks.slice(index + 1).filter((later) => !part.contains(later))) {
      const b = other.getBoundingClientRect();
      const overlap = Math.min(
        Math.min(a.right, b.right) - Math.max(a.left, b.left),
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
      );
      if (overlap > 1) faults.push(`${nameOf(part)} overlaps ${nameOf(other)}`);
    }
  }
  return faults;
}

test.use({ reducedMotion: 'reduce' });

for (const game of GAMES) {
  for (const [width, height] of SIZES) {
    test(`${game} fits ${width}×${height} and has no axe violation in any phase`, async ({ open, page }) => {
      await page.setViewportSize({ width, height });
      const player = await open(game);
      const check = async () => {
        expect(await player.element.evaluate(layoutFaults)).toEqual([]);
        await expectAccessible(page);
      };
      await player.set({ seed: 'screens', ...LARGEST[game] });
      await expect(player.button('Start')).toBeVisible();
      await check();
      await player.start();
      if (game === 'wordfinder')
        for (const word of (await player.rackWords()).sort((a, b) => b.length - a.length).slice(0, 9))
          await player.submit(word);
      else await player.advance();
      await check();
      await player.button('Settings').click();
      await check();
      await player.button('Close').click();
      await player.finish();
      if (game === 'wordfinder') await player.dismiss('Time is up!', 'New best!');
      await expect(page.locator('.swal2-modal')).toHaveCount(0);
      await check();
    });
  }

  test(`at 200% text size every control of ${game} can still be reached`, async ({ open, page }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    await (
      await page.context().newCDPSession(page)
    ).send('Page.setFontSizes', { fontSizes: { standard: 32, fixed: 26 } });
    const player = await open(game);
    await player.start();
    expect(
      await player.button('Quit').evaluate((button) => parseFloat(getComputedStyle(button).fontSize)),
    ).toBeGreaterThanOrEqual(28);
    for (const button of await player.element.locator('button:visible:not(.unseen)').all()) {
      await button.scrollIntoViewIfNeeded();
      await expect(button).toBeInViewport({ ratio: 0.95 });
    }
  });
}

test('with reduced motion nothing is animated', async ({ open }) => {
  const player = await open('spaceman');
  await player.start();
  await player.finish();
  expect(await player.element.evaluate(({ shadowRoot }) => shadowRoot.getAnimations().length)).toBe(0);
});

test('in forced colours a hit and a miss differ in shape, and the plain font replaces the display fonts', async ({
  open,
  page,
}) => {
  await page.emulateMedia({ forcedColors: 'active' });
  const player = await open('spaceman');
  await player.set({ words: 'moon' });
  await player.start();
  await page.keyboard.type('mx');
  await expect(player.button('M, hit')).toHaveCSS('border-radius', '50%');
  await expect(player.button('X, miss')).toHaveCSS('text-decoration-line', 'line-through');
  await player.button('Settings').click();
  await player.choose('Plain font', 'On');
  await expect(player.element.getByRole('heading', { name: 'Spaceman' })).not.toHaveCSS(
    'font-family',
    /Arcade/,
  );
});

for (const path of ['', 'make/', 'progress/', 'credits/']) {
  test(`/${path} fits a small phone and has no axe violation`, async ({ page, site }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto(site.url + path, { waitUntil: 'networkidle' });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await expectAccessible(page);
  });
}

test('the built pages are valid HTML', async () => {
  const validator = new HtmlValidate({ root: true, extends: ['html-validate:standard'] });
  const pages = readdirSync(DIST, { recursive: true }).filter((name) => name.endsWith('.html'));
  expect(pages.length).toBeGreaterThanOrEqual(9);
  for (const name of pages)
    expect((await validator.validateFile(`${DIST}/${name}`)).results, name).toEqual([]);
});

for (const [width, height] of [SIZES[0], SIZES[2]]) {
  test(`the longest word and clue, a list's results and untimed Wordfinder fit ${width}×${height}`, async ({
    open,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    const spaceman = await open('spaceman');
    const fits = async (player) => expect(await player.element.evaluate(layoutFaults)).toEqual([]);
    await spaceman.set({
      words: [{ word: 'The early bird always catches great worm', clue: 'A long clue. '.repeat(15) }],
    });
    await spaceman.start();
    await fits(spaceman);
    await spaceman.set({ words: 'sun, moon, star, comet, nebula' });
    await spaceman.start();
    await spaceman.loseWord();
    await spaceman.finish();
    await fits(spaceman);

    const wordfinder = await open('wordfinder');
    await wordfinder.set({ letters: 8, minutes: null });
    await wordfinder.start();
    await fits(wordfinder);
  });
}
