import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const COLOUR = /(?<![\w&/])#(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})(?![\w(])|\b(?:rgb|hsl)a?\(/i;

function filesWithColours(folder) {
  const root = new URL(`../../${folder}/`, import.meta.url);
  return readdirSync(root, { recursive: true })
    .filter((name) => /\.(ts|css)$/.test(name) && COLOUR.test(readFileSync(new URL(name, root), 'utf8')))
    .map((name) => name.replaceAll('\\', '/'))
    .sort();
}

test('every colour is a token in a palette', () => {
  expect(filesWithColours('packages/elements/src')).toEqual(
    ['patternlight', 'shell', 'spaceman', 'wordfinder'].map((folder) => `${folder}/palette.ts`),
  );
  expect(filesWithColours('apps/web/src')).toEqual(['styles/palette.css']);
});
