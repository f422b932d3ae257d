import { afterEach, expect, test } from 'vitest';
import { localize, textAt, textOfCode, useTranslation } from '../localize.js';

const text = localize('sample', {
  title: 'Lists',
  hello: 'Hello, {name}',
  words: { one: '{count} word', other: '{count} words' },
  hints: { zero: 'No hints', one: '{count} hint', other: '{count} hints' },
  buttons: { copy: 'Copy', undo: 'Undo' },
});
const FRENCH = {
  sample: {
    title: 'Listes',
    hello: 'Bonjour, {name}',
    words: { one: '{count} mot', other: '{count} mots' },
    hints: { zero: 'Aucun indice', one: '{count} indice', other: '{count} indices' },
    buttons: { copy: 'Copier' },
  },
};
const counted = (message, counts) => counts.map((count) => message({ count }));

afterEach(() => useTranslation('en', {}));

test('texts are in English until a translation comes, and then in that', () => {
  const { buttons } = text;
  const read = () => [text.title, text.hello({ name: 'Ann' }), buttons.copy];
  expect(read()).toEqual(['Lists', 'Hello, Ann', 'Copy']);
  useTranslation('fr', FRENCH);
  expect(read()).toEqual(['Listes', 'Bonjour, Ann', 'Copier']);
});

test('a text that the translation lacks stays in English', () => {
  useTranslation('fr', FRENCH);
  expect(text.buttons.undo).toBe('Undo');
});

test('a count picks its form by the rules of the language', () => {
  expect(counted(text.words, [0, 1, 2])).toEqual(['0 words', '1 word', '2 words']);
  useTranslation('fr', FRENCH);
  expect(counted(text.words, [0, 1, 2])).toEqual(['0 mot', '1 mot', '2 mots']);
});

test('a zero form is used for a count of 0 in any language', () => {
  expect(counted(text.hints, [0, 1])).toEqual(['No hints', '1 hint']);
  useTranslation('fr', FRENCH);
  expect(counted(text.hints, [0, 1])).toEqual(['Aucun indice', '1 indice']);
});

test('a count of 1,500 is written as the language groups its digits', () => {
  expect(text.words({ count: 1500 })).toBe('1,500 words');
  useTranslation('fr', FRENCH);
  expect(text.words({ count: 1500 })).toBe('1\u202f500 mots');
});

test('a code from elsewhere has a text only if its section has one of that name', () => {
  const texts = ['title', 'hello', 'toString', 'other'].map((code) => textOfCode(text, code, { name: 'Bo' }));
  expect(texts).toEqual(['Lists', 'Hello, Bo', undefined, undefined]);
});

test('a path that leads to no text is an error that names it', () => {
  expect(() => textAt(['sample', 'missing'])).toThrow('There is no text called sample.missing.');
});
