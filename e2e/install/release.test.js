// From a fresh clone: the manual's install, the tutorial, and a release to a registry on this machine.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { expect } from '@playwright/test';
import { Player } from '../support/player.js';
import { ROOT, serveFolder } from '../support/servers.js';
import { addressOf, browser, emptyProject, env, LIBRARIES, run, writeFiles } from './stranger.js';

const home = emptyProject('home');
const clone = join(home, 'orbit-arcade');

function commandsIn(page) {
  const blocks = readFileSync(join(ROOT, 'docs', page), 'utf8').matchAll(/```sh\n(.*?)```/gs);
  return Array.from(blocks, ([, commands]) =>
    commands.replace('https://example.org/orbit-arcade.git', `${ROOT} orbit-arcade`),
  );
}

const shell = (folder, commands) => run(folder, 'bash', '-e', '-c', commands);

async function buildAndOpen(context, project) {
  run(project, 'npx', 'vite', 'build');
  const built = await serveFolder(join(project, 'dist'));
  context.after(built.close);
  const page = await browser.newPage();
  await page.goto(built.url);
  return page;
}

/** Lights the board by trying every set of presses. */
function solve({ size, lit }) {
  const flips = (one, other) =>
    Math.abs((one % size) - (other % size)) + Math.abs(Math.floor(one / size) - Math.floor(other / size)) <=
    1;
  const places = [...lit.keys()];
  return Array.from({ length: 2 ** lit.length }, (_, set) =>
    places.filter((place) => set & (1 << place)),
  ).find((presses) =>
    places.every((place) => presses.filter((press) => flips(press, place)).length % 2 !== Number(lit[place])),
  );
}

test("the manual's install works with nothing published", () => {
  const project = emptyProject('home/my-project');
  shell(home, commandsIn('engines.md')[0]);
  const code =
    "import { loadSpaceman } from '@orbit-arcade/spaceman-core'; console.log((await loadSpaceman()).id)";
  assert.equal(run(project, 'node', '--input-type=module', '--eval', code), 'spaceman\n');
});

test("the tutorial's commands give a game that saves, replays and has its score checked", async (context) => {
  const project = join(home, 'lanterns');
  const [setUp, check, verify] = commandsIn('write-a-game.md');
  mkdirSync(project);
  shell(project, setUp);
  cpSync(join(ROOT, 'examples/lanterns'), project, { recursive: true });
  shell(project, check);

  const page = await buildAndOpen(context, project);
  const player = new Player(page, 'lanterns');
  await player.start();
  const dealt = await player.view();
  const [first, ...others] = solve(dealt);
  const press = (place) => player.element.locator('.lantern').nth(place).click();
  await press(first);
  await page.reload();
  await player.button('Carry on').click();
  for (const place of others) await press(place);
  await expect(player.element.locator('[part=results]')).toContainText('All lit!');

  const downloading = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download the recording' }).click();
  await (await downloading).saveAs(join(project, 'game.json'));
  assert.equal(shell(project, verify), '100\n');
  await page.getByRole('slider').fill('0');
  await expect.poll(player.view).toEqual(dealt);

  await page.getByRole('button', { name: 'Stop watching' }).click();
  // The game has no German, so its daily must have none either.
  await player.set({ daily: true, lang: 'de' });
  await expect(player.element.getByText('Your first try counts.')).toBeVisible();
  await player.start();
  assert.match((await player.recording()).seed, /^daily:lanterns:/);
});

test('a release publishes every package at one version, and one name from there gives a game in a Vite app', async (context) => {
  const folder = emptyProject('registry');
  run(folder, 'npm', 'install', 'verdaccio@6.8');
  const config = {
    storage: './storage',
    max_body_size: '100mb',
    packages: { '**': { access: '$all', publish: '$all' } },
  };
  writeFiles(folder, {
    'serve.js': `import { runServer } from 'verdaccio';
      const app = await runServer({ ...${JSON.stringify(config)}, self_path: import.meta.filename });
      const server = app.listen(0, '127.0.0.1', () => console.log('http://127.0.0.1:' + server.address().port));`,
  });
  const server = spawn('node', ['serve.js'], { cwd: folder, env });
  context.after(() => server.kill());
  const registry = await addressOf(server);
  server.stdout.resume();

  const pnpm = (script) => run(clone, 'pnpm', 'run', ...script);
  pnpm(['release:version']);
  writeFiles(clone, { '.npmrc': `${registry.replace('http:', '')}:_authToken=anyone\n` });
  pnpm(['release:publish', '--registry', registry]);
  const { version } = JSON.parse(readFileSync(join(clone, 'package.json')));
  assert.match(readFileSync(join(clone, 'CHANGELOG.md'), 'utf8'), new RegExp(`^## ${version}$`, 'm'));
  for (const name of ['orbit-arcade', ...LIBRARIES.map((library) => `@orbit-arcade/${library}`)])
    assert.equal((await (await fetch(registry + name)).json())['dist-tags']?.latest, version, name);

  const app = emptyProject('app');
  writeFiles(app, {
    '.npmrc': `@orbit-arcade:registry=${registry}\n`,
    'index.html': `<!doctype html><script type="module">import '@orbit-arcade/elements/spaceman';</script><spaceman-game daily></spaceman-game>`,
  });
  run(app, 'npm', 'install', '@orbit-arcade/elements', 'vite@8');
  const player = new Player(await buildAndOpen(context, app), 'spaceman');
  await player.start();
  await player.finish();
  await expect(player.button('Share')).toBeVisible();
});
