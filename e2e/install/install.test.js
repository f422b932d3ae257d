// Installs the packages as strangers do, in empty folders outside the checkout: `pnpm test:install`.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { expect } from '@playwright/test';
import { Player } from '../support/player.js';
import { ROOT, serveArcade, serveFolder } from '../support/servers.js';
import { playEngines } from './play-engines.js';
import {
  addressOf,
  browser,
  emptyProject,
  env,
  LIBRARIES,
  packLibraries,
  run,
  writeFiles,
} from './stranger.js';

const scores = await playEngines();

/** Every link in some pages of an installed package must lead to a file, and there must be some. */
function assertLinksLead(folder, pages) {
  const targets = pages.flatMap((page) =>
    Array.from(readFileSync(join(folder, page), 'utf8').matchAll(/\]\((?!https?:)([^)#]+)/g), ([, link]) =>
      join(folder, dirname(page), link),
    ),
  );
  assert.notEqual(targets.length, 0);
  assert.deepEqual(
    targets.filter((target) => !target.startsWith(folder) || !existsSync(target)),
    [],
  );
}

async function winSpaceman(url) {
  const page = await browser.newPage();
  await page.goto(url);
  const player = new Player(page, 'spaceman');
  await player.start();
  await player.finish();
  assert.equal((await player.view()).score, 50);
  assert.ok(await page.evaluate(() => [...document.fonts].some(({ status }) => status === 'loaded')));
  return player;
}

/**
 * Vite's dev server finds the worker's imports only when the worker asks for them. It then bundles them, and reloads
 * every open page. Once the worker has answered there is nothing left to find, so a game is no longer interrupted.
 */
async function letViteSettle(url, workersAnswer) {
  const page = await browser.newPage();
  await page.goto(url);
  await expect(page).toHaveTitle(workersAnswer, { timeout: 60_000 });
  await page.close();
}

test('the packed libraries are sound, and play in Node, in a worker and through Vite with no configuration', async (context) => {
  const project = emptyProject('libraries');
  const tarballs = packLibraries();
  assert.equal(tarballs.length, LIBRARIES.length);
  for (const tarball of tarballs) {
    run(ROOT, 'pnpm', 'exec', 'publint', '--strict', tarball);
    run(ROOT, 'pnpm', 'exec', 'attw', tarball, '--profile', 'esm-only');
  }
  run(project, 'npm', 'install', ...tarballs, 'fast-check@4', 'vite@8', 'react@19', 'vue@3');
  for (const name of LIBRARIES) {
    const folder = join(project, 'node_modules/@orbit-arcade', name);
    assertLinksLead(folder, ['README.md']);
    assertLinksLead(
      folder,
      readdirSync(join(folder, 'docs')).map((page) => `docs/${page}`),
    );
  }

  copyFileSync(new URL('play-engines.js', import.meta.url), join(project, 'play-engines.js'));
  const entries = LIBRARIES.flatMap((name) => {
    const { exports } = JSON.parse(readFileSync(join(ROOT, 'packages', name, 'package.json')));
    // A Svelte component is only for Svelte's compiler.
    const paths = Object.keys(exports).filter((path) => exports[path].default);
    return paths.map((path) => `import '@orbit-arcade/${name}${path.slice(1)}';`);
  });
  const files = {
    'node.js': `${entries.join('')} import { playEngines } from './play-engines.js'; console.log(String(await playEngines()));`,
    'worker.js': "import { playEngines } from './play-engines.js'; playEngines().then(postMessage);",
    'main.js': `import '@orbit-arcade/elements/spaceman';
      new Worker(new URL('./worker.js', import.meta.url), { type: 'module' }).onmessage = ({ data }) => (document.title = data);`,
    'index.html':
      '<!doctype html><script type="module" src="./main.js"></script><spaceman-game seed="a"></spaceman-game>',
  };
  writeFiles(project, files);
  assert.equal(run(project, 'node', 'node.js').trim(), String(scores));

  run(project, 'npx', 'vite', 'build');
  const built = await serveFolder(join(project, 'dist'));
  context.after(built.close);
  const player = await winSpaceman(built.url);
  await expect(player.page).toHaveTitle(String(scores));
  await player.button('Meaning').click();
  await expect(player.said()).toHaveText(/\(\w+\): /);

  const dev = spawn('node', ['node_modules/vite/bin/vite.js', '--host', '127.0.0.1'], { cwd: project, env });
  context.after(() => dev.kill());
  const url = await addressOf(dev);
  await letViteSettle(url, String(scores));
  await winSpaceman(url);
});

test('the root package installs from a git URL, and its command serves a site that plays', async (context) => {
  const project = emptyProject('host');
  run(project, 'npm', 'install', `git+file://${ROOT}`);
  assertLinksLead(join(project, 'node_modules/orbit-arcade'), ['README.md']);
  assert.match(run(project, 'npx', 'orbit-arcade', '--version'), /^\d+\.\d+\.\d+/);
  const arcade = await serveArcade({}, join(project, 'node_modules/.bin/orbit-arcade'));
  context.after(arcade.close);
  const player = await winSpaceman(`${arcade.url}spaceman/`);
  writeFileSync(join(project, 'game.json'), JSON.stringify(await player.recording()));
  assert.equal(JSON.parse(run(project, 'npx', 'orbit-arcade', 'verify', 'game.json')).score, 50);
});
