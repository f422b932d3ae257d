import { Play, replay } from '@orbit-arcade/game-kit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSpaceman, loadSpaceman, readSpacemanMode } from '../src/index.js';

const game = await loadSpaceman();
const firstEdition = await loadSpaceman({ edition: 'en-1' });

function guess(word, letters, language = 'en', engine = game) {
  const play = new Play(engine, { words: [word], language }, 'seed');
  for (const letter of letters) play.dispatch({ type: 'guess', letter });
  return play;
}

test.each([
  ['IŞIK', 'Işk', 'tr'],
  ['İzmir', 'İZMR', 'tr'],
  ['לחם', 'לחמ', 'he'],
  ['מלך', 'םלכ', 'he'],
  ['sǣ', 'sa', 'en'],
  ['ǿl', 'OL', 'en'],
  ['ǿl', 'ØL', 'da'],
  ['µm', 'ΜM', 'en'],
  ['Hawaiʻi', 'hawi', 'haw'],
  ['oʻzbek', 'ozbek', 'uz'],
  ['nº', 'n', 'es'],
  ['1º', 'º', 'es'],
  ['کتابی', 'كتابي', 'fa'],
])('%s is won by %s, with no miss', (word, letters, language) => {
  expect(guess(word, letters, language).outcome).toMatchObject({ score: 50 });
});

test('ʻ and º show from the start and have no key, and Hebrew and Arabic run from right to left', () => {
  const { pattern, keyboard, isRightToLeft } = guess('ʻaº', '').view;
  expect([pattern, keyboard.length, isRightToLeft]).toEqual([['ʻ', null, 'º'], 26, false]);
  expect(['לחם', '"كتاب"'].map((word) => guess(word, '').view.isRightToLeft)).toEqual([true, true]);
});

test('Hebrew and Arabic have all their keys, so that those say nothing of the word', () => {
  expect(['אב', 'باب'].map((word) => guess(word, '').view.keyboard.length)).toEqual([22, 30]);
});

const SCRIPTS = [
  [0x41, 0x7a],
  [0xaa, 0x24f],
  [0x250, 0x2ff],
  [0x370, 0x3ff],
  [0x400, 0x52f],
  [0x531, 0x587],
  [0x5b0, 0x5f2],
  [0x620, 0x6ff],
  [0x900, 0x97f],
  [0xe01, 0xe5b],
  [0x10a0, 0x10ff],
  [0x13a0, 0x13fd],
  [0x1e00, 0x1eff],
  [0x1f00, 0x1fff],
  [0x3041, 0x30ff],
  [0x4e00, 0x4eff],
  [0xac00, 0xacff],
  [0xfb00, 0xfb4f],
  [0x10400, 0x1044f],
];
const words = fc.constantFrom(...SCRIPTS).chain(([min, max]) => {
  const unit = fc.integer({ min, max }).map((code) => String.fromCodePoint(code));
  return fc.string({
    unit: unit.filter((character) => /[\p{L}\p{M}]/u.test(character)),
    minLength: 1,
    maxLength: 8,
  });
});
const languages = fc.constantFrom('en', 'tr', 'da', 'de', 'hu', 'lt', 'el', 'ru', 'uk', 'is', 'he');

test('any accepted word can be guessed with the keys on show, typed in either case', () => {
  const holds = (word, language, inCapitals) => {
    fc.pre(game.parseOptions({ words: [word], language }).ok);
    const start = game.start({ words: [word], language }, 'seed');
    let state = start;
    for (const { letter } of game.view(start).keyboard) {
      const capital = letter.toLocaleUpperCase(language);
      const action = {
        type: 'guess',
        letter: inCapitals && capital.length === letter.length ? capital : letter,
      };
      const [event] = game.reduce(start, action, 0).events;
      expect(event.letter).toBe(letter);
      if (event.type === 'hit') state = game.reduce(state, action, 0).state;
    }
    expect(game.outcome(state)?.score).toBe(50);
  };
  fc.assert(fc.property(words, languages, fc.boolean(), holds), { seed: 16, numRuns: 3000 });
});

test('any accepted word can be spelled with the keys on show, and in capitals', () => {
  const holds = (typed, language) => {
    const parsed = game.parseOptions({ words: [typed], language, task: 'spell' });
    fc.pre(parsed.ok);
    const state = game.start(parsed.value, 'seed');
    const word = parsed.value.words[0].word.replace(/^\p{M}+/u, '');
    const keys = game.view(state).keyboard.map(({ letter }) => letter);
    const pressed = word
      .toLocaleLowerCase(language)
      .normalize()
      .replace(/[ʼʻ]/g, "'")
      .match(/\P{M}\p{M}*/gu);
    expect(keys).toEqual(expect.arrayContaining(pressed));
    for (const text of [pressed.join(''), word.toLocaleUpperCase(language)])
      expect(game.outcome(game.reduce(state, { type: 'spell', text }, 0).state)?.score).toBe(50);
  };
  fc.assert(fc.property(words, languages, holds), { seed: 16, numRuns: 3000 });
});

test('a recording of the first edition keeps its outcome in the newest engine, and can be played on', () => {
  const old = guess('מים', 'מי', 'he', firstEdition);
  const restored = Play.restore(game, old.recording).value;
  restored.resume();
  restored.dispatch({ type: 'guess', letter: 'ם' });
  expect([game.edition, restored.recording.edition]).toEqual(['en-3', 'en-1']);
  expect([old.outcome, restored.recording.moves.length]).toEqual([null, 3]);
  expect(replay(game, restored.recording).value.outcome.score).toBe(50);
  expect(replay(game, guess('ʻ', 'ʻ', 'en', firstEdition).recording).value.outcome.score).toBe(50);
  expect(replay(firstEdition, guess('a', 'a').recording).reason).toBe('wrong-edition');
});

test('own pools step back to their first edition too', () => {
  const own = createSpaceman({ medium: ['comet'] });
  const { recording } = new Play(own, {}, 'seed');
  expect(replay(own, { ...recording, edition: own.edition.replace('own-2', 'own-1') }).ok).toBe(true);
});

test('the first two English editions deal the same words under the same modes', async () => {
  const second = await loadSpaceman({ edition: 'en-2' });
  const dealt = (engine, seed) => [
    engine.start({}, seed).entry.word,
    engine.mode(engine.parseOptions({}).value),
  ];
  for (const seed of 'abcdefgh') expect(dealt(second, seed)).toEqual(dealt(firstEdition, seed));
});

test('another language has its own modes, alphabet and accents, and leaves an own list as it is', async () => {
  const spanish = await loadSpaceman({ edition: 'es-1' });
  const modeOf = (engine, options) => engine.mode(engine.parseOptions(options).value);
  const keysOf = (options) =>
    spanish
      .view(spanish.start(options, 'seed'))
      .keyboard.map(({ letter }) => letter)
      .join('');
  expect(readSpacemanMode(modeOf(spanish, { rounds: 'streak' }))).toMatchObject({
    wordsLanguage: 'es',
    isRanked: true,
  });
  expect(modeOf(spanish, { words: ['moon'] })).toBe(modeOf(game, { words: ['moon'] }));
  expect([keysOf({}), keysOf({ task: 'spell' })]).toEqual([
    expect.stringMatching(/^[a-z]{26}ñ$/),
    expect.stringMatching(/ñ.*á.*ü/),
  ]);
});
