// One game of each, an iframe, offline play, the HTML file and the golden recordings, in Firefox and WebKit: `pnpm test:engines`.
import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { replay } from '@orbit-arcade/game-kit';
import { createPatternLight } from '@orbit-arcade/patternlight-core';
import { loadLexicon } from '@orbit-arcade/words';
import { chromium } from '@playwright/test';
import { launchOptions } from '../support/browser.js';
import { downloadFrom, openMaker } from '../support/maker.js';
import { DIST, ROOT, serveFolder } from '../support/servers.js';
import { firefox, webkit } from './drivers.js';

const LOADERS = {
  spaceman: 'loadSpaceman',
  wordfinder: 'loadWordfinder',
  patternlight: 'createPatternLight',
};

/** A package's lines of an import map. */
function entryPointsOf(name) {
  const { exports } = JSON.parse(readFileSync(`${ROOT}/packages/${name}/package.json`));
  // A Svelte component is only for Svelte's compiler.
  return Object.entries(exports)
    .filter(([, target]) => !target.svelte)
    .map(([path, target]) => [
      `@orbit-arcade/${name}${path.slice(1)}`,
      `/${name}${(target.default ?? target).slice(1)}`,
    ]);
}

function findGame() {
  return (document.querySelector('iframe')?.contentDocument ?? document).querySelector('main > :last-child');
}

async function eventually(read, holds) {
  for (let tries = 0; tries < 300; tries++) {
    if (holds(await read())) return;
    await sleep(100);
  }
  assert.fail(`It stayed ${JSON.stringify(await read())}`);
}

async function makeHtmlFile(folder) {
  const [site, maker] = await Promise.all([serveFolder(DIST), chromium.launch(launchOptions())]);
  try {
    const page = await maker.newPage();
    await openMaker(page, site.url, 'spaceman', { words: ['nebula'] });
    return await downloadFrom(page, 'Download an HTML file', folder);
  } finally {
    site.close();
    await maker.close();
  }
}

const downloads = mkdtempSync(join(tmpdir(), 'downloads-'));
const htmlFile = await makeHtmlFile(downloads);
after(() => rmSync(downloads, { recursive: true }));

for (const launch of [firefox, webkit]) {
  describe(launch.name, { timeout: 240_000 }, () => {
    let browser, site, packages;
    before(async () => {
      site = await serveFolder(DIST, { headers: { 'Content-Security-Policy': "default-src 'self'" } });
      packages = await serveFolder(`${ROOT}/packages`);
      browser = await launch();
    });
    after(async () => {
      site.close();
      packages.close();
      await browser?.close();
    });

    /** Runs a function on the game's element, in the page or in its iframe, if that is there yet. */
    const onGame = (work, given) =>
      browser.run(
        new Function('given', `const game = (${findGame})(); return game && (${work})(game, given)`),
        given,
      );
    const read = (name) => onGame((game, key) => game[key] ?? null, name);
    const until = (name, holds) => eventually(() => read(name), holds);
    const press = (label) =>
      onGame(
        (game, text) =>
          [...game.shadowRoot.querySelectorAll('button')]
            .findLast((button) => button.textContent.trim() === text)
            .click(),
        label,
      );

    async function begin(options = {}) {
      await until('options', Boolean);
      await onGame(async (game, given) => {
        await Object.assign(game, given).start();
        await new Promise((done) => setTimeout(done, 600));
        game.focus();
      }, options);
    }

    async function start(game, options) {
      await browser.open(`${site.url}${game}/`);
      await begin(options);
      const overflow = await onGame(({ shadowRoot }) => {
        const stage = shadowRoot.querySelector('.stage');
        return [stage.clientHeight > 200, stage.scrollHeight - stage.clientHeight];
      });
      assert.deepEqual(overflow, [true, 0]);
    }

    test('Spaceman is won', async () => {
      await start('spaceman', { words: 'comet' });
      await browser.type('cxomet');
      await until('view', ({ phase, score }) => phase === 'over' && score === 40);
    });

    test('Wordfinder is finished', async () => {
      await start('wordfinder', { minutes: 'none' });
      const [word] = (await loadLexicon()).solve((await read('view')).rack.join(''));
      await browser.type(`${word}\n`);
      await until('view', ({ wordCount }) => wordCount === 1);
      await press('Finish');
      await eventually(() => onGame((game) => !!game.shadowRoot.querySelector('[part=window]')), Boolean);
      await press('Finish');
      await until('view', ({ phase, score }) => phase === 'over' && score === word.length);
    });

    test('PatternLight is played to its last heart', async () => {
      await start('patternlight', { pace: 'brisk' });
      for (const error of [0, 1, 1, 1]) {
        await until('view', ({ phase }) => phase === 'repeating');
        const [pad] = replay(createPatternLight(), await read('recording')).value.state.pads;
        await browser.type(String(((pad + error) % 4) + 1));
        await until('view', ({ phase }) => phase !== 'repeating');
        if ((await read('view')).phase !== 'wrong') continue;
        // A miss waits on its Go on button, which takes no key for a second.
        await sleep(1500);
        assert.equal((await read('view')).phase, 'wrong');
        await browser.type('\n');
      }
      await until('view', ({ phase, level }) => phase === 'over' && level === 2);
    });

    test('an iframe keeps its game through a reload, and reports the result', async () => {
      // The host is on the game's origin, so that the test can see into the frame.
      const source = `embed/?game=spaceman&words=moon&parent=${site.url}`;
      site.pages.set(
        'host.js',
        "addEventListener('message', ({ data }) => (document.title = data.outcome.score))",
      );
      site.pages.set(
        'host.html',
        `<!doctype html><script src="host.js"></script><iframe height="600" src="${source}"></iframe>`,
      );
      for (const keys of ['mx', 'on']) {
        await browser.open(`${site.url}host.html`);
        await begin();
        await browser.type(keys);
        await until('view', ({ livesLeft }) => livesLeft === 4);
      }
      await eventually(
        () => browser.run(() => document.title),
        (title) => title === '40',
      );
    });

    test('a second visit plays with the server gone', async () => {
      const gone = await serveFolder(DIST);
      try {
        await browser.open(gone.url);
        await eventually(() => browser.run(() => !!navigator.serviceWorker.controller), Boolean);
      } finally {
        gone.close();
      }
      await browser.open(`${gone.url}spaceman/`);
      await begin({ words: 'orbit' });
      await browser.type('orbit');
      await until('view', ({ score }) => score === 50);
    });

    test('the HTML file plays from file://', async () => {
      await browser.open(pathToFileURL(htmlFile).href);
      await begin();
      await browser.type('nebula');
      await until('view', ({ score }) => score === 50);
    });

    test('the golden recordings replay to the same outcomes', async () => {
      const imports = Object.fromEntries(readdirSync(`${ROOT}/packages`).flatMap(entryPointsOf));
      packages.pages.set(
        '',
        `<!doctype html><script type="importmap">${JSON.stringify({ imports })}</script><script>load = (name) => import('@orbit-arcade/' + name)</script>`,
      );
      await browser.open(packages.url);
      for (const [game, loader] of Object.entries(LOADERS)) {
        const folder = `${ROOT}/packages/${game}-core/test/golden`;
        for (const { recording, outcome } of readdirSync(folder).flatMap((file) =>
          JSON.parse(readFileSync(`${folder}/${file}`)),
        )) {
          const replayed = await browser.run(
            async (name, text) => {
              const given = JSON.parse(text);
              const [kit, core] = await Promise.all([
                window.load('game-kit'),
                window.load(`${given.game}-core`),
              ]);
              return JSON.stringify(
                kit.replay(await core[name]({ edition: given.edition }), given).value.outcome,
              );
            },
            loader,
            JSON.stringify(recording),
          );
          assert.deepEqual(JSON.parse(replayed), outcome);
        }
      }
    });
  });
}
