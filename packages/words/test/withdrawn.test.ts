import { describe, expect, test } from 'vitest';
import { readLines, readList } from '../scripts/lists.js';
import { loadAnswers, loadLexicon, plainLetters } from '../src/index.js';

test('by default, words that a family would rather not meet are accepted, and no longer common', async () => {
  const [lexicon, first] = [await loadLexicon(), await loadLexicon({ edition: 'en-1' })];
  for (const word of ['erected', 'shafted', 'dogging', 'butted'])
    expect([lexicon.has(word), lexicon.isCommon(word), first.isCommon(word)], word).toEqual([
      true,
      false,
      true,
    ]);
});

describe.each([
  ['en', '../', '18hs4bnw4yzx4-2teon71xcz296'],
  ['es', '../../words-es/', '91wnq6twfoq0-10v60681fbg9ck'],
  ['fr', '../../words-fr/', 'wsq4bh150b7q8-14jyprjd0gdkt'],
])('edition %s-2', (language, folder, fingerprint) => {
  const root = new URL(folder, import.meta.url);
  const edition = `${language}-2`;

  test('deals and shows no withdrawn word: as an answer, in a rack, or in the calendar', async () => {
    const [lexicon, { beginner, medium, expert }] = [
      await loadLexicon({ edition }),
      await loadAnswers({ edition }),
    ];
    const plain = (word) => plainLetters(word, lexicon.alphabet);
    const withdrawn = new Set(
      ['withdrawn', 'unsuitable', 'rude', 'slurs'].flatMap((name) => [...readList(name, root)]).map(plain),
    );
    const sources = [...lexicon.sources(7), ...lexicon.sources(8)];
    const shown = [
      ...beginner.map(({ word }) => word),
      ...medium,
      ...expert,
      ...readLines('calendar', root).flatMap((line) => line.split('|').slice(2).join(' ').trim().split(/ +/)),
      ...sources.flatMap((source) => [
        ...lexicon.solve(source, 'common'),
        lexicon.solve(source).find((word) => word.length === source.length),
      ]),
    ];
    expect([...new Set(shown)].filter((word) => withdrawn.has(plain(word)))).toEqual([]);
  });

  test('is as it was made: changing a word needs a new edition', async () => {
    expect((await loadLexicon({ edition })).fingerprint).toBe(fingerprint);
  });
});
