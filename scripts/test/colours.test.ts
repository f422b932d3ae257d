import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const NAMED = /(?:color|background|fill|stroke)(?:: |=")(?:white|black|red|green|blue|gold|gr[ae]y)\b/;
const COLOUR = /(?<![\w&/])#(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})(?![\w(])|\b(?:rgb|hsl)a?\(/i;

function filesWithColours(folder) {
  const root = new URL(`../../${folder}/`, import.meta.url);
  return readdirSync(root, { recursive: true })
    .filter((name) => /\.(ts|css)$/.test(name) && !name.includes('.test.'))
    .filter((name) => [COLOUR, NAMED].some((form) => form.test(readFileSync(new URL(name, root), 'utf8'))))
    .map((name) => name.replaceAll('\\', '/'))
    .sort();
}

test('every colour is a token in a palette', () => {
  expect(filesWithColours('packages/elements/src')).toEqual(
    expect.arrayContaining(['design/styles/palette.ts']),
  );
  expect(filesWithColours('packages/elements/src').filter((file) => !file.endsWith('/palette.ts'))).toEqual(
    [],
  );
  // A saved QR code is a file of its own, which no token reaches.
  expect(filesWithColours('apps/web/src')).toEqual(['ui/qr-code.ts', 'ui/styles/palette.css']);
});
