// Themes, motion, focus rings and the host's slots.
import { GAMES } from '../support/player.js';
import { expect, test } from '../support/test.js';

const themeOf = (player) => player.element.locator('arcade-frame');

test('the site follows the device, and its switch is remembered until it is switched back', async ({
  open,
  page,
  site,
}) => {
  await page.emulateMedia({ colorScheme: 'light' });
  await page.goto(site.url);
  const ground = page.locator('html');
  await expect(ground).toHaveCSS('background-color', 'rgb(245, 243, 251)');
  await page.getByRole('button', { name: 'Dark colours' }).click();
  await page.evaluate(() =>
    addEventListener('beforeprint', () => (window.printedIn = document.documentElement.dataset.theme)),
  );
  await page.pdf();
  expect(await page.evaluate(() => window.printedIn)).toBe('light');
  await expect(ground).toHaveAttribute('data-theme', 'dark');
  await page.route(/assets\/.*\.js/, (route) => route.abort());
  await page.reload();
  await expect(ground, 'before any module has run').toHaveCSS('background-color', 'rgb(15, 12, 41)');
  await page.unrouteAll();

  const player = await open('spaceman');
  await expect(themeOf(player)).toHaveAttribute('data-theme', 'dark');
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('button', { name: 'Light colours' }).click();
  await expect(themeOf(player)).toHaveAttribute('data-theme', 'light');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(themeOf(player)).toHaveAttribute('data-theme', 'dark');
});

test('an element is dark unless told otherwise, and `auto` follows the device', async ({ host, page }) => {
  await page.emulateMedia({ colorScheme: 'light' });
  const player = await host.show('<spaceman-game></spaceman-game>');
  await expect(themeOf(player)).toHaveAttribute('data-theme', 'dark');
  await player.set({ theme: 'auto' });
  await expect(themeOf(player)).toHaveAttribute('data-theme', 'light');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(themeOf(player)).toHaveAttribute('data-theme', 'dark');
});

test("a host's controls show in the bar and on the results screen, and keep their own keys", async ({
  host,
  page,
}) => {
  const player = await host.show(`<spaceman-game words="moon">
    <a slot="bar-start" href="#back">Back</a><input slot="bar-end" aria-label="Name" size="4"><button slot="after">Hand in</button>
  </spaceman-game>`);
  await player.start();
  await expect(page.getByRole('link', { name: 'Back' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Hand in' })).toBeHidden();
  await page.getByLabel('Name').pressSequentially('Mo');
  await expect(page.getByLabel('Name')).toHaveValue('Mo');
  expect((await player.recording()).moves).toEqual([]);
  for (const letter of 'MON') await player.button(letter).click();
  await expect(page.getByRole('button', { name: 'Hand in' })).toBeVisible();
});

test('a focus ring shows for the keyboard, and not after a click', async ({ open, page }) => {
  const player = await open('spaceman');
  const rings = () =>
    player.element.evaluate(
      ({ shadowRoot }) =>
        [...shadowRoot.querySelectorAll('*')].filter(
          (part) =>
            part.checkVisibility({ opacityProperty: true }) && getComputedStyle(part).outlineStyle !== 'none',
        ).length,
    );
  await player.start();
  await expect(player.element.getByRole('textbox')).toBeFocused();
  expect(await rings()).toBe(0);
  await page.keyboard.press('Tab');
  await expect.poll(rings).toBe(1);
  await page.keyboard.press('Shift+Tab');
  await expect.poll(rings).toBe(1);
});

for (const game of GAMES) {
  test(`${game} moves, and with reduced motion nothing does`, async ({ open, page }) => {
    await page.addInitScript(() => {
      window.moves = 0;
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...given) {
        window.moves++;
        return animate.apply(this, given);
      };
    });
    async function movesInAGame(reducedMotion) {
      await page.emulateMedia({ reducedMotion });
      await page.goto('about:blank');
      const player = await open(game);
      await player.set({ storage: 'none' });
      await player.start();
      await player.advance();
      await player.finish();
      await expect(player.button('Play again')).toBeVisible();
      await page.clock.runFor(500);
      return player.element.evaluate(({ shadowRoot }) => window.moves + shadowRoot.getAnimations().length);
    }
    expect(await movesInAGame('no-preference')).toBeGreaterThan(3);
    expect(await movesInAGame('reduce')).toBe(0);
  });
}
