import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url));
const fonts = readdirSync(new URL('../fonts', import.meta.url)).filter((name) => name.endsWith('.woff2'));

test.each(fonts)('%s and its licence are the ones that Fontsource ships', (name) => {
  const family = name.split('-latin')[0];
  expect(read(`fonts/${name}`).equals(read(`node_modules/@fontsource/${family}/files/${name}`))).toBe(true);
  const words = (path) => String(read(path)).split(/\s+/);
  expect(words(`fonts/${family}-LICENSE.txt`)).toEqual(words(`node_modules/@fontsource/${family}/LICENSE`));
});

test('the manifest lists every attribute that each element observes', async () => {
  const elements = JSON.parse(read('dist/custom-elements.json')).modules.flatMap(({ declarations }) =>
    declarations.filter(({ tagName }) => tagName),
  );
  expect(elements.map(({ tagName }) => tagName)).toContain('spaceman-game');
  for (const { tagName, name, attributes, events } of elements) {
    const element = (await import(`../src/${tagName.replace('-game', '')}/index.ts`))[name];
    expect(attributes.map((attribute) => attribute.name).sort()).toEqual(
      [...element.observedAttributes].sort(),
    );
    expect(events.map((event) => event.name)).toContain('game-end');
  }
});
