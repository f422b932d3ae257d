import { readFileSync } from 'node:fs';
import { GAMES, Player } from '../support/player.js';
import { DIST, ROOT, serveFolder } from '../support/servers.js';
import { expect, test } from '../support/test.js';

const TAG = '<spaceman-game words="comet"></spaceman-game>';

for (const game of GAMES) {
  test(`${game} plays to its end, with no other game's code and no change to its host`, async ({
    host,
    page,
    site,
  }) => {
    const files = [];
    page.on(
      'request',
      (request) => request.url().startsWith(site.url) && files.push(request.url().slice(site.url.length)),
    );
    await page.clock.install();
    const player = await host.show(`<${game}-game></${game}-game>`, [game]);
    const before = await page.content();
    const { width, height } = await player.element.boundingBox();
    expect([width > 1000, height]).toEqual([true, 580]);
    await player.start();
    await player.advance();
    await player.finish();
    await expect(player.element.locator('[part=notice]')).toBeVisible();
    expect(await page.content()).toBe(before);

    const code = files
      .filter((file) => !/\.woff2$|\/(answers|lexicon)-/.test(file))
      .map((file) => readFileSync(`${DIST}/${file}`, 'utf8'));
    expect([...GAMES, 'swal'].filter((name) => code.join().includes(name))).toEqual([game]);
    expect(await page.evaluate(() => [...document.fonts].map(({ status }) => status))).toContain('loaded');
  });
}

test('only the focused game hears keys, and none takes focus, scrolls or opens anything modal', async ({
  host,
  page,
}) => {
  const first = await host.show(
    `<textarea autofocus></textarea><p style="height:2000px"></p>${TAG}${TAG}<wordfinder-game></wordfinder-game>`,
    ['spaceman', 'wordfinder'],
  );
  const second = new Player(page, 'spaceman');
  second.element = page.locator('spaceman-game').nth(1);
  for (const player of [first, second]) await player.element.evaluate((element) => element.start());
  await expect(page.getByRole('dialog', { name: 'How to play' })).toBeVisible();
  await page.keyboard.type('co');
  await expect(page.locator('textarea')).toHaveValue('co');
  expect(
    await page.evaluate(() => [
      scrollY,
      document.querySelector('wordfinder-game').shadowRoot.querySelector(':modal'),
    ]),
  ).toEqual([0, null]);

  await second.element.focus();
  await page.keyboard.type('me');
  await page.reload();
  for (const player of [first, second]) await player.ready();
  expect([(await first.recording()).moves.length, (await second.recording()).moves.length]).toEqual([0, 2]);
});

test("it has the right look under default-src 'self'", async ({ page, site }) => {
  site.pages.set(
    'guest.html',
    `<!doctype html><script type="module" src="embed/spaceman.js"></script>${TAG}`,
  );
  await page.goto(`${site.url}guest.html`);
  const player = new Player(page, 'spaceman');
  await player.start();
  await expect(player.button('Z')).toHaveCSS('background-color', 'rgb(61, 54, 137)');
  await player.finish();
  await expect(player.element.locator('.puffs').first()).toHaveCSS('transform', 'matrix(1, 0, 0, 1, 0, 0)');
});

test('with storage that throws and fonts that are blocked, it plays and says that progress is not kept', async ({
  host,
  page,
}) => {
  await page.route(/woff2/, (route) => route.abort());
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', { get: () => JSON.parse('') }),
  );
  const player = await host.show(TAG);
  await expect(player.element.locator('[part=notice]')).toHaveText('This browser cannot save your progress.');
  await player.start();
  await player.finish();
  await expect(player.element.locator('[part=results]').getByText('New best!')).toBeVisible();
});

test('storage="none" stores nothing, and storage-key keeps bests apart', async ({ host, page }) => {
  const player = await host.show('<spaceman-game storage="none"></spaceman-game>');
  await player.start();
  await player.finish();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await player.set({ storage: undefined, storageKey: 'ann' });
  await player.start();
  await player.finish();
  await player.set({ storageKey: 'bo' });
  await expect(player.button('Start')).toBeVisible();
  await expect(player.element.locator('[part=stage]').getByText(/best/i)).toHaveCount(0);
  await player.set({ storageKey: 'ann' });
  await expect(player.element.locator('[part=results]').getByText('New best!')).toBeVisible();
});

test('the script can be loaded twice, and properties set before it still count', async ({
  host,
  page,
  site,
}) => {
  const early = `<script>Object.assign(document.querySelector('spaceman-game'), { words: [{ word: 'moon', clue: 'Round' }], seconds: 60 })</script>`;
  const player = await host.show(`<spaceman-game seconds="none"></spaceman-game>${early}`);
  await page.addScriptTag({ type: 'module', url: `${site.url}embed/spaceman.js?again` });
  await player.start();
  expect(await player.view()).toMatchObject({ clue: 'Round', endsAt: 60_000 });
  await player.button('Settings').click();
  await expect(player.element.getByRole('group', { name: 'Time for each word' })).toHaveCount(0);
  await expect(player.element.getByRole('group', { name: 'Words in a game' })).toBeVisible();
});

test('a bad option shows a clear message and fires game-error, and mending it clears that', async ({
  host,
  page,
}) => {
  const player = await host.show(
    `<script>addEventListener('game-error', ({ detail }) => (window.heard = detail))</script><spaceman-game length="3"></spaceman-game>`,
  );
  await expect(player.element.getByRole('alert')).toContainText('length must be a whole number from 4 to 10');
  expect(await page.evaluate(() => window.heard.reason)).toBe('bad-option');
  await expect(player.element.evaluate((element) => element.start())).rejects.toThrow(/length must be/);
  await player.element.evaluate((element) => element.setAttribute('length', '6'));
  await player.start();
  expect((await player.view()).pattern).toHaveLength(6);
});

test('a moved game goes on; a removed one runs no timer and comes back intact', async ({ host, page }) => {
  await page.clock.install();
  const player = await host.show('<wordfinder-game></wordfinder-game><div></div>', ['wordfinder']);
  await player.start();
  await player.advance();
  const before = await player.view();
  const element = await player.element.elementHandle();
  await element.evaluate((game) => document.querySelector('div').append(game));
  await expect(player.button('Check word')).toBeVisible();
  await element.evaluate((game) => game.remove());
  await page.clock.fastForward(600_000);
  await element.evaluate((game) => document.body.append(game));
  await player.button('Carry on').click();
  expect(await player.view()).toEqual(before);
});

for (const game of GAMES) {
  test(`${game} looks the same under a host's hostile styles, and fits a 300 px column`, async ({
    host,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const player = await host.show(
      `<div style="width:300px"><${game}-game seed="a" minutes="none"></${game}-game></div>`,
      [game],
    );
    await player.start();
    if (game === 'patternlight') await player.quit();
    await page.mouse.move(900, 0);
    const picture = () => player.element.screenshot({ mask: [player.element.getByRole('timer')] });
    const plain = await picture();
    await page.addStyleTag({
      content:
        'html { font-size: 62.5% } * { color: red; line-height: 3; letter-spacing: 4px; text-transform: uppercase }',
    });
    expect(plain.equals(await picture())).toBe(true);
    expect(
      await player.element
        .locator('.stage')
        .evaluate((stage) => [stage.scrollWidth, stage.scrollHeight - stage.clientHeight]),
    ).toEqual([300, 0]);
  });
}

test('messages replace any text, with the plurals of the host’s language, and stay text', async ({
  host,
  page,
}) => {
  const player = await host.show(`<div lang="pl">${TAG}</div>`);
  await player.set({
    messages: {
      start: '<b>Graj</b>',
      livesLeft: { few: '{count} próby', many: '{count} prób', other: '{count} próba' },
    },
  });
  await player.start('<b>Graj</b>');
  await expect(player.element.getByText('5 prób', { exact: true })).toBeVisible();
  await page.keyboard.type('x');
  await expect(player.element.getByText('4 próby', { exact: true })).toBeVisible();
});

for (const sandbox of ['', 'sandbox="allow-scripts"']) {
  test(`the iframe form ${sandbox} plays with no script on the host, and posts to the named origin only`, async ({
    host,
    page,
    site,
  }) => {
    const frame = (parent, word) =>
      `<iframe ${sandbox} width="400" height="600" src="${site.url}embed/?game=spaceman&words=${word}&parent=${parent}"></iframe>`;
    await host.show(frame('https://other.example', 'moon') + frame(host.url, 'comet'), []);
    await page.evaluate(() => addEventListener('message', ({ data }) => (window.posts ??= []).push(data)));
    for (const place of [0, 1]) {
      const player = new Player(page, 'spaceman', page.frameLocator('iframe').nth(place));
      if (sandbox) await expect(player.said()).toHaveText(/cannot save your progress/);
      await player.start();
      await player.finish();
    }
    await expect
      .poll(() => page.evaluate(() => window.posts))
      .toMatchObject([{ type: 'game-end', game: 'spaceman', outcome: { score: 50 } }]);
  });
}

test('the plain HTML example plays', async ({ host, page, site }) => {
  host.pages.set(
    '',
    readFileSync(`${ROOT}/examples/html/index.html`, 'utf8').replace('https://example.org/arcade/', site.url),
  );
  await page.goto(host.url);
  const player = new Player(page, 'spaceman');
  await player.start();
  await player.finish();
  await expect(page.locator('output')).toHaveText('Your score: 150');
});

test('the React example plays', async ({ page }) => {
  const example = await serveFolder(`${ROOT}/examples/dist`);
  await page.goto(example.url);
  const player = new Player(page, 'spaceman');
  await player.start();
  await player.finish();
  await expect(page.locator('output')).toHaveText('Your score: 100');
  example.close();
});

test('no game’s script holds a font, which a strict policy would refuse', async ({ request, site }) => {
  for (const game of GAMES)
    expect(await (await request.get(`${site.url}embed/${game}.js`)).text(), game).not.toContain('data:font');
});
