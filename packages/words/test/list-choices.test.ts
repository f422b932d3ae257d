import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import writeXlsx from 'write-excel-file/node';
import { readWordList } from '../src/list/index.js';

const read = async (input, choices) => (await readWordList(input, choices)).value;
const brief = ({ entries }) =>
  entries
    .map(({ word, also = [], clue }) => [word, ...also].join(' | ') + (clue ? `=${clue}` : ''))
    .join(' / ');
const workbook = (sheets) =>
  writeXlsx(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();

function changePart(bytes, name, change) {
  const parts = unzipSync(bytes);
  return zipSync({ ...parts, [name]: strToU8(change(strFromU8(parts[name]))) });
}

test.each([
  ['English,French\ndog,chien', { wordColumn: 1 }, 'chien=dog'],
  ['English,French\ndog,chien', { clueColumn: 0 }, 'chien=dog'],
  ['English,French\ndog,chien', { clueColumn: null }, 'dog'],
  ['English,French\ndog,chien', { header: false }, 'English=French / dog=chien'],
  ['Mine,Yours\ndog,chien', { header: true }, 'dog=chien'],
  ['Article,French,English\nle,chien,dog\nla,lune,moon', {}, 'chien=dog / lune=moon'],
  ['Article,French,English\nle,chien,dog', { wordColumn: 2, clueColumn: 1 }, 'dog=chien'],
  ['Space words\nmoon\nstar', { rowsAbove: 0 }, 'Space words / moon / star'],
  ['by me\nfor you\nmoon\nstar', { rowsAbove: 2 }, 'moon / star'],
  ['moon round\nstar very bright', { separator: ' ' }, 'moon=round / star=very bright'],
  ['yes, please\nno, thanks', { separator: '' }, 'yes, please / no, thanks'],
  ['moon\nround\nstar\nbright', { separator: '\n' }, 'moon=round / star=bright'],
  ['Pets,Food\ncat,pie\ndog,jam', { header: true, everyCell: true }, 'cat / dog / pie / jam'],
  ['moon---round, white\nstar---far', { separator: '---' }, 'moon=round, white / star=far'],
  ['moon, round', { wordColumn: 0 }, 'moon=round'],
  ['#guid column:1\nabc\tmoon\tround', { wordColumn: 2, clueColumn: 1 }, 'round=moon'],
  [Buffer.from('ko\xf1', 'latin1'), { encoding: 'windows-1250' }, 'koń'],
])('%j with the choices %j is %s', async (input, choices, entries) => {
  expect(brief(await read(input, choices))).toBe(entries);
});

test('the layout has the choices in force, the first rows, and the columns that could serve', async () => {
  const { layout } = await read('Unit 3;\nid;de;en;fr\n1;Hund;dog;chien\n2;Mond;moon;lune');
  expect(layout).toEqual({
    sheet: 0,
    sheets: [],
    separator: ';',
    encoding: 'utf-8',
    header: true,
    rowsAbove: 2,
    wordColumn: 1,
    clueColumn: 2,
    everyCell: false,
    usableColumns: [1, 2, 3],
    rows: [
      ['Unit 3', ''],
      ['id', 'de', 'en', 'fr'],
      ['1', 'Hund', 'dog', 'chien'],
      ['2', 'Mond', 'moon', 'lune'],
    ],
  });
});

test('a choice that finds no words still gives the layout, so that it can be put right', async () => {
  expect(await readWordList('1,moon\n2,star', { wordColumn: 0 })).toMatchObject({
    reason: 'no-words',
    layout: { usableColumns: [1] },
  });
});

test.each([
  { sheet: 1 },
  { wordColumn: -1 },
  { rowsAbove: 0.5 },
  { encoding: 'runes' },
  { encoding: 'shift_jis' },
  { wordColumn: 0, clueColumn: 0 },
])('the choice %j is refused by name', async (choices) => {
  expect(await readWordList(Buffer.from('moon'), choices)).toMatchObject({
    reason: 'bad-choice',
    message: expect.stringContaining(Object.keys(choices).at(-1)),
  });
});

test('a hidden first sheet is passed over, unless it is chosen', async () => {
  const bytes = await workbook({ Old: [['sun']], 'R&D': [['moon']], Next: [['star']] });
  const hidden = changePart(bytes, 'xl/workbook.xml', (xml) => xml.replace('<sheet ', '$&state="hidden" '));
  expect(await read(hidden)).toMatchObject({
    entries: [{ word: 'moon' }],
    layout: { sheet: 1, sheets: ['Old', 'R&D', 'Next'] },
    notes: ['Of 3 sheets, only "R&D" was read.'],
  });
  expect([brief(await read(hidden, { sheet: 0 })), brief(await read(hidden, { sheet: 2 }))]).toEqual([
    'sun',
    'star',
  ]);
  expect((await readWordList(hidden, { sheet: 3 })).reason).toBe('bad-choice');
});

test('a first sheet that unpacks to 8 MB is the one that is read', async () => {
  const bytes = await workbook({ Words: [['moon']], Others: [['star']] });
  expect(brief(await read(changePart(bytes, 'xl/worksheets/sheet1.xml', (xml) => xml.padEnd(8e6))))).toBe(
    'moon',
  );
});

test('a sheet with too many entries is refused, and another can still be chosen', async () => {
  const bytes = await workbook({
    All: Array.from({ length: 5001 }, (_, row) => [`w${row}`]),
    Few: [['moon']],
  });
  expect(await readWordList(bytes)).toMatchObject({
    reason: 'too-many-entries',
    layout: { sheets: ['All', 'Few'] },
  });
});
