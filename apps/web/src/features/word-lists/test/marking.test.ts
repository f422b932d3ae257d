import { replay } from '@orbit-arcade/game-kit';
import { acceptedAnswers, gradeOf, loadSpaceman } from '@orbit-arcade/spaceman-core';
import { readWordList } from '@orbit-arcade/words/list';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openArcade, recordSpelling } from '../../../../../server/test/arcade.js';
import { newList } from '../../../services/storage/lists.js';
import { listing as SPACEMAN } from '../../../games/spaceman/listing.js';
import { gameOf, savedListOf } from '../list-to-game.js';
import { answersOf, entriesOf, merge, swapped } from '../rows.js';

const engine = await loadSpaceman();
const row = (word, clue = '') => ({ word, clue, isPicked: true });
const gameWith = (rows, options) =>
  gameOf(SPACEMAN, newList('spaceman', { rows, options: { spaceman: options } }));

const word = fc.oneof(
  fc.constantFrom(
    'sœur',
    'Straße',
    'Monday',
    "l'été",
    'niño',
    'ılık',
    'οδός',
    'дом',
    '月亮',
    'ice cream',
    'T-shirt',
  ),
  fc.string({ unit: fc.constantFrom(...'abeiostuéèçœæñßİıIÉ'), minLength: 2, maxLength: 8 }),
);
const FORMS = [
  (a) => a,
  (a) => `${a}(e)`,
  (a) => `(se) ${a}`,
  (a) => `${a}o/a`,
  (a) => `¿${a}?`,
  (a) => `${a} !`,
  (a, b) => `${a}/${b}`,
  (a, b) => `le ${a} / la ${b}`,
  (a, b) => `${a} OR ${b}`,
  (a) => `${a}eux, ${a}euse`,
];
const entry = fc.record({
  typed: fc.tuple(fc.constantFrom(...FORMS), word, word).map(([form, a, b]) => form(a, b)),
  clue: fc.constantFrom('the first clue', 'the second clue'),
});
const setUp = fc.record({
  task: fc.constant('spell'),
  cue: fc.constantFrom('look', 'listen', 'clue'),
  capitals: fc.constantFrom('ignore', 'count'),
  language: fc.constantFrom('en', 'fr', 'de', 'tr', 'el'),
});

test('each answer that the maker shows is marked right by the engine, and the report agrees', async () => {
  const { call, join } = await openArcade('sqlite', { RATE_SCALE: '1000' });
  async function holds(entries, chosen, isPasted) {
    const pasted = await readWordList(entries.map(({ typed, clue }) => `${typed}\t${clue}`).join('\n'), {
      separator: '\t',
      wordColumn: 0,
      clueColumn: 1,
    });
    const rows = isPasted
      ? merge([], pasted.value.entries, 200).rows
      : entries.map(({ typed, clue }) => row(typed, clue));
    const { options } = gameWith(rows, chosen);
    const parsed = engine.parseOptions(options).value;
    const shown = (played) => [
      ...answersOf(rows.find((each) => answersOf(each)[0] === played)),
      ...acceptedAnswers(
        parsed.words.find(({ word }) => word === played),
        parsed,
      ),
    ];

    const room = await call('POST /rooms', null, { game: 'spaceman', options });
    const most = Math.max(...parsed.words.map(({ word }) => shown(word).length));
    for (let pupil = 0; pupil < most; pupil++) {
      const answer = (played) => shown(played)[pupil] ?? played;
      const recording = recordSpelling(parsed, 'seed', (played) => [answer(played)]);
      const key = await join(`Pupil ${pupil}`, room.id);
      const { score } = await call(`POST /rooms/${room.id}/results`, key, { recording });
      expect(score).toBe(50 * parsed.words.length);
    }
    const slips = recordSpelling(parsed, 'other', (played) => [`${played}q`, played]);
    expect(replay(engine, slips).value.outcome.words.map(gradeOf)).toEqual(parsed.words.map(() => 'nearly'));

    const { pupils } = await call(`GET /rooms/${room.id}/report`, room.key);
    expect(pupils.flatMap(({ marks }) => marks.map(({ grade }) => grade))).toEqual(
      Array(most * parsed.words.length).fill('known'),
    );
  }
  const entries = fc.array(entry, { minLength: 1, maxLength: 3 });
  await fc.assert(fc.asyncProperty(entries, setUp, fc.boolean(), holds), { seed: 20, numRuns: 120 });
});

test('a row that was saved as it was typed has its answers read from it, until the teacher gives others', () => {
  const rows = [row('content(e)'), { ...row('and/or'), also: ' and or;; ' }, { ...row('he/she'), also: '' }];
  expect(entriesOf(rows)).toEqual([
    { word: 'content', also: ['contente'] },
    { word: 'and/or', also: ['and or'] },
    { word: 'he/she' },
  ]);
});

test('a word that is added again keeps its answers, and gains the new ones', () => {
  const merged = merge([row('grey/gray', 'dull')], [{ word: 'grey', also: ['greye'] }], 200);
  expect([merged.added, merged.changed, entriesOf(merged.rows)]).toEqual([
    0,
    1,
    [{ word: 'grey', also: ['gray', 'greye'], clue: 'dull' }],
  ]);
});

test('swapping twice loses no answer, and no word that has no clue', () => {
  const rows = [{ ...row('content', 'happy'), also: 'contente' }, row('lune')];
  expect(entriesOf(rows.map(swapped))).toEqual([
    { word: 'happy', clue: 'content / contente' },
    { word: 'lune' },
  ]);
  expect(entriesOf(rows.map(swapped).map(swapped))).toEqual(entriesOf(rows));
});

test.each([
  [['Monday', 'because'], 'count'],
  [['der Hund', 'die Katze'], 'count'],
  [['Moon', 'Sun'], undefined],
  [['Comment ça va ?', 'merci'], undefined],
])('for %j, the maker starts with capitals on %s', (words, capitals) => {
  const rows = words.map((each) => row(each));
  expect(gameWith(rows, { task: 'spell' }).options.capitals).toBe(capitals);
  expect(gameWith(rows, { task: 'guess' }).options.capitals).toBeUndefined();
});

test('a list that has œ starts as French', () => {
  expect(gameWith([row('la sœur')], { task: 'spell' }).options.language).toBe('fr');
});

test('other answers may be typed with commas, and one that has a comma of its own stays whole', () => {
  expect(answersOf({ ...row('dog'), also: 'hound, puppy' })).toEqual(['dog', 'hound', 'puppy']);
  const entries = [{ word: 'Muy bien', also: ['Bien, gracias'] }];
  expect(entriesOf(merge([], entries, 200).rows)).toEqual(entries);
});

test('a game in which capitals did not count is reopened so', () => {
  const list = savedListOf(SPACEMAN, { title: '', options: { task: 'spell', words: ['Monday', 'because'] } });
  expect(gameOf(SPACEMAN, list).options.capitals).toBe('ignore');
});

test.each([
  ['clue', [row('orange', 'orange'), row('lune', 'moon')], /does not give the word away.*: orange\.$/],
  ['clue', [row('big', 'not small'), row('large', 'Not small')], /same clue.*: big \/ large\.$/],
  [
    'listen',
    [row('peace'), row('sea', 'We swim in the sea.'), row('moon')],
    /sentence.*: peace \(piece\)\.$/,
  ],
])('with the cue %s, the maker names the words of %j that it cannot identify', async (cue, rows, advice) => {
  const { options } = gameWith(rows, { task: 'spell', cue, language: 'en' });
  expect(await SPACEMAN.advise(options, engine.edition)).toMatch(advice);
});
