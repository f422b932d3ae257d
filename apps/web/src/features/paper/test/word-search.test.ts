import { isOffensive } from '@orbit-arcade/words/blocked';
import { loadCourse } from '@orbit-arcade/words/course';
import { expect, test } from 'vitest';
import { wordSearches } from '../word-search.js';

const linesOf = ({ rows }) => [...rows, ...rows.map((_, column) => rows.map((row) => row[column]))];
const textOf = (cells) => cells.map(({ letter }) => letter).join('');
const holds = (puzzle, letters) => linesOf(puzzle).some((line) => textOf(line).includes(letters));

test('every word is there, across or down, and chance spells nothing rude', async () => {
  for (const { entries } of (await loadCourse()).filter((_, place) => place % 8 === 0)) {
    const [puzzle] = wordSearches(
      entries.map(({ word }) => word),
      'en',
    ).puzzles;
    for (const word of puzzle.words)
      expect(holds(puzzle, word.toLowerCase().replace(/\P{L}/gu, '')), word).toBe(true);
    const runs = linesOf(puzzle).flatMap((line) =>
      [3, 4].flatMap((size) => line.slice(size - 1).map((_, start) => line.slice(start, start + size))),
    );
    expect(
      runs
        .filter((run) => run.some(({ isOfWord }) => !isOfWord))
        .map(textOf)
        .filter((text) => isOffensive(text)),
    ).toEqual([]);
  }
});

test('a long list is shared among puzzles, and what cannot go in is named', () => {
  const words = Array.from(
    { length: 30 },
    (_, place) => `word${String.fromCharCode(97 + (place % 26))}${'s'.repeat(place / 26)}`,
  );
  const { puzzles, leftOut } = wordSearches([...words, 'I', 'a'.repeat(19)], 'en');
  expect([puzzles.map((puzzle) => puzzle.words.length), leftOut]).toEqual([
    [10, 10, 10],
    ['I', 'a'.repeat(19)],
  ]);
});

test('a list gives the same puzzle each time, in its own script, with its accents', () => {
  const make = () => wordSearches(['ёжик', 'Луна'], 'ru').puzzles;
  expect(make()).toEqual(make());
  expect([holds(make()[0], 'ёжик'), /[a-z]/.test(textOf(make()[0].rows.flat()))]).toEqual([true, false]);
});
