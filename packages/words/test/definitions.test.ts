import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readList } from '../scripts/lists.js';
import { define } from '../src/definitions.js';

const folder = new URL('../data/definitions/', import.meta.url);
const pieces = readdirSync(folder)
  .filter((name) => name.startsWith('meanings'))
  .map((name) => readFileSync(new URL(name, folder), 'utf8'));

test('a word shows its everyday sense', async () => {
  expect((await define('tiger')).meaning).toMatch(/feline/);
  expect((await define('Otter')).meaning).toMatch(/mammal/);
});

test('an inflection finds its base word', async () => {
  const bases = await Promise.all(
    ['geese', 'cities', 'jumped', 'happiest'].map(async (word) => (await define(word)).word),
  );
  expect(bases).toEqual(['goose', 'city', 'jump', 'happy']);
});

test('a word with no fit sense shows nothing', async () => {
  for (const word of ['', 'xyzzy', 'murder', 'constructor()']) expect(await define(word)).toBeNull();
});

test('no meaning holds a word that is unfit for children', () => {
  const unfit = new Set([...readList('unsuitable'), ...readList('rude'), ...readList('slurs')]);
  const meanings = pieces.flatMap((piece) => piece.split('\n').map((line) => line.split('|')[2] ?? ''));
  expect(meanings.length).toBeGreaterThan(10_000);
  expect(
    meanings.filter((meaning) =>
      meaning
        .toLowerCase()
        .split(/[^a-z]+/)
        .some((word) => unfit.has(word)),
    ),
  ).toEqual([]);
});

test('every piece is at most 40 kB gzipped', () => {
  expect(Math.max(...pieces.map((piece) => gzipSync(piece).length))).toBeLessThanOrEqual(40_000);
});
