import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import answersText from '../data/answers.js';
import lexiconText from '../data/lexicon.js';
import { readList } from '../scripts/lists.js';
import { readAnswers } from '../src/answers.js';
import { isOffensive } from '../src/blocked.js';
import { createLexicon, loadAnswers, loadLexicon } from '../src/index.js';
import { readLexicon } from '../src/lexicon.js';
import { loadOnce } from '../src/load-once.js';
import { openPack, readInSlices } from '../src/pack.js';

const lexicon = await loadLexicon({ edition: 'en-1' });
const answers = await loadAnswers({ edition: 'en-1' });
const everyWord = [];
const readMore = readInSlices(openPack(lexiconText), (codes, length, tier) => {
  everyWord.push({ word: String.fromCharCode(...codes.subarray(0, length)), tier });
});
while (readMore());

test('American and British spellings, newer words and rare ones are all accepted', () => {
  for (const word of ['color', 'colour', 'gray', 'grey', 'Cafe'])
    expect(lexicon.isCommon(word), word).toBe(true);
  for (const word of readList('supplement'))
    expect(lexicon.has(word) || readList('slurs').has(word), word).toBe(true);
  for (const word of ['weer', 'opuses', 'syzygy'])
    expect([lexicon.has(word), lexicon.isCommon(word)]).toEqual([true, false]);
  for (const word of ['', 'cat', 'london', 'colour ', 'ocluor', 'rainbowed'])
    expect(lexicon.has(word), word).toBe(false);
});

test('no form of a slur is accepted or solved, and innocent words that contain one stay', () => {
  const slurs = readList('slurs');
  for (const slur of slurs) {
    expect(lexicon.has(slur) || lexicon.solve(slur).includes(slur), slur).toBe(false);
    expect(lexicon.has(`${slur}s`), `${slur}s`).toBe(false);
  }
  for (const word of ['raccoon', 'spice', 'cockpit', 'cumin', 'assort'])
    expect(lexicon.has(word), word).toBe(true);
});

test('rude and grim words are accepted but never common, and never an answer', () => {
  const unfit = new Set([...readList('unsuitable'), ...readList('rude'), ...readList('slurs')]);
  expect(lexicon.has('murder')).toBe(true);
  expect([...unfit].filter((word) => lexicon.isCommon(word))).toEqual([]);
  expect(
    [...answers.beginner.map(({ word }) => word), ...answers.medium, ...answers.expert].filter((word) =>
      unfit.has(word),
    ),
  ).toEqual([]);
});

test('the solver agrees with a naive filter, and gives the most familiar first', () => {
  const accepted = everyWord.filter(({ tier }) => tier < 7).sort((a, b) => a.tier - b.tier);
  const count = (text, letter) => text.split(letter).length;
  const racks = fc.string({
    unit: fc.constantFrom(...'aaeeiioubcdfghjklmnnpqrrssttvwxyz'),
    minLength: 3,
    maxLength: 12,
    size: 'max',
  });
  const property = fc.property(racks, (rack) => {
    const ownLetters = new RegExp(`^[${rack}]+$`);
    const naive = accepted
      .map(({ word }) => word)
      .filter(
        (word) =>
          ownLetters.test(word) && [...word].every((letter) => count(word, letter) <= count(rack, letter)),
      );
    expect(lexicon.solve(rack)).toEqual(naive);
    expect(lexicon.solve(rack, 'common')).toEqual(naive.filter((word) => lexicon.isCommon(word)));
  });
  fc.assert(property, { seed: 7, numRuns: 150 });
  expect(() => lexicon.solve('a'.repeat(17))).toThrow(/at most 16/);
});

test('beginners have 600 words or more, and every difficulty has a fair pool at every length', () => {
  expect(answers.beginner.length).toBeGreaterThanOrEqual(600);
  for (const pool of [answers.beginner.map(({ word }) => word), answers.medium, answers.expert]) {
    for (let length = 4; length <= 10; length++) {
      expect(pool.filter((word) => word.length === length).length).toBeGreaterThanOrEqual(50);
    }
  }
});

test('answers are base forms', () => {
  const all = new Set([...answers.medium, ...answers.expert]);
  expect([...all].filter((word) => /[^s]s$/.test(word) && all.has(word.slice(0, -1)))).toEqual([]);
  expect(
    ['taken', 'wrote', 'geese', 'baked', 'asked', 'women', 'older'].filter((word) => all.has(word)),
  ).toEqual([]);
});

test('a damaged or cut-off pack is a clear error', async () => {
  expect(() => readLexicon(lexiconText.slice(0, -9))).toThrow(/damaged or cut off/);
  await expect(
    readAnswers(answersText.replace(/a(?=.{500}$)/, 'b').replace(/e(?=[^e]*$)/, 'a')),
  ).rejects.toThrow(/damaged/);
  expect(() => readLexicon('<!doctype html>')).toThrow(/not a word pack/);
});

test('a failed load can be tried again, and a good one is kept', async () => {
  const importData = vi
    .fn()
    .mockRejectedValueOnce(new Error('offline'))
    .mockResolvedValue({ default: answersText });
  const load = loadOnce(importData, readAnswers);
  await expect(load()).rejects.toThrow(/could not be loaded.*offline/);
  expect(await load()).toBe(await load());
  expect(importData).toHaveBeenCalledTimes(2);
});

test('an own lexicon has its own words, and the same fingerprint in any order', () => {
  const own = createLexicon(['Star', 'rats', 'a'], ['tsar']);
  expect(own.solve('arts')).toEqual(['rats', 'star', 'tsar']);
  expect(own.isCommon('tsar')).toBe(false);
  expect(createLexicon(['rats', 'star'], ['tsar']).fingerprint).toBe(own.fingerprint);
  expect(() => createLexicon(['café'])).toThrow(/café/);
});

test('offensive names are caught through disguises, and innocent ones pass', () => {
  for (const name of ['sh1t', 'f u c k', 'BigAss', 'xXfuuuckXx', 'Nazi 88'])
    expect(isOffensive(name), name).toBe(true);
  for (const name of [
    'Scunthorpe',
    'Cassandra',
    'cockpit',
    'Zoë 7',
    'Pupil 455',
    'P33',
    '=1+1',
    '<img src=x>',
  ])
    expect(isOffensive(name), name).toBe(false);
});

test('the words of an ordinary name are never joined, and a name that is also a rude word passes', () => {
  for (const name of [
    'Ana L',
    'Anu S',
    'Chin K',
    'Wan K',
    'Ana L.',
    'Van Dyke',
    'Fanny',
    'Willy',
    'Dick T',
    'Ash Itty',
    'Li Mo',
  ])
    expect(isOffensive(name), name).toBe(false);
  for (const name of ['Dyke', 'Big Dick', 'Dick Head', 'Mr a.n.a.l', 'Fanny Fucker', 'Van Wank'])
    expect(isOffensive(name), name).toBe(true);
  expect(
    ['Ali Butt', 'Dick Smith', 'Big Shit'].map((name) => isOffensive(name, { isRealName: true })),
  ).toEqual([false, false, true]);
});

test('the packs are those of edition en-1: changing a word needs a new edition', () => {
  expect([lexicon.fingerprint, openPack(answersText).checksum]).toEqual(['18hs4bnw4yzx4', 'ykvjygmvtui6']);
});
