import { expect, test } from 'vitest';
import { readWordList } from '../src/list/index.js';

const TWO_UNITS = [
  ['Unit 1', ['chat', 'chien']],
  ['Unit 2', ['pain', 'lait']],
];
const NAMED = (first, second) => [
  [first, ['chat', 'chien']],
  [second, ['pain', 'lait']],
];

test.each([
  ['numbered headings', 'Unit 1\nchat - cat\nchien - dog\n\nUnit 2\npain - bread\nlait - milk', TWO_UNITS],
  [
    'headings with names',
    'Unit 1: Pets\nchat: cat\nchien: dog\nUnit 2: Food\npain: bread\nlait: milk',
    NAMED('Unit 1 Pets', 'Unit 2 Food'),
  ],
  ['Markdown headings', '# French\n## Pets\n- chat\n- chien\n## Food\n- pain\n- lait', NAMED('Pets', 'Food')],
  ['headings with colons', 'Pets:\nchat\nchien\nFood:\npain\nlait', NAMED('Pets', 'Food')],
  ['a column of units', 'Unit,French,English\n1,chat,cat\n,chien,dog\n2,pain,bread\n2,lait,milk', TWO_UNITS],
  ['a column for each week', 'Week 1,Week 2\nchat,pain\nchien,lait', NAMED('Week 1', 'Week 2')],
  ['one title', 'Week 3 spellings\nchat\nchien\npain\nlait', undefined],
])('a list with %s has the same words, and its units', async (_, text, expected) => {
  const { entries, units } = (await readWordList(text)).value;
  expect(entries.map(({ word }) => word)).toEqual(['chat', 'chien', 'pain', 'lait']);
  expect(entries.flatMap(Object.keys)).not.toContain('unit');
  expect(units?.map((unit) => [unit.title, unit.entries.map(({ word }) => word)])).toEqual(expected);
});
