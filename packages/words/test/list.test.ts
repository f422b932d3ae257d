import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import writeXlsx from 'write-excel-file/node';
import { readWordList } from '../src/list/index.js';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const expected = JSON.parse(fixture('expected.json'));
const files = readdirSync(new URL('fixtures', import.meta.url)).filter((name) => name !== 'expected.json');
const read = async (input) => (await readWordList(input)).value;
const brief = ({ entries }) =>
  entries
    .map(({ word, also = [], clue }) => [word, ...also].join(' | ') + (clue ? `=${clue}` : ''))
    .join(' / ');
const workbook = (rows) => writeXlsx(rows).toBuffer();

test.each(files)('%s gives the same entries as a clean list', async (name) => {
  expect((await read(fixture(name))).entries).toEqual(expected[name] ?? expected[`${name.split('-')[0]}-*`]);
});

test.each([
  ['bullets and curly apostrophes', '• o’clock\n- moon\n* star', "o'clock / moon / star"],
  ['numbering from Word', '1.\tmoon\n2.\tstar\n3.\tsun', 'moon / star / sun'],
  ['a numbered column', '1,moon,Round\n2,star,Bright', 'moon=Round / star=Bright'],
  ['columns in another order', 'Level,Meaning,Word\n1,Round,moon\n2,Bright,star', 'moon=Round / star=Bright'],
  ['extra columns', 'moon\tRound\teasy\nstar\tBright\thard', 'moon=Round / star=Bright'],
  ['colons', 'moon: round, and white\nstar: bright', 'moon=round, and white / star=bright'],
  [
    'numbered pairs with dashes',
    '1) T-shirt – short sleeves\n2) star – bright',
    'T-shirt=short sleeves / star=bright',
  ],
  [
    'unquoted commas in clues',
    'comet, ice, dust and a tail\nstar, bright',
    'comet=ice, dust and a tail / star=bright',
  ],
  ['rows of words', 'cat, dog, fish,\nbird, cow', 'cat / dog / fish / bird / cow'],
  ['a title', 'Week 3 spellings\nmoon\nstar', 'moon / star'],
  ['a title over one line of words', 'Space words:\nmoon, star, sun', 'moon / star / sun'],
  ['a phrase first', 'ice cream\nmoon\nstar', 'ice cream / moon / star'],
  ['headings as words', 'moon\nterm\nhint\nword', 'moon / term / hint / word'],
  ['a label', 'Spelling words: cat, dog, and fish.', 'cat / dog / fish'],
  ['numbers in two columns', '1. cat\t3. dog\n2. fish\t4. bird', 'cat / dog / fish / bird'],
  ['bare numbers', '1 cat\n2 dog\n3 fish', 'cat / dog / fish'],
  ['numbers in its words', '7 up\n3 wishes', '7 up / 3 wishes'],
  ["Word's small bullets", 'o\tcomet\no\torbit', 'comet / orbit'],
  ['languages for a header', 'French,English\nchien,dog', 'chien=dog'],
  ['a longer header', 'Word,Part of speech,Student-friendly definition\ncomet,noun,icy', 'comet=icy'],
  [
    'commas in its terms',
    'der Hund, die Hunde - dog\ndie Katze, die Katzen - cat',
    'der Hund | die Hunde=dog / die Katze | die Katzen=cat',
  ],
  [
    'clues on the next line',
    'comet\nan icy body\n\norbit\na path, or route',
    'comet=an icy body / orbit=a path, or route',
  ],
  ['brackets', 'comet (an icy body)\n**orbit** (n.) => a path', 'comet=an icy body / orbit=a path'],
  ['weeks in between', 'Semaine 3\nchat\nWeek 4\nchien', 'chat / chien'],
  ['opposites', 'left,right\nfront,back\nhot,cold', 'left=right / front=back / hot=cold'],
  ['tabs that line it up', 'cat\t\tpet\nbudgerigar\tbird', 'cat=pet / budgerigar=bird'],
  ['entities and a cloze', '#html:true\ncaf&eacute;\t{{c1::Paris}}\nmoon\tround', 'café=Paris / moon=round'],
  [
    'its clues first',
    'Has a tail\tcomet\nRound and white\tmoon\nOur own star\tsun',
    'comet=Has a tail / moon=Round and white / sun=Our own star',
  ],
  ['a code fence', '```txt\nmoon\nstar\n```', 'moon / star'],
  ['only spaces', 'moon star sun comet', 'moon / star / sun / comet'],
  ['Quizlet on one line', 'moon,round;star,bright;', 'moon=round / star=bright'],
  ['an unclosed quote', 'moon,"round\nstar,bright', 'moon="round / star=bright'],
  ['a clue over two lines', 'moon,"round\nand white"\nstar,bright', 'moon=round and white / star=bright'],
  ['a table in Markdown', '| **Word** | Clue |\n|---|---|\n| moon | round |', 'moon=round'],
  ['bold words', '- **moon**: round\n- **star**: bright', 'moon=round / star=bright'],
  ['codes for languages', 'de,en\nHund,dog\nKatze,cat', 'Hund=dog / Katze=cat'],
  ['languages named in Polish', 'angielski;polski\ndog;pies\ncat;kot', 'dog=pies / cat=kot'],
  ['languages as its words', 'French,français\nGerman,allemand', 'French=français / German=allemand'],
  [
    'levels',
    'cat,A1,pet\ndog,A1,barks\nowl,A2,hoots\nbat,A2,flies',
    'cat=pet / dog=barks / owl=hoots / bat=flies',
  ],
  ['frequencies', 'the,900\nof,700\nand,650', 'the / of / and'],
  ['numbers for clues', 'one,1\ntwo,2\nsix,6', 'one=1 / two=2 / six=6'],
  ['parts of speech between dashes', 'run - v - go fast\nsun - n - a star', 'run=go fast / sun=a star'],
  ['another script after a space', 'ice cream 冰淇淋\nrun v. 跑', 'ice cream=冰淇淋 / run=跑'],
  ['slashes in its words', 'bon/bonne\nbeau/belle', 'bon | bonne / beau | belle'],
  [
    'sight words that name columns',
    'word, back, said, were\nnumber, each, long, date',
    'word / back / said / were / number / each / long / date',
  ],
  ['a column for each group', 'Group A\tGroup B\ncat\tknee\ndog\t', 'cat / dog / knee'],
  ['a spelling that runs over', 'harbor\nOR harbour\nmoon', 'harbor | harbour / moon'],
  ['a phrase and its translation', 'oui, merci\tyes, please\nnon\tno', 'oui, merci=yes, please / non=no'],
  ['front matter', '---\ntitle: Words\ntags: []\n---\nmoon\nstar', 'moon / star'],
  [
    'an outline',
    '- moon\n  - lights the night\n- star\n  - a far sun\n  - noun\n- sun\n  - our own star',
    'moon=lights the night / star=a far sun / sun=our own star',
  ],
  [
    'remarks round a table',
    'Learn these\n| Word | Clue |\n|--|--|\n| moon | round |\n| star | bright |\nGood luck',
    'moon=round / star=bright',
  ],
  [
    'phrases under a header',
    'Word,Clue\nlook up to,admire\nput up with,bear\nget rid of,drop',
    'look up to=admire / put up with=bear / get rid of=drop',
  ],
  ['numbers after its words', 'word1,clue 1\nword2,clue 2', 'word1=clue 1 / word2=clue 2'],
  ['topics', 'cat - pet\ndog - pet\ncow - farm\npig - farm', 'cat=pet / dog=pet / cow=farm / pig=farm'],
  ['levels alone', 'cat,easy\nowl,medium\nemu,hard', 'cat / owl / emu'],
  ['a countdown', 'ten,10\nnine,9\neight,8', 'ten=10 / nine=9 / eight=8'],
  ['a first word that could name a clue', 'Question\nMention\nStation', 'Question / Mention / Station'],
  ['words that could name columns', 'number,a count\nlevel,flat', 'number=a count / level=flat'],
  ['commas that end its lines', 'because, friend,\nsaid, people', 'because / friend / said / people'],
  ['a place for a name', 'Name: ______\nDate: ____\nmoon\nstar\nsun', 'moon / star / sun'],
  ['markup', '<b>x</b>,=1+1\nstar,bright', '<b>x</b>==1+1 / star=bright'],
  [
    'Anki',
    '#separator:tab\n#html:true\n#deck column:1\n#tags column:4\nSpace\t<b>moon</b>\tround &amp; white<br>at&nbsp;night\tt1',
    'moon=round & white at night',
  ],
])('a list with %s is read as it was meant', async (_, text, entries) => {
  expect(brief(await read(text))).toBe(entries);
});

test('UTF-16 is read in either order, with or without its mark', async () => {
  for (const mark of ['\ufeff', '']) {
    const bytes = () => Buffer.from(`${mark}café\tλόγος\r\nmoon\tround`, 'utf16le');
    for (const file of [bytes(), bytes().swap16()])
      expect(brief(await read(file))).toBe('café=λόγος / moon=round');
  }
});

test('Windows-1252 keeps its curly apostrophe and its œ, and the guess is noted', async () => {
  const list = await read(Buffer.from('moon\no\x92clock\nc\x9cur', 'latin1'));
  expect(brief(list)).toBe("moon / o'clock / cœur");
  expect(list.notes).toEqual([expect.stringMatching(/^Line 2: .*Windows-1252/)]);
});

test('an entry with no letter and a duplicate are reported with their lines', async () => {
  const list = await read("T-shirt\no'clock\nice cream\n?!\nT-SHIRT");
  expect(brief(list)).toBe("T-shirt / o'clock / ice cream");
  expect(list.notes).toEqual([
    expect.stringMatching(/^Line 4: "\?!" has no letter/),
    expect.stringMatching(/^Line 5: .*line 1/),
  ]);
});

test('Spanish from Excel keeps its ñ', async () => {
  expect(brief(await read(Buffer.from('niño\r\nmañana\r\naño', 'latin1')))).toBe('niño / mañana / año');
});

test('19,000 duplicates make one note', async () => {
  expect((await read('moon\n'.repeat(19_001))).notes).toEqual([
    'Line 2: "moon" is already on line 1, and was skipped. The same goes for 18,999 more.',
  ]);
});

test('a workbook is read past its title, header and blank rows', async () => {
  const list = await read(
    await workbook([
      ['Week 12'],
      [null],
      ['Word', 'Clue'],
      ['café', 'Coffee'],
      [null],
      ['?', 'x'],
      ['year', 365],
    ]),
  );
  expect(brief(list)).toBe('café=Coffee / year=365');
  expect(list.notes.at(-1)).toMatch(/^Line 6: /);
});

test('a formatted cell far down a sheet is ignored, and a filled one is read', async () => {
  const withRow = async (cell) => {
    const parts = unzipSync(await workbook([['moon'], ['star']]));
    const sheet = strFromU8(parts['xl/worksheets/sheet1.xml']).replace(
      '</sheetData>',
      `<row r="1048576">${cell}</row>$&`,
    );
    return readWordList(zipSync({ ...parts, 'xl/worksheets/sheet1.xml': strToU8(sheet) }));
  };
  expect(brief((await withRow('<c r="XFD1048576" s="0"/>')).value)).toBe('moon / star');
  const sun = '<c r="A1048576" t="inlineStr"><is><t>sun</t></is></c>';
  expect(brief((await withRow(sun)).value)).toBe('moon / star / sun');
});

test('a cut-off workbook is called damaged', async () => {
  const bytes = await workbook([['moon']]);
  expect((await readWordList(bytes.subarray(0, bytes.length / 2))).reason).toBe('damaged-file');
});

const numbered = (count) => Array.from({ length: count }, (_, index) => `w${index}`).join('\n');

test.each([
  ['a PDF', Buffer.from('%PDF-1.7\n\xe2\xe3', 'latin1'), /a PDF.*paste/],
  ['a large PDF', Buffer.from('%PDF-1.7'.padEnd(3e6)), /a PDF/],
  ['a damaged Word file', zipSync({ 'word/document.xml': strToU8('<w/>') }), /damaged.*paste/],
  ['a zip of photographs', zipSync({ 'a.jpg': new Uint8Array(9) }), /a zip file/],
  ['a picture', Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDRabcdefghijklmnop', 'latin1'), /not a text file/],
  ['over 2 MB', 'a'.repeat(2 ** 21 + 1), /2 MB/],
  [
    'over 20 MB unpacked',
    zipSync({ 'word/document.xml': new Uint8Array(21e6) }),
    /20 MB once it is unpacked/,
  ],
  ['over 5,000 entries', numbered(5001), /5,000/],
  ['empty', ' \n', /No words/],
])('a list that is %s is refused by name', async (_, input, message) => {
  expect(await readWordList(input)).toMatchObject({ ok: false, message: expect.stringMatching(message) });
});

test('5,000 entries are read', async () => {
  expect((await read(numbered(5000))).entries).toHaveLength(5000);
});

test('no input makes the reader throw, and its layout reads it the same way again', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'ab1 ,;|\t\n"-:#]\\^/()', 'sep=', 'word', 'clue') });
  const property = fc.asyncProperty(fc.oneof(text, fc.uint8Array()), async (input) => {
    const result = await readWordList(input);
    expect(result.ok ? result.value.entries.length : result.message.length).toBeGreaterThan(0);
    if (result.ok)
      expect((await readWordList(input, result.value.layout)).value.entries).toEqual(result.value.entries);
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('notes and refusals also come as codes and values', async () => {
  expect((await readWordList('moon\nstar\nMoon')).details).toEqual([
    { code: 'duplicate', values: { line: 3, text: '"Moon"', earlier: 1 } },
  ]);
  expect((await readWordList('%PDF-1.4')).details).toEqual([{ code: 'pdf' }]);
});

test.each([
  ['content(e)', 'content | contente'],
  ['content (e)', 'content | contente'],
  ['un(e) ami(e)', 'un ami | une amie'],
  ['colo(u)r', 'color | colour'],
  ['heureux(se)', 'heureux | heureuse'],
  ['heureux (-euse)', 'heureux | heureuse'],
  ['sportif/ive', 'sportif | sportive'],
  ['acteur/trice', 'acteur | actrice'],
  ['cher, -ère', 'cher | chère'],
  ['(se) lever', 'se lever | lever'],
  ["(s')asseoir", "s'asseoir | asseoir"],
  ['prendre (un) café', 'prendre un café | prendre café'],
  ['ABIERTO/A', 'ABIERTO | ABIERTA'],
  ['content（e）', 'content | contente'],
  ['abierto / a', 'abierto | abierta'],
  ['un chien/un chat', 'un chien | un chat'],
  ['je suis/tu es', 'je suis | tu es'],
  ['to get up/wake up', 'to get up | wake up'],
  ["j'aime le foot/le tennis", "j'aime le foot | j'aime le tennis"],
  ['lui/elle', 'lui | elle'],
  ['son/sa/ses', 'son | sa | ses'],
  ['out/in', 'out | in'],
  ['du/de la', 'du | de la'],
  ['baby/ies', 'baby | babies'],
  ['TRUE OR FALSE', 'TRUE OR FALSE'],
  ['inglés/a', 'inglés | inglesa'],
  ['el/la profesor/a', 'el profesor | la profesora'],
  ['el niño/la niña', 'el niño | la niña'],
  ['der/die Lehrer/in', 'der Lehrer | die Lehrerin'],
  ['grey/gray', 'grey | gray'],
  ['il/elle', 'il | elle'],
  ['big OR large', 'big | large'],
  ['and/or', 'and/or'],
  ['km/h', 'km/h'],
  ['sooner or later', 'sooner or later'],
  ['coche, carro', 'coche | carro'],
  ['le/la chanteur(-euse)', 'le chanteur | la chanteuse'],
  ['go, went, gone', 'go, went, gone'],
  ['Muy bien, gracias', 'Muy bien, gracias'],
  ['der Hund, -e', 'der Hund'],
  ['lune (f)', 'lune'],
])('the answers to %s are %s', async (cell, answers) => {
  const list = await read(`Word\tClue\n${cell}\tx`);
  expect(brief(list)).toBe(`${answers}=x`);
  if (!/^\w+ or \w+$/i.test(cell) || cell !== answers) expect(list.notes.at(-1)).toMatch(/^Line 2: /);
});

test('no part of an entry is dropped without a note that quotes it', async () => {
  const { entries, notes } = await read(
    'Word\tClue\ndonner [qch] à\ta\nrun v.\tb\ncomet /ˈkɒmɪt/\tc\nmoon*\td\nsky (up)\te',
  );
  expect(entries.map(({ word }) => word)).toEqual(['donner à', 'run', 'comet', 'moon', 'sky']);
  expect(notes.slice(1).map((note) => /"(.*)" was taken out/.exec(note)[1])).toEqual([
    '[qch]',
    'v.',
    '/ˈkɒmɪt/',
    '*',
    '(up)',
  ]);
});

test.each([
  ['two-languages', 'English,French\ndog,chien', 'chien=dog'],
  ['words-or-clues', 'cat\tdog\nowl\temu', 'cat / dog / owl / emu'],
  ['maybe-title', 'Animals\ncat\ndog\nowl', 'cat / dog / owl'],
  [
    'lines-are-phrases',
    'hola hello\nagua water\njugo fruit juice',
    'hola=hello / agua=water / jugo=fruit juice',
  ],
  ['few-clues', 'oui, merci\nnon\nsalut\nbonjour', 'oui, merci / non / salut / bonjour'],
  [
    'long-words',
    'It has a tail\ticy comet\nRound and white\tfull moon',
    'icy comet=It has a tail / full moon=Round and white',
  ],
  [
    'clue-first',
    'Has a tail\tcomet\nRound and white\tmoon\nOur own star\tsun',
    'Has a tail=comet / Round and white=moon / Our own star=sun',
  ],
  ['maybe-pairs', 'Unit 5\n\nla lune\nthe moon\nle ciel\nthe sky', 'la lune=the moon / le ciel=the sky'],
  ['split-at-spaces', 'how do you do', 'how do you do'],
])('the doubt %s comes with the other reading, and is not raised again', async (code, text, other) => {
  const { instead } = (await readWordList(text)).details.find((detail) => detail.code === code);
  const { value, details } = await readWordList(text, instead);
  expect(brief(value)).toBe(other);
  expect(details.map((detail) => detail.code)).not.toContain(code);
});

test('a plain list raises no doubt and needs no note', async () => {
  expect((await read('moon\nstar\nsun')).notes).toEqual([]);
  expect((await read('moon - lights the night\nstar - a far sun\nsun - our own star')).notes).toEqual([]);
});

test('headings name the languages of the words and the clues', async () => {
  expect(await read('French,English\nlune,moon')).toMatchObject({ language: 'fr', clueLanguage: 'en' });
  expect(await read('Mot français\tSens\nlune\tmoon')).toMatchObject({ language: 'fr' });
  expect(await read('Word,Clue\nlune,moon')).not.toHaveProperty('language');
});

test('a workbook of 5,000 rows and 11 columns is read', async () => {
  const rows = Array.from({ length: 5000 }, (_, row) =>
    Array.from({ length: 11 }, (_, column) => `cell ${row} ${column}`),
  );
  expect((await read(await workbook(rows))).entries).toHaveLength(5000);
});

const paragraph = (text) => `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`;
const tableRow = (...cells) =>
  `<w:tr>${cells.map((lines) => `<w:tc>${lines.map(paragraph).join('')}</w:tc>`).join('')}</w:tr>`;

test.each([
  ['paragraphs', ['Week 3 spellings', '', 'moon', 'star'].map(paragraph).join(''), 'moon / star'],
  [
    'a table under instructions, with several words in a cell and a clue over two lines',
    `${paragraph('Learn')}<w:tbl>${tableRow(['moon', 'star'], ['lights the night', 'a far sun'])}${tableRow(['sun'], ['our', 'own star'])}</w:tbl>`,
    'moon=lights the night / star=a far sun / sun=our own star',
  ],
])('a Word document of %s is read', async (_, body, entries) => {
  const parts = unzipSync(fixture('table-in-a-document.docx'));
  const xml = strFromU8(parts['word/document.xml']).replace(/(?<=<w:body>).*(?=<\/w:body>)/s, body);
  expect(brief(await read(zipSync({ ...parts, 'word/document.xml': strToU8(xml) })))).toBe(entries);
});

test("a LibreOffice sheet keeps its grouped rows and the gaps between a cell's lines, however far it is formatted", async () => {
  const cell = (...lines) =>
    `<table:table-cell office:value-type="string">${lines.map((line) => `<text:p>${line}</text:p>`).join('')}</table:table-cell>`;
  const more = `<table:table-row-group><table:table-row>${cell('die Erde')}${cell('the', 'earth')}</table:table-row></table:table-row-group>
    <table:table-row table:number-rows-repeated="1048000"><table:table-cell table:style-name="a" table:number-columns-repeated="16384"/></table:table-row>`;
  const parts = unzipSync(fixture('open-document.ods'));
  const xml = strFromU8(parts['content.xml']).replace('</table:table>', `${more}$&`);
  const { entries } = await read(zipSync({ ...parts, 'content.xml': strToU8(xml) }));
  expect(entries.slice(3)).toEqual([{ word: 'die Erde', clue: 'the earth' }]);
});

test.each([
  ['der Hund, die Hunde = dog\ndie Katze, die Katzen = cat', ['dog', 'cat']],
  ['el perro: dog\nsí, por favor: yes please\nla vaca: cow', ['dog', 'yes please', 'cow']],
  ['march - walk\nMarch - a month\nmoon - round', ['walk', 'a month', 'round']],
])('%j has the clues %j', async (text, clues) => {
  expect((await read(text)).entries.map(({ clue }) => clue)).toEqual(clues);
});
