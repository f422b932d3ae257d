import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FONTS, makeFont } from '../scripts/fonts.js';

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url));

test.each(FONTS)('$file is made from the one that Fontsource ships, and has its licence', async (font) => {
  const { family, file } = font;
  expect(read(`fonts/${file}`).equals(await makeFont(font))).toBe(true);
  const words = (path) => String(read(path)).split(/\s+/);
  expect(words(`fonts/${family}-LICENSE.txt`)).toEqual(words(`node_modules/@fontsource/${family}/LICENSE`));
});

test('the manifest lists every attribute that each element observes', async () => {
  const elements = JSON.parse(read('dist/custom-elements.json')).modules.flatMap(({ declarations }) =>
    declarations.filter(({ tagName }) => tagName),
  );
  expect(elements.map(({ tagName }) => tagName)).toContain('spaceman-game');
  for (const { tagName, name, attributes, events } of elements) {
    const element = (await import(`../src/games/${tagName.replace('-game', '')}/index.ts`))[name];
    expect(attributes.map((attribute) => attribute.name).sort()).toEqual(
      [...element.observedAttributes].sort(),
    );
    expect(events.map((event) => event.name)).toContain('game-end');
  }
});
