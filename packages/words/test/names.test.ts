import { expect, test } from 'vitest';
import { readNameList } from '../src/list/index.js';

test.each([
  ['a name on each line', 'Ann Lee\nBen Roy\nCy Day'],
  ['one line', 'Ann Lee, Ben Roy, Cy Day'],
  ['a header', 'Name\nAnn Lee\nBen Roy\nCy Day'],
  ['a title and numbers', 'Class 4B\n1. Ann Lee\n2. Ben Roy\n3. Cy Day'],
  ['bare numbers', '1 Ann Lee\n2 Ben Roy\n3 Cy Day'],
  ['surnames first', 'Lee, Ann\nRoy, Ben\nDay, Cy'],
  ['surnames first, under one heading', 'Pupil\nLee, Ann\nRoy, Ben\nDay, Cy'],
  [
    'surnames first, in one column',
    'No.\tStudent name\tForm\n1\tLee, Ann\t4B\n2\tRoy, Ben\t4B\n3\tDay, Cy\t4B',
  ],
  [
    'two headed columns',
    'Surname,First name,Email\nLee,Ann,a@b.example\nRoy,Ben,b@b.example\nDay,Cy,c@b.example',
  ],
  ['German headings', 'Name;Vorname\nLee;Ann\nRoy;Ben\nDay;Cy'],
  ['columns with no header', '101\tAnn\tLee\tF\n102\tBen\tRoy\tM\n103\tCy\tDay\tM'],
])('a class list with %s gives its names', async (_, text) => {
  expect((await readNameList(text)).value.entries).toEqual(['Ann Lee', 'Ben Roy', 'Cy Day']);
});

test('a name is kept as it is typed, and twice if it comes twice', async () => {
  expect((await readNameList("Sam\nMary-Jane O'Neil (MJ)\nSam")).value.entries).toEqual([
    'Sam',
    "Mary-Jane O'Neil (MJ)",
    'Sam',
  ]);
});

test('surnames can be left out', async () => {
  const { value } = await readNameList('Lee, Ann\nRoy, Ben', { wordColumn: 1, clueColumn: null });
  expect(value.entries).toEqual(['Ann', 'Ben']);
});

test.each([
  ['Amy, B\nAmy, C\nTom, D', ['Amy B', 'Amy C', 'Tom D']],
  ['J. Smith\nT. Jones\nC. Lee', ['J. Smith', 'T. Jones', 'C. Lee']],
  ['John,Smith\nAnn,Lee', ['John Smith', 'Ann Lee']],
  ['Ann Lee\nBen Roy\nCy Young, Jr.', ['Ann Lee', 'Ben Roy', 'Cy Young Jr.']],
  ['Ann Lee, Ben Ford\nCara Diaz, Dev Patel', ['Ann Lee', 'Ben Ford', 'Cara Diaz', 'Dev Patel']],
  ['Ann Lee <ann@x.example>, Ben Ford <ben@x.example>', ['Ann Lee', 'Ben Ford']],
  ['Ann, Ben, Cara and Dev', ['Ann', 'Ben', 'Cara', 'Dev']],
  ['Sam\tB\nSam\tK\nAnn\tL', ['Sam B', 'Sam K', 'Ann L']],
  ['Patel, Dev', ['Dev Patel']],
  ['Ann Lee', ['Ann Lee']],
  ['Mary Ann Lee', ['Mary Ann Lee']],
])('%j loses no part of a name', async (text, names) => {
  expect((await readNameList(text)).value.entries).toEqual(names);
});

test('two names on each line may be two pupils, so the reader asks', async () => {
  const text = 'Ann, Ben\nCara, Dev';
  const { instead } = (await readNameList(text)).details.find(({ code }) => code === 'surnames-first');
  expect((await readNameList(text, instead)).value.entries).toEqual(['Ann', 'Ben', 'Cara', 'Dev']);
});
