// One game of each, and the golden recordings, in Firefox and WebKit: `pnpm test:engines`.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { after, before, describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { replay } from '@orbit-arcade/game-kit';
import { createPatternLight } from '@orbit-arcade/patternlight-core';
import { loadLexicon } from '@orbit-arcade/words';
import { DIST, ROOT, serveFolder } from '../support/servers.js';
import { firefox, webkit } from './drivers.js';

const LOADERS = {
  spaceman: 'loadSpaceman',
  wordfinder: 'loadWordfinder',
  patternlight: 'createPatternLight',
};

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

    const read = (name) =>
      browser.run((key) => document.querySelector('main > :last-child')[key] ?? null, name);
    const press = (label) =>
      browser.run(
        (text) =>
          [...document.querySelector('main > :last-child').shadowRoot.querySelectorAll('button')]
            .find((button) => button.textContent.trim() === text)
            .click(),
        label,
      );

    async function until(name, holds) {
      for (let tries = 0; tries < 300; tries++) {
        if (holds(await read(name))) return;
        await sleep(100);
      }
      assert.fail(`${name} stayed ${JSON.stringify(await read(name))}`);
    }

    async function start(game, options) {
      await browser.open(`${site.url}${game}/`);
      await until('options', Boolean);
      await browser.run(async (given) => {
        const element = Object.assign(document.querySelector('main > :last-child'), given);
        await element.start();
        await new Promise((done) => setTimeout(done, 600));
        element.focus();
      }, options);
      const overflow = await browser.run(() => {
        const stage = document.querySelector('main > :last-child').shadowRoot.querySelector('.stage');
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
      await until('view', ({ phase, score }) => phase === 'over' && score === word.length);
    });

    test('PatternLight is played to its last heart', async () => {
      await start('patternlight', { pace: 'brisk' });
      for (const error of [0, 1, 1, 1]) {
        await until('view', ({ phase }) => phase === 'repeating');
        const [pad] = replay(createPatternLight(), await read('recording')).value.state.pads;
        await browser.type(String(((pad + error) % 4) + 1));
        await until('view', ({ phase }) => phase !== 'repeating');
      }
      await until('view', ({ phase, level }) => phase === 'over' && level === 2);
    });

    test('the golden recordings replay to the same outcomes', async () => {
      const imports = Object.fromEntries(
        readdirSync(`${ROOT}/packages`).map((name) => [`@orbit-arcade/${name}`, `/${name}/dist/index.js`]),
      );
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
