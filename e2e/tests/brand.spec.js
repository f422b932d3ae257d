import { openMaker, output, shareBy } from '../support/maker.js';
import { GAMES, Player } from '../support/player.js';
import { expect, expectAccessible, test } from '../support/test.js';

const BRAND = '--game-font: Brand; --game-radius: 7px';

/** Runs in the page: the texts and corners on show that are not the brand's, and how many were looked at. */
function audit({ shadowRoot }) {
  const [strays, counts] = [new Set(), { texts: 0, corners: 0 }];
  for (const part of shadowRoot.querySelectorAll('*')) {
    // A radio is the browser's own, and its shape says what it is.
    if (!part.checkVisibility() || part.type === 'radio') continue;
    const name = `${part.localName}.${part.className}`;
    const hasText = [...part.childNodes].some((node) => node instanceof Text && node.data.trim());
    const { fontFamily } = getComputedStyle(part);
    if (hasText) counts.texts++;
    if (hasText && !fontFamily.startsWith('Brand')) strays.add(`${name} ${fontFamily}`);
    for (const pseudo of ['', '::before', '::after']) {
      const { borderRadius } = getComputedStyle(part, pseudo);
      if (borderRadius === '7px') counts.corners++;
      else if (borderRadius !== '0px') strays.add(`${name}${pseudo} ${borderRadius}`);
    }
  }
  return { strays: [...strays], hasLooked: counts.texts > 3 && counts.corners > 1 };
}

for (const [game, attributes] of [
  ...GAMES.map((each) => [each, '']),
  ['wordfinder', 'daily'],
  ['spaceman', 'task="spell" words="comet, orbit"'],
  ['spaceman', 'task="spell" input="tiles" words="comet"'],
]) {
  test(`the font and the radius reach every text and corner of ${game} ${attributes}`, async ({
    host,
    page,
  }) => {
    await page.clock.install();
    const player = await host.show(`<${game}-game ${attributes} style="${BRAND}"></${game}-game>`, [game]);
    const check = async () =>
      expect(await player.element.evaluate(audit)).toEqual({ strays: [], hasLooked: true });
    await player.ready();
    await check();
    await player.start();
    await check();
    for (const window of ['How to play', 'Settings']) {
      await player.button(window).click();
      await check();
      await page.keyboard.press('Escape');
    }
    if (attributes.includes('spell')) return;
    await player.element.evaluate((element) => element.resume());
    await player.finish();
    await check();
  });
}

for (const game of GAMES) {
  test(`a host's title and art replace ${game}'s`, async ({ host, page }) => {
    const player = await host.show(
      `<${game}-game><span slot="title">Brain break</span><svg slot="art" role="img" aria-label="Owl"></svg></${game}-game>`,
      [game],
    );
    await player.ready();
    if (game === 'wordfinder') await player.button('Close').click();
    await expect(page.getByRole('group', { name: 'Brain break' })).toBeVisible();
    await expect(page.getByRole('img', { name: 'Owl' })).toBeVisible();
    await expect(player.element.locator('.site, .logo, .face svg').filter({ visible: true })).toHaveCount(0);
  });
}

test("a host's art is told how far Spaceman has got", async ({ host, page }) => {
  const player = await host.show('<spaceman-game words="moon"><div slot="art"></div></spaceman-game>');
  await player.start();
  await page.keyboard.type('xo');
  await player.button('How to play').click();
  await expect(player.element.getByRole('dialog')).toContainText('Five wrong letters lose the word.');
  await expect(page.locator('[slot=art]')).toHaveCSS('--game-progress', '0.5');
  await expect(page.locator('[slot=art]')).toHaveCSS('--game-lives', '4');
});

test("the playground's three brands are readable, and its snippets carry one to another page", async ({
  host,
  page,
  site,
}) => {
  await openMaker(page, site.url, 'spaceman', { words: ['comet'] });
  await shareBy(page, 'On a website');
  for (const [sample, title] of [
    ['Festival', 'Night Shift'],
    ['Library', 'Story Corner'],
    ['Newspaper', 'The Morning Puzzle'],
  ]) {
    await page.getByRole('button', { name: sample }).click();
    await expect(page.getByRole('heading', { name: title })).toBeVisible();
    await expect(page.getByText('hard to read')).toHaveCount(0);
    await expectAccessible(page);
  }
  await page.getByLabel('Play each day’s puzzle').check();
  await expect(output(page, 'Iframe')).toHaveValue(/daily=on.*theme=light/);
  await page.getByLabel('Font', { exact: true }).fill('Source Sans 3, serif');
  await page.getByLabel('Your name for the game').fill('<b>Tea & "cake"');
  await expect(output(page, 'Iframe')).toHaveValue(/cake/);
  const snippets = [await output(page, 'Script').inputValue(), await output(page, 'Iframe').inputValue()];
  await host.show(snippets.join(''), []);
  for (const scope of [page, page.frameLocator('iframe')]) {
    const { element } = new Player(page, 'spaceman', scope);
    await expect(element.getByRole('heading', { name: '<b>Tea & "cake"' })).toHaveCSS(
      'font-family',
      /^"Source Sans 3", serif/,
    );
    await expect(element.getByText('Your first try counts.')).toBeVisible();
    await expect(element.locator('.button.main')).toHaveCSS('border-radius', '0px');
  }
});
