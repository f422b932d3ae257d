import { readFileSync } from 'node:fs';
import { ESLint } from 'eslint';
import semver from 'semver';
import { expect, test } from 'vitest';
import { TOO_OLD } from '../../packages/elements/src/browser/index.js';
import FLOOR from '../floor/floor.json';
import { beyondFloor } from '../floor/styles.js';

const read = (file) => readFileSync(new URL(`../../${file}`, import.meta.url), 'utf8');

test('the linter refuses a script that needs more than the floor, and passes one that does not', async () => {
  const source = `export const a = URL.canParse('b');
    export const c = document.body.checkVisibility();
    export const d = new URL('e').origin + [1].at(0)?.toFixed();`;
  const [{ messages }] = await new ESLint().lintText(source, { filePath: 'apps/web/src/lib/site-url.ts' });
  expect(messages.filter(({ ruleId }) => ruleId === 'browsers/floor').map(({ message }) => message)).toEqual([
    'canParse is missing from safari 16.4, safari_ios 16.4, chrome 111.',
    'checkVisibility is missing from safari 16.4, safari_ios 16.4.',
  ]);
});

test('a style that needs more than the floor is found, unless it is under @supports', () => {
  const styles = `a:has(b) { contain-intrinsic-size: 1px; color: light-dark(red, blue) }
    @supports (field-sizing: content) { a { field-sizing: content } }`;
  expect([...beyondFloor(styles).keys()]).toEqual(['contain-intrinsic-size', 'light-dark()']);
});

test.each(['README.md', 'docs/embedding.md', 'apps/web/src/features/standalone/messages/en.ts'])(
  '%s names the floor as an old browser is told it',
  (file) => {
    const floor = new RegExp(
      `Safari ${FLOOR.safari}, Chrome ${FLOOR.chrome}(,| or) Firefox ${FLOOR.firefox}`,
    );
    expect(TOO_OLD).toMatch(floor);
    expect(read(file)).toMatch(floor);
  },
);

test('every version of Node that the root package allows is allowed by all that it installs', () => {
  const { node } = JSON.parse(read('package.json')).engines;
  const ranges = new Set(
    Array.from(read('pnpm-lock.yaml').matchAll(/engines: {node: '?([^',}]+)/g), ([, range]) => range),
  );
  expect(ranges.size).toBeGreaterThan(10);
  expect([...ranges].filter((range) => !semver.subset(node, range))).toEqual([]);
});
