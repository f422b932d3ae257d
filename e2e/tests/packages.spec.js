import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { bundleOf } from '../support/bundle.js';
import { Player } from '../support/player.js';
import { ROOT } from '../support/servers.js';
import { expect, test } from '../support/test.js';

test("PatternLight's core brings no words, and costs at most 4 kB with its part of game-kit", async () => {
  const code = await bundleOf('patternlight-core');
  expect(code).toContain('not-your-turn');
  expect(gzipSync(code).length).toBeLessThanOrEqual(4000);
});

test("the code in the elements' README plays", async ({ host, page, site }) => {
  const [, code] = /```js\n(.*?)```/s.exec(readFileSync(`${ROOT}/packages/elements/README.md`, 'utf8'));
  const imports = { '@orbit-arcade/elements/spaceman': `${site.url}embed/spaceman.js` };
  await host.show(
    `<body><script type="importmap">${JSON.stringify({ imports })}</script><script type="module">${code}</script>`,
    [],
  );
  const player = new Player(page, 'spaceman');
  await player.start();
  const logged = page.waitForEvent('console', (message) => message.type() === 'log');
  await player.finish();
  expect((await logged).text()).toBe('150');
});
