import { expect, test } from 'vitest';
import { append, createRandom, drawCard } from '../src/index.js';

const range = (length) => Array.from({ length }, (_, index) => index);

test('a stream depends on its seed and label alone', () => {
  const shuffled = (seed, label) => createRandom(seed, label).shuffle(range(20));
  expect(shuffled('a', 'x')).toEqual(shuffled('a', 'x'));
  expect(shuffled('a', 'x')).not.toEqual(shuffled('b', 'x'));
  expect(shuffled('a', 'x')).not.toEqual(shuffled('a', 'y'));
});

test.each([1, 2, 7, 200])('no card of %i comes twice until all have come', (size) => {
  for (const start of [0, size]) {
    expect(new Set(range(size).map((turn) => drawCard(range(size), 'seed', start + turn))).size).toBe(size);
  }
});

test.each([
  ['shuffle', (seed) => createRandom(seed, '').shuffle(range(4))],
  ['drawCard', (seed) => range(4).map((turn) => drawCard(range(4), seed, turn))],
])('%s gives every order about equally often', (_, order) => {
  const counts = {};
  for (const seed of range(12_000)) counts[order(String(seed))] = (counts[order(String(seed))] ?? 0) + 1;
  expect(Object.keys(counts)).toHaveLength(24);
  for (const count of Object.values(counts)) expect(Math.abs(count - 500)).toBeLessThan(90);
});

test('a journal keeps its order across pages', () => {
  expect(
    range(300)
      .reduce((journal, entry) => append(journal, entry), [])
      .flat(),
  ).toEqual(range(300));
});
