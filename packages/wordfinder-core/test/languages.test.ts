import { Play, replay } from '@orbit-arcade/game-kit';
import { createLexicon, loadLexicon } from '@orbit-arcade/words';
import { expect, test } from 'vitest';
import {
  createTray,
  createWordfinder,
  loadWordfinder,
  readWordfinderMode,
  reduceTray,
} from '../src/index.js';

const spanish = await loadWordfinder({ edition: 'es-1' });

test('a Spanish rack holds ñ, a word may be typed with its accents, and the mode is its own', async () => {
  const lexicon = await loadLexicon({ edition: 'es-1' });
  const seeds = Array.from({ length: 500 }, (_, seed) => String(seed));
  const seed = seeds.find((each) => spanish.view(spanish.start({}, each)).rack.includes('ñ'));
  const play = new Play(spanish, { minutes: null }, seed);
  const word = lexicon
    .solve(play.view.rack.join(''))
    .find((each) => each.includes('ñ') && each.includes('a'));
  play.dispatch({ type: 'submit', word: word.replace('a', 'á').toUpperCase() });
  expect(spanish.view(replay(spanish, play.recording).value.state).found).toEqual([word]);
  expect(readWordfinderMode(spanish.mode(play.options))).toMatchObject({ wordsLanguage: 'es', letters: 7 });
});

test.each(['es-1', 'fr-1'])('%s has puzzles of both sizes', async (edition) => {
  const game = await loadWordfinder({ edition });
  for (const letters of [7, 8])
    expect(game.view(game.start({ goal: 'all', letters }, 'seed')).slots.length).toBeGreaterThan(14);
});

test("a host's words are spelled in the edition's alphabet", async () => {
  const options = { allow: ['Ñandú', 'œuvre'] };
  expect(spanish.parseOptions(options).value.allow).toEqual(['oeuvre', 'ñandu']);
  expect((await loadWordfinder()).parseOptions(options).value.allow).toEqual(['nandu']);
});

test('typing keeps ñ apart from n in an alphabet that has both, and œ places two tiles', () => {
  const typed = (rack, letter, alphabet) =>
    reduceTray(createTray([...rack]), { type: 'type', letter, alphabet }).word;
  const { alphabet } = spanish;
  expect([
    typed('nñ', 'Ñ', alphabet),
    typed('na', 'ñ', alphabet),
    typed('na', 'ñ'),
    typed('eo', 'œ', alphabet),
  ]).toEqual(['ñ', '', 'n', 'oe']);
});

test('an own lexicon plays in its own alphabet', () => {
  const words = [
    'бойскаут',
    'кабуйто',
    'байк',
    'бука',
    'буйка',
    'табу',
    'утка',
    'такой',
    'бота',
    'кота',
    'буйок',
    'айко',
  ];
  const game = createWordfinder(createLexicon(words, [], { alphabet: 'абвгдежзийклмнопрсту' }));
  const state = game.start({ letters: 8 }, 'seed');
  expect(game.reduce(state, { type: 'submit', word: 'ТАКОЙ' }, 0).events).toMatchObject([{ word: 'такой' }]);
});

test.each([
  ['fr-1', { ecole: 'école', soeur: 'sœur', garcon: 'garçon', lune: 'lune' }],
  ['es-1', { arbol: 'árbol', niño: 'niño' }],
])('%s spells its words with their accents', async (edition, words) => {
  const game = await loadWordfinder({ edition });
  expect(Object.keys(words).map((word) => game.withAccents(word))).toEqual(Object.values(words));
});
