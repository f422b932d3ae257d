import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const NAMED = /(?:color|background|fill|stroke)(?:: |=")(?:white|black|red|green|blue|gold|gr[ae]y)\b/;
const COLOUR = /(?<![\w&/])#(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})(?![\w(])|\b(?:rgb|hsl)a?\(/i;

function filesWithColours(folder) {
  const root = new URL(`../../${folder}/`, import.meta.url);
  return readdirSync(root, { recursive: true })
    .filter((name) => /\.(ts|css)$/.test(name))
    .filter((name) => [COLOUR, NAMED].some((form) => form.test(readFileSync(new URL(name, root), 'utf8'))))
    .map((name) => name.replaceAll('\\', '/'))
    .sort();
}

test('every colour is a token in a palette', () => {
  expect(filesWithColours('packages/elements/src')).toEqual(
    ['patternlight', 'shell', 'spaceman', 'wordfinder'].map((folder) => `${folder}/palette.ts`),
  );
  // A saved QR code is a file of its own, which no token reaches.
  expect(filesWithColours('apps/web/src')).toEqual(['styles/palette.css', 'ui/qr-code.ts']);
});
