import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { Player } from './player.js';
import { DIST, ROOT, serveFolder } from './servers.js';

export { expect };

export const test = base.extend({
  /** The static site, under a base path and a strict policy. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async site({}, use) {
    const site = await serveFolder(DIST, {
      base: '/games/',
      headers: { 'Content-Security-Policy': "default-src 'self'" },
    });
    await use(site);
    site.close();
  },

  /** Every test fails on an exception, a violation of the policy, or a request to a third party. */
  async context({ context }, use) {
    const faults = [];
    // Games take their seeds from here, so every run deals the same ones.
    await context.addInitScript(() => {
      let draws = 0;
      crypto.getRandomValues = (values) => values.fill(++draws);
    });
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on(
      'console',
      (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
    );
    context.on(
      'request',
      (request) => !/^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) && faults.push(request.url()),
    );
    await use(context);
    expect(faults).toEqual([]);
  },

  /** Where the fake clock starts, if not now. */
  startTime: [undefined, { option: true }],

  /** Opens a game's page under a fake clock that also runs by itself. */
  async open({ page, site, startTime }, use) {
    await page.clock.install({ time: startTime });
    await use(async (game, fragment = '') => {
      await page.goto(`${site.url}${game}/${fragment}`);
      const player = new Player(page, game);
      await player.ready();
      return player;
    });
  },

  /** Opens another tab at the first one's address. Both tabs keep one clock. */
  async secondTab({ context, page }, use) {
    await use(async (game, url = page.url()) => {
      const player = new Player(await context.newPage(), game);
      await player.page.goto(url);
      await player.ready();
      return player;
    });
  },

  /** A stranger's page, on another origin than the scripts. */
  async host({ page, site }, use) {
    const host = await serveFolder(`${ROOT}/examples`);
    host.show = async (body, games = ['spaceman']) => {
      const scripts = games.map(
        (game) => `<script type="module" src="${site.url}embed/${game}.js"></script>`,
      );
      host.pages.set(
        '',
        `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Host</title>${scripts.join('')}${body}`,
      );
      await page.goto(host.url);
      return new Player(page, games[0]);
    };
    await use(host);
    host.close();
  },
});

/** Stops the fake clock from running by itself. */
export async function holdClock(page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 3000);
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page })
    .options({ preload: false, rules: { 'target-size': { enabled: true } } })
    .setLegacyMode()
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
}

/** Two taps on one spot, as quick as a finger makes them. */
export async function doubleTap(page, target) {
  await target.tap({ trial: true });
  const { x, y, width, height } = await target.boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.touchscreen.tap(x + width / 2 + 3, y + height / 2 + 2);
}
