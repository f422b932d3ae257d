// Pages of the first release stay cached for weeks. This builds them, and plays them against today's server.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { chromium, expect } from '@playwright/test';
import { launchOptions } from '../support/browser.js';
import { Player } from '../support/player.js';
import { ROOT, serveArcade, serveFolder, strangersEnvironment } from '../support/servers.js';

const RELEASE = 'da2c146';

test('the site of the first release ranks a game, and runs a room, on this server', async (context) => {
  const cwd = mkdtempSync(join(tmpdir(), 'released-'));
  context.after(() => rmSync(cwd, { recursive: true, force: true }));
  const script = `git -C "${ROOT}" archive ${RELEASE} | tar -x && node scripts/pnpm.js install build`;
  execFileSync('bash', ['-o', 'pipefail', '-c', script], { cwd, env: strangersEnvironment(), stdio: 'pipe' });

  const site = await serveFolder(join(cwd, 'apps/web/dist'));
  const arcade = await serveArcade({ ALLOWED_ORIGINS: site.url });
  const browser = await chromium.launch(launchOptions());
  context.after(() => Promise.all([site.close(), arcade.close(), browser.close()]));
  site.pages.set('scoreboard.json', JSON.stringify({ url: arcade.url }));
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const player = new Player(page, 'spaceman');
  const isDealt = () => expect.poll(() => player.element.evaluate(({ nextSeed }) => nextSeed)).toBeTruthy();

  await page.goto(`${site.url}progress/`);
  await page.getByLabel('Nickname').fill('Ann');
  await page.getByRole('button', { name: 'Join' }).click();
  await expect(page.getByText('Show my recovery code')).toBeVisible();
  await page.goto(`${site.url}spaceman/`);
  await player.set({ rounds: 'streak' });
  await isDealt();
  await player.start();
  await player.loseWord();
  await expect(page.getByText('Your rank: 1')).toBeVisible();

  await page.goto(`${site.url}make/`);
  await page.getByRole('button', { name: 'Make a room' }).click();
  const playersLink = await page.getByRole('textbox', { name: 'Link for players' }).inputValue();
  const ownersLink = page.url();
  await page.goto(playersLink);
  await page.getByLabel('Who is playing?').fill('Bo');
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await isDealt();
  await player.start();
  await player.winWord();
  await expect(page.getByText('Your rank: 1')).toBeVisible();
  await page.goto(ownersLink);
  await page.getByRole('link', { name: 'Watch Bo' }).click();
  await expect(page.getByText('Bo: score 50')).toBeVisible();
});
