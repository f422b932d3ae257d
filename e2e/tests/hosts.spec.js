// What goes wrong on other people's pages, and in their browsers.
import { readFileSync } from 'node:fs';
import { openMaker, output, shareBy } from '../support/maker.js';
import { GAMES, Player } from '../support/player.js';
import { ROOT } from '../support/servers.js';
import { expect, expectAccessible, test } from '../support/test.js';

const TOO_OLD = /^This browser is too old for this game, which needs Safari 16\.4/;
const DECK = `<script>heard = []; for (const type of ['keydown', 'keypress', 'keyup'])
  document.addEventListener(type, ({ key }) => heard.push(key))</script>`;

async function snippetOf(page, site, label, options = { words: ['moon'] }) {
  await openMaker(page, site.url, 'spaceman', options);
  await shareBy(page, 'On a website');
  return output(page, label).inputValue();
}

for (const [game, attributes, keys] of [
  ['spaceman', 'words="ant, bee"', ['n', 'n', '?', 'Escape']],
  ['wordfinder', '', ['n', 'Backspace', 'Enter', 'Escape']],
  ['patternlight', '', ['1', 'Escape']],
]) {
  test(`a key that ${game} uses stops there, and a slide deck gets the others`, async ({ host, page }) => {
    const player = await host.show(`${DECK}<${game}-game ${attributes}></${game}-game>`, [game]);
    await player.start();
    for (const key of ['PageDown', ...keys, 'F9']) await page.keyboard.press(key);
    expect(await page.evaluate(() => window.heard)).toEqual(['PageDown', 'PageDown', 'F9', 'F9']);
  });
}

test('a word that is being spelled does not turn the slide', async ({ host, page }) => {
  const player = await host.show(`${DECK}<spaceman-game task="spell" words="ice pan"></spaceman-game>`);
  await player.start();
  await player.button('Cover it').click();
  await page.keyboard.type('ice pan');
  for (const key of ['ArrowLeft', 'Enter']) await page.keyboard.press(key);
  expect([(await player.view()).result, await page.evaluate(() => window.heard)]).toEqual(['won', []]);
});

test('an iframe that may run no script shows a link to the game, and the snippet has one that keeps its words', async ({
  host,
  page,
  site,
}) => {
  const snippet = await snippetOf(page, site, 'Iframe snippet');
  await host.show(snippet.replace('<iframe', '<iframe sandbox=""'), []);
  const inside = page.frameLocator('iframe').getByRole('link', { name: 'Open the game' });
  await expect(inside).toBeInViewport();
  await page.getByRole('link', { name: 'Open Spaceman on a page of its own' }).click();
  const player = new Player(page, 'spaceman');
  await player.start();
  expect(await player.word()).toBe('moon');
});

test("the manual's recipe gets the result from a sandboxed iframe, and from nowhere else", async ({
  host,
  page,
  site,
}) => {
  const manual = readFileSync(`${ROOT}/docs/embedding.md`, 'utf8');
  const [, recipe] = /```js\n(const frame = .*?)```/s.exec(manual);
  const scores = [];
  page.on('console', (message) => message.type() === 'log' && scores.push(message.text()));
  const frame = `<iframe sandbox="allow-scripts" height="600" src="${site.url}embed/?game=spaceman&parent=${host.url}"></iframe>`;
  await host.show(`${frame}<script>${recipe}</script>`, []);
  await page.evaluate(() => postMessage({ type: 'game-end', outcome: { score: 999 } }));
  const player = new Player(page, 'spaceman', page.frameLocator('iframe'));
  await player.start();
  await player.finish();
  await expect.poll(() => scores).toEqual(['50']);
});

test('a browser under the floor is told so by a link, an iframe and a tag', async ({ host, page, site }) => {
  await openMaker(page, site.url, 'spaceman', { words: ['moon'] });
  const link = await output(page, 'Link').inputValue();
  await page.addInitScript(() => delete window.DecompressionStream);
  for (const address of [link, `${site.url}embed/?game=spaceman`, site.url]) {
    await page.goto(address);
    await expect(page.locator('body')).toHaveText(TOO_OLD);
  }
  const player = await host.show(GAMES.map((game) => `<${game}-game></${game}-game>`).join(''), GAMES);
  await expect(player.element).toHaveText(TOO_OLD);
  await expect(page.getByText(TOO_OLD)).toHaveCount(3);
});

test('the playground shows a live game in the chosen colours, with its events, and code that looks the same', async ({
  host,
  page,
  site,
}) => {
  await page.goto(site.url);
  await page.getByRole('link', { name: 'Put a game on your website' }).click();
  await page.getByLabel('Use my own colours').check();
  await page.getByLabel('Text', { exact: true }).fill('#eeeeee');
  await expect(page.getByText('The text is hard to read')).toBeVisible();
  await page.getByLabel('Text', { exact: true }).fill('#223344');
  await expect(page.getByText('is hard to read')).toHaveCount(0);

  const preview = new Player(page, 'spaceman');
  await preview.start();
  await preview.finish();
  const events = page.getByRole('list', { name: 'Events of the game above' });
  await expect(events).toContainText(/game-end {"outcome":{"score":50.*game-move.*game-start/s);
  await expectAccessible(page);
  await expect(output(page, 'React')).toHaveValue(/<Spaceman\n.*theme={"light"}.*"--game-text":"#223344"/s);

  async function expectColours({ element }) {
    await expect(element.locator('[part=frame]')).toHaveCSS('color', 'rgb(34, 51, 68)');
    await expect(element.locator('[part=frame]')).toHaveCSS('background-color', 'rgb(255, 244, 220)');
    await expect(element.locator('[part=frame]')).toHaveCSS('color-scheme', 'light');
  }
  await expectColours(preview);
  const snippets = [
    await output(page, 'Script snippet').inputValue(),
    await output(page, 'Iframe').inputValue(),
  ];
  await host.show(snippets.join(''), []);
  await expectColours(new Player(page, 'spaceman'));
  await expectColours(new Player(page, 'spaceman', page.frameLocator('iframe')));
});

test('an iframe names a colour that it cannot use', async ({ page, site }) => {
  await page.goto(`${site.url}embed/?game=spaceman&background=url(a.png)`);
  await expect(page.getByRole('alert')).toContainText('background must be a colour');
});

test("a failed download fires nothing on the host's window that would make a Vite app reload", async ({
  host,
  page,
}) => {
  await page.route(/lexicon/, (route) => route.abort());
  const player = await host.show(
    `<script>heard = []; addEventListener('vite:preloadError', ({ type }) => heard.push(type))</script><wordfinder-game></wordfinder-game>`,
    ['wordfinder'],
  );
  await expect(player.button('Try again')).toBeVisible();
  expect(await page.evaluate(() => window.heard)).toEqual([]);
});
