import { conformance } from '@orbit-arcade/game-kit/testing';
import { createLexicon, loadLexicon } from '@orbit-arcade/words';
import { describe, expect, test } from 'vitest';
import { createWordfinder, extrasThatComeUp, loadWordfinder } from '../src/index.js';

const english = await loadWordfinder();
const lexicon = await loadLexicon();

function begin(options = {}, game = english) {
  let state = game.start(options, 'seed');
  const play = {
    view: () => game.view(state),
    outcome: () => game.outcome(state),
    review: () => game.review(state),
    shuffle: (count) =>
      game
        .shuffle(state, count)
        .map((tile) => play.view().rack[tile])
        .join(''),
    rack: () => play.view().rack.join(''),
    words: () => lexicon.solve(play.rack(), 'common'),
    act(action, at = 0) {
      const step = game.reduce(state, action, at);
      state = step.state;
      return step.refused ?? step.events.map(({ type }) => type).join();
    },
    submit: (word) => play.act({ type: 'submit', word }),
  };
  return play;
}

/** A game that can deal only the rack of `source`, and accepts what English accepts. */
const onlyRack = (source) => createWordfinder({ ...lexicon, sources: () => [source] });

describe('conformance', () => {
  const checks = conformance(english, {
    options: [
      {},
      { letters: 8, minutes: 3 },
      { minutes: null, ban: ['rate'], allow: ['aaaa'] },
      { goal: 'all' },
    ],
    action: (state, random) =>
      [{ type: 'finish' }, { type: 'next' }, { type: 'hint' }][random.below(40)] ?? {
        type: 'submit',
        word: random.shuffle([...lexicon.solve(state.rack.letters), 'no', 'zzzz'])[0],
      },
  });
  for (const [name, check] of Object.entries(checks)) test(name, check);
});

test('each word gets its verdict, and a correct one scores a point a letter', () => {
  const play = begin({}, onlyRack('rainbow'));
  const verdicts = ['RAIN', 'rain', 'bow', 'rainn', 'wrbo', 'rainbow'].map(play.submit);
  expect(verdicts).toEqual(['correct', 'already-found', 'too-short', 'not-in-rack', 'not-a-word', 'correct']);
  expect(play.view()).toMatchObject({ score: 11, wordCount: 2, found: ['rain', 'rainbow'] });
});

test('COLOR and COLOUR, GRAY and GREY, and a rare but real word all score', () => {
  expect(['color', 'colour', 'loco'].map(begin({ letters: 8 }, onlyRack('coloured')).submit)).toEqual(
    Array(3).fill('correct'),
  );
  expect(['gray', 'grey', 'gyre'].map(begin({}, onlyRack('greatly')).submit)).toEqual(
    Array(3).fill('correct'),
  );
});

test('the tenth word deals a new rack', () => {
  const play = begin();
  expect(play.words().slice(0, 10).map(play.submit)).toEqual([
    ...Array(9).fill('correct'),
    'correct,new-rack',
  ]);
  expect(play.view()).toMatchObject({ rackCount: 2, found: [], wordCount: 10 });
});

test.each([7, 8])(
  '5,000 racks of %i come with no repeat, each with ten common words and nothing spelled out',
  (letters) => {
    const play = begin({ letters });
    const seen = new Set();
    const faulty = [];
    for (let turn = 0; turn < 5000; turn++) {
      const rack = play.rack();
      seen.add([...rack].sort().join(''));
      const isRealWord = lexicon.solve(rack).some((word) => word.length === letters);
      const spoiled = [rack, play.shuffle(1)].some((row) => lexicon.has(row) || lexicon.spellsRude(row));
      if (!isRealWord || play.words().length < 10 || spoiled) faulty.push(rack);
      play.act({ type: 'next' });
    }
    expect([seen.size, faulty]).toEqual([5000, []]);
    expect(lexicon.spellsRude('xassxyz') && lexicon.spellsRude('xmurder')).toBe(true);
  },
);

test('a timed game ends with its time, and an untimed one with finish', () => {
  const timed = begin({ minutes: 3 }, onlyRack('rainbow'));
  ['rain', 'brain'].forEach(timed.submit);
  expect(timed.act({ type: 'finish' }, 179_999)).toBe('timed-game');
  expect(timed.act({ type: 'next' }, 180_000)).toBe('game-over');
  expect(timed.outcome()).toEqual({ score: 9, wordCount: 2, pointsPerWord: 4.5 });

  const untimed = begin({ minutes: null });
  expect(untimed.act({ type: 'finish' }, 1e9)).toBe('finished');
  expect(untimed.outcome()).toEqual({ score: 0, wordCount: 0, pointsPerWord: 0 });
});

test('a ban wins over an extra word, and is never shown among the missed words', () => {
  const play = begin(
    { minutes: null, allow: ['Nobi', 'wrib', 'bwain'], ban: ['wrib', 'RAIN'] },
    onlyRack('rainbow'),
  );
  expect(['nobi', 'wrib', 'rain', 'iron'].map(play.submit)).toEqual([
    'correct',
    'not-a-word',
    'not-a-word',
    'correct',
  ]);
  expect(play.review()).toEqual([]);
  play.act({ type: 'finish' });
  const common = lexicon.solve('rainbow', 'common').filter((word) => !['rain', 'iron'].includes(word));
  expect(play.review()).toMatchObject([{ found: ['nobi', 'iron'], missed: ['bwain', ...common] }]);
});

test('a banned word is never counted on', () => {
  const first = begin();
  expect(begin({ ban: first.words().slice(9) }).rack()).not.toBe(first.rack());
});

test('words that give no rack are refused, and options name their fault', () => {
  expect(createWordfinder(createLexicon(['rainbow'])).parseOptions({}).reason).toBe('no-racks');
  expect(english.parseOptions({ minutes: 4 }).message).toBe('minutes must be 3 or 5 or 10 or null, not 4.');
});

test('modes are equal exactly when scores are comparable', () => {
  const mode = (options) => english.mode(english.parseOptions(options).value);
  expect(mode({ ban: ['rain', 'Iron'] })).toBe(mode({ ban: ['iron', 'rain', 'rain'] }));
  expect(
    new Set([{}, { letters: 8 }, { minutes: null }, { ban: ['rain'] }, { allow: ['rain'] }].map(mode)).size,
  ).toBe(5);
});

test('an extra word can come up only if a fair rack has its letters, and it is not banned', async () => {
  const options = english.parseOptions({ allow: ['quokka', 'zorb', 'blorp', 'aaaa'], ban: ['blorp'] }).value;
  expect(extrasThatComeUp(await loadLexicon(), options)).toEqual(['zorb']);
});
