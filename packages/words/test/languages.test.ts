import { createRequire } from 'node:module';
import { dictionary as english } from '@zxcvbn-ts/language-en';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findLanguages } from '../scripts/language.js';
import { readList } from '../scripts/lists.js';
import { isOffensive } from '../src/blocked.js';
import { createLexicon, loadAnswers, loadLexicon, plainLetters } from '../src/index.js';
import { readWordList } from '../src/list/index.js';
import { openPack } from '../src/pack.js';

/** Changing a word of one of these needs a new edition. */
const CHECKSUMS = { es: ['91wnq6twfoq0', 'u3od4g1hfqdsi'], fr: ['wsq4bh150b7q8', 't6j9zb150yry7'] };
const RUDE = {
  es: ['Gilipollas', 'el coño', 'xXhijodeputaXx', 'm i e r d a'],
  fr: ['Connard 7', 'pédé', 'ENCULÉ', 'sal0pe'],
};

describe.each(findLanguages())('$code', async ({ code, root, alphabet, frequencies }) => {
  const edition = `${code}-1`;
  const [lexicon, answers] = await Promise.all([loadLexicon({ edition }), loadAnswers({ edition })]);
  const everyAnswer = [...answers.beginner.map(({ word }) => word), ...answers.medium, ...answers.expert];

  test.each([7, 8])('there are 2,000 fair racks of %i', (size) => {
    const fair = lexicon.sources(size).filter((source) => lexicon.solve(source, 'common').length >= 10);
    expect(fair.length).toBeGreaterThanOrEqual(2000);
  });

  test('there are 300 Beginner words by topic, and answers of every length and difficulty, with their accents', () => {
    expect(answers.beginner.filter(({ clue }) => clue).length).toBeGreaterThanOrEqual(300);
    for (const pool of [answers.beginner.map(({ word }) => word), answers.medium, answers.expert]) {
      for (let length = 4; length <= 10; length++)
        expect(pool.filter((word) => word.length === length).length).toBeGreaterThanOrEqual(20);
      expect(pool.some((word) => /[éó]/.test(word))).toBe(true);
    }
  });

  test('nothing on a list of unfit words is common, a source of a rack or an answer, and no slur is accepted', () => {
    const plain = (word) => plainLetters(word, alphabet);
    const unfit = new Set(
      ['slurs', 'rude', 'unsuitable'].flatMap((name) => [...readList(name, root)]).map(plain),
    );
    const shown = [...everyAnswer, ...lexicon.sources(7), ...lexicon.sources(8)].map(plain);
    expect([shown.filter((word) => unfit.has(word)), [...unfit].filter(lexicon.isCommon)]).toEqual([[], []]);
    expect([...readList('slurs', root)].filter(lexicon.has)).toEqual([]);
  });

  test('rude nicknames are refused, and the first names and surnames of its speakers and of English are not', () => {
    expect(RUDE[code].filter((name) => !isOffensive(name))).toEqual([]);
    const dictionary = { ...createRequire(root)(frequencies).dictionary, ...english };
    const names = Object.keys(dictionary).flatMap((list) => (/names/.test(list) ? dictionary[list] : []));
    expect(names.length).toBeGreaterThan(5000);
    const inEnglish = new Set([...readList('slurs'), ...readList('rude')]);
    const isRefused = (name) =>
      [name, `Ana ${name}`].every((whole) => isOffensive(whole, { isRealName: true }));
    const fragments = new RegExp(['cunt', ...readList('name-fragments')].join('|'));
    const others = names.filter(
      (name) => !fragments.test(name) && !name.split(' ').some((word) => inEnglish.has(word)),
    );
    expect(others.filter(isRefused)).toEqual([]);
    const firstNames = dictionary[Object.keys(dictionary).find((list) => list.startsWith('firstnames'))];
    expect(
      ['Concha', 'Begoña', 'Zoé', 'Cono', 'Pede', ...firstNames.slice(0, 500)].filter((name) =>
        isOffensive(name),
      ),
    ).toEqual([]);
  });

  test('the packs are those of the edition', async () => {
    const { default: text } = await import(new URL(`data/answers-${code}.js`, root).href);
    expect([lexicon.fingerprint, openPack(text).checksum]).toEqual(CHECKSUMS[code]);
  });
});

test('Spanish keeps ñ and folds accents, and French folds everything and spells œ with two letters', async () => {
  const [spanish, french] = await Promise.all(['es-1', 'fr-1'].map((edition) => loadLexicon({ edition })));
  expect(['niño', 'NIÑO', 'nin\u0303o', 'camión', 'camion', 'ninez'].map(spanish.has)).toEqual([
    true,
    true,
    true,
    true,
    true,
    false,
  ]);
  expect([spanish.solve('sueños'), spanish.solve('suenos')].map((words) => words.includes('sueño'))).toEqual([
    true,
    false,
  ]);
  expect(['cœur', 'coeur', 'garçon', 'FENÊTRE'].every(french.has)).toBe(true);
  await expect(loadLexicon({ edition: 'de-1' })).rejects.toThrow(RangeError);
});

test('an own lexicon of any alphabet solves as a naive filter does', () => {
  const alphabets = [
    'абвгдеёжзийклмнопрстуфхцчшщъыьэюя',
    'abcñß',
    String.fromCharCode(...Array.from({ length: 100 }, (_, place) => 0x4e00 + place)),
  ];
  const cases = fc.constantFrom(...alphabets).chain((alphabet) => {
    const word = fc.string({
      unit: fc.constantFrom(...alphabet.slice(-12), alphabet[0]),
      minLength: 4,
      maxLength: 8,
    });
    return fc.tuple(fc.constant(alphabet), fc.uniqueArray(word, { minLength: 1, maxLength: 30 }));
  });
  const count = (text, letter) => text.split(letter).length;
  const holds = ([alphabet, words]) => {
    const lexicon = createLexicon(words, [], { alphabet });
    const rack = [...words[0]].reverse().join('');
    const wanted = words.filter((word) =>
      [...word].every((letter) => count(word, letter) <= count(rack, letter)),
    );
    expect([words.every(lexicon.has), lexicon.solve(rack).sort()]).toEqual([true, wanted.sort()]);
  };
  fc.assert(fc.property(cases, holds), { seed: 16, numRuns: 200 });
  expect(createLexicon(['ışık'], [], { alphabet: 'ıişk' }).has('IŞIK')).toBe(true);
  expect(createLexicon(['ΟΔΟΣ'], [], { alphabet: 'οδσ' }).has('οδός')).toBe(true);
  expect(() => createLexicon(['дома'], [], { alphabet: 'abc' })).toThrow('other than the letters abc');
  expect(() => createLexicon([], [], { alphabet: 'a-z' })).toThrow('different small letters');
});

test.each([
  ['می\u200cروم\nکتاب\u200cها', ['می\u200cروم', 'کتاب\u200cها']],
  ['co\u200cmet\n\u200cmoon', ['comet', 'moon']],
  ['كتاب، قلم، مدرسة', ['كتاب', 'قلم', 'مدرسة']],
  ['ねこ、いぬ、さかな', ['ねこ', 'いぬ', 'さかな']],
  ['ねこ、いぬ、さかな\nとり、うま、くま', ['ねこ', 'いぬ', 'さかな', 'とり', 'うま', 'くま']],
])('the list %j keeps its half spaces, and is parted at its own commas', async (text, words) => {
  expect((await readWordList(text)).value.entries.map(({ word }) => word)).toEqual(words);
});
