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

const read = (file) => readFileSync(new URL(file, ROOT), 'utf8');

test('the tutorial shows every file of its finished code, whole', () => {
  const shown = read('docs/write-a-game.md').matchAll(/^`([\w.]+)`:\n\n```\w+\n(.*?)^```$/gms);
  const files = readdirSync(new URL('examples/lanterns', ROOT));
  expect(Object.fromEntries(Array.from(shown, ([, name, code]) => [name, code]))).toEqual(
    Object.fromEntries(files.map((name) => [name, read(`examples/lanterns/${name}`)])),
  );
});

test("the manual names all that the host exports, and every member of a game's definition and context", () => {
  const report = read('api/elements-host.api.md');
  const exported = report.matchAll(/^export (?:abstract )?\w+ (\w+)/gm);
  const shapes =
    /^(?:export )?interface (?:GameDefinition|GameContext|GameUi|Screens|Results|Cue|Dailies)\b.*?^}/gms;
  const members = report
    .match(shapes)
    .join('\n')
    .matchAll(/^ {4}(?:readonly )?(\w+)/gm);
  const names = [...exported, ...members].map(([, name]) => name);
  const documented = new Set(
    read('docs/host.md')
      .match(/`[^`\n]+`/g)
      .join(' ')
      .match(/\w+/g),
  );
  expect(names).toEqual(expect.arrayContaining(['hostGame', 'dispatch', 'onStep', 'headline']));
  expect(names.filter((name) => !documented.has(name))).toEqual([]);
});
