import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readList, readTopics } from '../scripts/lists.js';
import { define } from '../src/definitions.js';
import { loadLexicon } from '../src/index.js';

const folder = new URL('../data/definitions/', import.meta.url);
const pieces = readdirSync(folder)
  .filter((name) => name.startsWith('meanings'))
  .map((name) => readFileSync(new URL(name, folder), 'utf8'));

test("a Beginner word has its topic's sense", async () => {
  expect((await define('dove')).meaning).toMatch(/bird/);
  expect((await define('Mouse')).meaning).toMatch(/animal/);
});

test('every answer and every common word of every rack has a meaning, which uses the word only in an example', async () => {
  const lexicon = await loadLexicon();
  const racks = [7, 8].flatMap((size) => lexicon.sources(size));
  const answers = Object.values(readTopics()).flat();
  const words = new Set([...answers, ...racks.flatMap((rack) => lexicon.solve(rack, 'common'))]);
  expect(words.size).toBeGreaterThan(20_000);
  const poor = [];
  for (const word of words) {
    const found = await define(word);
    if (
      !found ||
      found.meaning
        .replace(/as in ".*"/, '')
        .split(/[^a-z]+/)
        .includes(word)
    )
      poor.push(word);
  }
  expect(poor).toEqual([]);
});

test('an inflection finds its base word', async () => {
  const bases = await Promise.all(
    ['geese', 'cities', 'jumped', 'happiest'].map(async (word) => (await define(word)).word),
  );
  expect(bases).toEqual(['goose', 'city', 'jump', 'happy']);
});

test('a word that the games never show has no meaning', async () => {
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
