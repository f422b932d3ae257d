import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { replay } from '@orbit-arcade/game-kit';
import { loadSpaceman } from '@orbit-arcade/spaceman-core';
import { loadWordfinder } from '@orbit-arcade/wordfinder-core';
import { expect, test } from 'vitest';

const ROOT = new URL('../../', import.meta.url);
const node = (words, input) =>
  spawnSync(process.execPath, words, { cwd: new URL('examples', ROOT), input, encoding: 'utf8' });

test('Spaceman is won in a terminal', async () => {
  const { word } = (await loadSpaceman()).start({ difficulty: 'beginner' }, 'seed').entry;
  const { stdout } = node(['terminal-spaceman.js', 'seed'], ['12', '?', ...word, ''].join('\n'));
  expect(stdout).toContain('Type one letter');
  expect(stdout).toContain(`Lift-off!\nThe word was ${word}. Score: 40`);
});

test("the Wordfinder bot's recording replays to the score that it reports", async () => {
  const { stdout, stderr } = node(['wordfinder-bot.js']);
  const { score } = replay(await loadWordfinder(), JSON.parse(stdout)).value.outcome;
  expect(score).toBeGreaterThan(100);
  expect(stderr).toContain(`Score: ${score}`);
});

// The elements' example needs a browser, so the browser tests run it.
const libraries = readdirSync(new URL('packages', ROOT)).filter((name) => name !== 'elements');

test.each(['README.md', 'docs/engines.md', ...libraries.map((name) => `packages/${name}/README.md`)])(
  'the code in %s prints what its comments say',
  (file) => {
    const [, code] = /```js\n(.*?)```/s.exec(readFileSync(new URL(file, ROOT), 'utf8'));
    const promised = Array.from(code.matchAll(/\); \/\/ (.*)/g), ([, line]) => line);
    const { stdout, stderr } = node(['--input-type=module'], code);
    expect(stdout.trim().split('\n'), stderr).toEqual(promised);
  },
);
