// Installs the packages as strangers do, in empty folders outside the checkout: `pnpm test:install`.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { stripVTControlCharacters } from 'node:util';
import { chromium, expect } from '@playwright/test';
import { launchOptions } from '../support/browser.js';
import { Player } from '../support/player.js';
import { ROOT, serveArcade, serveFolder, strangersEnvironment } from '../support/servers.js';
import { playEngines } from './play-engines.js';

const scratch = mkdtempSync(join(tmpdir(), 'stranger-'));
const browser = await chromium.launch(launchOptions());
const scores = await playEngines();
const LIBRARIES = readdirSync(join(ROOT, 'packages'));
const env = strangersEnvironment();

after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true, force: true });
});

function run(cwd, program, ...words) {
  try {
    return execFileSync(program, words, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
  } catch (cause) {
    throw new Error(`${program} ${words.join(' ')}\n${cause.stdout}\n${cause.stderr}`, { cause });
  }
}

function emptyProject(name) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  return folder;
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
  for (const name of LIBRARIES)
    run(join(ROOT, 'packages', name), 'pnpm', 'pack', '--pack-destination', scratch);
  const tarballs = readdirSync(scratch)
    .filter((name) => name.endsWith('.tgz'))
    .map((name) => join(scratch, name));
  assert.equal(tarballs.length, LIBRARIES.length);
  for (const tarball of tarballs) {
    run(ROOT, 'pnpm', 'exec', 'publint', '--strict', tarball);
    run(ROOT, 'pnpm', 'exec', 'attw', tarball, '--profile', 'esm-only');
  }
  run(project, 'npm', 'install', ...tarballs, 'fast-check@4', 'vite@8');

  copyFileSync(new URL('play-engines.js', import.meta.url), join(project, 'play-engines.js'));
  const entries = LIBRARIES.flatMap((name) => {
    const { exports } = JSON.parse(readFileSync(join(ROOT, 'packages', name, 'package.json')));
    return Object.keys(exports).map((path) => `import '@orbit-arcade/${name}${path.slice(1)}';`);
  });
  const files = {
    'node.js': `${entries.join('')} import { playEngines } from './play-engines.js'; console.log(String(await playEngines()));`,
    'worker.js': "import { playEngines } from './play-engines.js'; playEngines().then(postMessage);",
    'main.js': `import '@orbit-arcade/elements/spaceman';
      new Worker(new URL('./worker.js', import.meta.url), { type: 'module' }).onmessage = ({ data }) => (document.title = data);`,
    'index.html':
      '<!doctype html><script type="module" src="./main.js"></script><spaceman-game seed="a"></spaceman-game>',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(project, name), text);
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
  let output = '';
  while (!/http:\S+\//.test(output))
    output += stripVTControlCharacters(String((await once(dev.stdout, 'data'))[0]));
  const url = /http:\S+\//.exec(output)[0];
  await letViteSettle(url, String(scores));
  await winSpaceman(url);
});

test('the root package installs from a git URL, and its command serves a site that plays', async (context) => {
  const project = emptyProject('host');
  run(project, 'npm', 'install', `git+file://${ROOT}`);
  assert.match(run(project, 'npx', 'orbit-arcade', '--version'), /^\d+\.\d+\.\d+/);
  const arcade = await serveArcade({}, join(project, 'node_modules/.bin/orbit-arcade'));
  context.after(arcade.close);
  const player = await winSpaceman(`${arcade.url}spaceman/`);
  writeFileSync(join(project, 'game.json'), JSON.stringify(await player.recording()));
  assert.equal(JSON.parse(run(project, 'npx', 'orbit-arcade', 'verify', 'game.json')).score, 50);
});
