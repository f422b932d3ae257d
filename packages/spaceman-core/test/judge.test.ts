import { replay } from '@orbit-arcade/game-kit';
import { loadAnswers, loadHomophones } from '@orbit-arcade/words';
import { define } from '@orbit-arcade/words/definitions';
import { expect, test } from 'vitest';
import {
  acceptedAnswers,
  gradeOf,
  isKnown,
  loadSpaceman,
  markAttempts,
  markWords,
  readSpacemanMode,
} from '../src/index.js';
import { begin, game } from './play.js';

const spelling = (words, options, engine) => begin({ task: 'spell', words, ...options }, 'seed', engine);
const isTaken = (entry, text, options, engine) =>
  spelling([entry], options, engine).spell(text)[0].startsWith('spelled');
const modeOf = (options) => game.mode(game.parseOptions(options).value);
const FRENCH = { language: 'fr' };
const COUNT = { capitals: 'count' };

test.each([
  [{ word: 'grey', also: ['gray'] }, 'gray'],
  [{ word: 'grey', also: ['gray'] }, 'GREY'],
  [{ word: 'heureux', also: ['heureuse'] }, 'heureux, heureuse'],
  ['sœur', 'soeur', FRENCH],
  ['soeur', 'SŒUR', FRENCH],
  ['ex æquo', 'ex aequo', { language: 'fr-CA' }],
  ['Œuvre', 'Oeuvre', { ...FRENCH, ...COUNT }],
  ['Comment ça va ?', 'comment ça va', FRENCH],
  ['Comment ça va\u202f?', 'Comment ça va?', FRENCH],
  ['Comment ça va', 'Comment ça va ?', FRENCH],
  ['¿Qué tal?', 'qué tal', { language: 'es' }],
  ['¡Hola! ¿Qué tal?', 'hola qué tal', { language: 'es' }],
  ['Die Straße.', 'DIE STRASSE', { language: 'de' }],
  ['Monday', 'monday'],
  ['Monday', 'Monday', COUNT],
])('%j is rightly written as "%s"', (entry, text, options) => {
  expect(isTaken(entry, text, options)).toBe(true);
});

test.each([
  ['Comment ça va ?', 'comment ca va', FRENCH],
  ['sœur', 'soeur'],
  ['bær', 'baer', { language: 'da' }],
  ['e.g.', 'eg'],
  ['and/or', 'and'],
  [{ word: 'grey', also: ['gray'] }, 'grey/grai'],
  ['Monday', 'monday', COUNT],
  ['I', 'i', COUNT],
  ['because', 'BECAUSE', COUNT],
])('%j is wrongly written as "%s"', (entry, text, options) => {
  expect(isTaken(entry, text, options)).toBe(false);
});

test('a released edition marks as it did', async () => {
  const released = await loadSpaceman({ edition: 'en-2' });
  expect(isTaken('sœur', 'soeur', FRENCH, released)).toBe(false);
  expect(isTaken('Ça va ?', 'ça va', FRENCH, released)).toBe(false);

  const guessed = begin({ words: ['moon'] }, 'seed', released);
  guessed.act({ type: 'hint' });
  guessed.guess('mon');
  expect(guessed.outcome().words.map(isKnown)).toEqual([true]);
});

test.each([
  ['en-3', 'en-2'],
  ['es-2', 'es-1'],
  ['fr-2', 'fr-1'],
])('%s plays a recording of %s by its own rules', async (edition, earlier) => {
  const options = { task: 'spell', words: ['Go!'] };
  const moves = [[0, { type: 'spell', text: 'go' }]];
  const recording = { format: 1, game: 'spaceman', edition: earlier, options, seed: '', moves, elapsed: 0 };
  const newest = await loadSpaceman({ edition });
  expect(replay(newest, recording).value.outcome).toBeNull();
  expect(replay(newest, { ...recording, edition }).value.outcome.score).toBe(50);
});

test("another entry's word is right when they share the clue, and only the clue is given", () => {
  const words = [
    { word: 'content', also: ['contente'], clue: 'Happy' },
    { word: 'heureux', clue: 'happy' },
    { word: 'triste', clue: 'sad' },
  ];
  expect(acceptedAnswers(words[1], { cue: 'clue', words })).toEqual(['heureux', 'content', 'contente']);
  const writeTheOther = (cue) => {
    const play = spelling(words.slice(0, 2), { cue });
    return play.spell(play.word() === 'content' ? 'heureux' : 'contente')[0];
  };
  expect(['clue', 'listen', 'look'].map(writeTheOther)).toEqual([
    'spelled,lift-off',
    'misspelled',
    'misspelled',
  ]);
});

test('where capitals count, the marks and the hint show them, and the keys are still small', () => {
  const play = spelling(['Monday'], COUNT);
  expect(play.spell('monday', 'MONDAY', 'monday')).toEqual(['misspelled', 'misspelled', 'already-tried']);
  expect(markAttempts(play.state())[0].filter(({ mark }) => mark !== 'right')).toEqual([
    { character: 'm', mark: 'wrong' },
  ]);
  expect(play.view().keyboard.map(({ letter }) => letter)).not.toContain('M');
});

test('capitals are left out of options and modes unless they count', () => {
  const list = { task: 'spell', words: ['Monday'] };
  expect(game.parseOptions({ ...list, capitals: 'ignore' }).value).not.toHaveProperty('capitals');
  expect(game.parseOptions({ words: ['Monday'], ...COUNT }).value).not.toHaveProperty('capitals');
  expect(modeOf({ ...list, ...COUNT })).toBe(`${modeOf(list)}-capitals`);
  expect(readSpacemanMode(modeOf({ ...list, ...COUNT }))).toMatchObject(COUNT);
  expect(modeOf({ words: [{ word: 'grey', also: ['gray'] }] })).not.toBe(modeOf({ words: ['grey'] }));
});

test('a slip is marked against the nearest right answer, and a hint is never spent on a mark that does not count', () => {
  const play = spelling([{ word: 'le professeur', also: ['la professeure'] }], FRENCH);
  play.spell('la profeseure');
  expect(markAttempts(play.state())[0].filter(({ mark }) => mark !== 'right')).toHaveLength(1);

  const hinted = spelling(['¿Qué?'], { language: 'es' });
  hinted.spell('que');
  hinted.act({ type: 'hint' });
  expect(hinted.shown()).toBe('___é_');
});

test.each([
  [{ word: 'grey', also: ['gray'], clue: 'Gray, as a GREY day is' }, '___, as a ___ day is'],
  [{ word: 'se lever', also: ['lever'], clue: 'Il faut se lever tôt' }, 'Il faut ___ tôt'],
  [{ word: 'ice cream', clue: 'Icecream or ice-cream' }, '___ or ___'],
  [{ word: 'café', clue: "The cafe's sign" }, "The ___'s sign"],
  [{ word: '猫', clue: '猫が好きです' }, '___が好きです'],
  [{ word: 'orange', clue: 'orange' }, null],
])('the clue of %j shows as %j', (entry, clue) => {
  expect(spelling([entry], { cue: 'clue' }).view().clue).toBe(clue);
});

test.each([undefined, 'orange', 'an orange'])(
  'a word whose clue is %j is shown, and is marked as shown',
  (clue) => {
    const play = spelling([{ word: 'orange', clue }], { cue: 'clue' });
    expect(play.view().spelling).toMatchObject({ cue: 'look', prompt: 'orange' });
    play.spell('orange');
    expect(play.outcome().words.map(gradeOf)).toEqual(['shown']);
  },
);

test('a word that cannot be heard is shown, and is marked as shown however it goes', () => {
  const play = spelling(['peace'], { cue: 'listen' });
  expect([play.act({ type: 'show' }), play.act({ type: 'show' })]).toEqual(['shown', 'already-shown']);
  expect(play.view().spelling.cue).toBe('look');
  play.spell('piece');
  expect(markWords(play.state()).get('peace')).toMatchObject({ grade: 'unfinished', wasShown: true });
  play.spell('peace');
  expect(markWords(play.state()).get('peace')).toMatchObject({ grade: 'nearly', wasShown: true });
  expect(spelling([{ word: 'moon', clue: 'It orbits us' }], { cue: 'clue' }).act({ type: 'show' })).toBe(
    'wrong-task',
  );
});

test('a word that is guessed with a hint, or spelled after a wrong attempt, is not known', () => {
  const guessed = begin({ words: ['moon'] });
  guessed.act({ type: 'hint' });
  guessed.guess('mon');
  const spelled = spelling(['moon']);
  spelled.spell('zzz', 'moon');
  expect([guessed, spelled].map((play) => isKnown(play.outcome().words[0]))).toEqual([false, false]);
});

test.each(['beginner', 'medium', 'expert'])(
  'a built-in %s word is clued by its meaning, its first letter and its length',
  async (difficulty) => {
    const play = spelling(undefined, { cue: 'clue', difficulty });
    expect(play.view()).toMatchObject({
      clue: (await define(play.word())).meaning,
      spelling: { cue: 'clue', prompt: null },
    });
    expect(play.shown()).toBe(`${play.word()[0]}____`);
    play.spell(play.word());
    expect(play.outcome()).toMatchObject({ score: 50 });
    expect(play.outcome().words.map(gradeOf)).toEqual(['known']);
  },
);

test('that is enough to tell every built-in word from every other, and no meaning holds its word', async () => {
  const { beginner, medium, expert } = await loadAnswers();
  const cues = new Map();
  const faults = [];
  for (const word of new Set([...beginner.map((entry) => entry.word), ...medium, ...expert])) {
    const { word: defined, meaning } = await define(word);
    const cue = [word[0], word.length, meaning].join();
    if (defined !== word || meaning.toLowerCase().includes(word) || cues.has(cue))
      faults.push([word, cues.get(cue)]);
    cues.set(cue, word);
  }
  expect(faults).toEqual([]);
});

test.each(['es', 'fr'])(
  'the %s words have no meanings, so none is clued, and none that sounds like another is dictated',
  async (language) => {
    const engine = await loadSpaceman({ edition: `${language}-2` });
    expect(engine.parseOptions({ task: 'spell', cue: 'clue' }).value).not.toHaveProperty('cue');
    const homophones = await loadHomophones(language);
    const dealt = (cue) =>
      Array.from(
        { length: 400 },
        (_, seed) => engine.start({ task: 'spell', cue, length: 4 }, `${seed}`).entry.word,
      );
    expect(dealt('look').some((word) => homophones.has(word))).toBe(true);
    expect(dealt('listen').filter((word) => homophones.has(word))).toEqual([]);
  },
);

test('a word that grows past 40 characters as it is normalised is refused', () => {
  const word = '\u0958'.repeat(21);
  expect([word.length, word.normalize().length]).toEqual([21, 42]);
  for (const entry of [word, { word: 'a', also: [word] }])
    expect(game.parseOptions({ words: [entry] }).detail).toEqual({ code: 'bad-entry', values: { entry: 1 } });
});

test.each([
  ['qapı', 'az', 'ıi'],
  ['çelës', 'sq', 'çcëe'],
  ['kuća', 'sr', 'ćc'],
  ['ћуп', 'sr', 'ћђ'],
])('%s, in %s, has a key for each of %s', (word, language, letters) => {
  const keys = begin({ words: [word], language })
    .view()
    .keyboard.map(({ letter }) => letter);
  expect(keys).toEqual(expect.arrayContaining([...letters]));
  expect(new Set(keys.map((key) => /\p{sc=Latin}/u.test(key))).size).toBe(1);
});

test('in Azerbaijani, İ does not find ı, and I does', () => {
  expect(begin({ words: ['qapı'], language: 'az' }).guess('İI')).toEqual(['miss', 'hit']);
});

test.each([
  ['count', ['Sie', 'sie']],
  ['ignore', ['Sie']],
])('with capitals on %s, a list of Sie, sie and Sie is %j', async (capitals, kept) => {
  const { value } = (await loadSpaceman()).parseOptions({
    task: 'spell',
    capitals,
    words: ['Sie', 'sie', 'Sie'],
  });
  expect([value.words.map(({ word }) => word), value.rounds]).toEqual([kept, kept.length]);
});

test.each([
  ['jump', 'She jumped over it', 'She ___ed over it'],
  ['cat', 'It is not cattle', 'It is not cattle'],
])('the clue to %s, "%s", is shown as "%s"', async (word, clue, shown) => {
  const game = await loadSpaceman();
  expect(game.view(game.start({ task: 'spell', cue: 'clue', words: [{ word, clue }] }, 'seed')).clue).toBe(
    shown,
  );
});
