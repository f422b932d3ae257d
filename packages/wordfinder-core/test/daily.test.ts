import { createHash } from 'node:crypto';
import { Play, ReplayCursor } from '@orbit-arcade/game-kit';
import { loadLexicon } from '@orbit-arcade/words';
import { define } from '@orbit-arcade/words/definitions';
import { describe, expect, test } from 'vitest';
import { loadDaily, loadWordfinder, storyOf } from '../src/index.js';

const dateOf = (day) => new Date(Date.UTC(2027, 0, 2 + day)).toISOString().slice(0, 10);
const daysIn = (language, count) =>
  Promise.all(Array.from({ length: count }, (_, day) => loadDaily(dateOf(day), { language })));

describe.each([
  ['en', 730, 770, 'ca0d93a61528'],
  ['es', 365, 388, 'a44ac6fc9f6f'],
  ['fr', 365, 389, '4b37b44106cf'],
])('the calendar in %s', (language, span, length, checksum) => {
  test('has no rack twice, and each is a puzzle with no clock whose long word is common', async () => {
    const racks = new Set();
    for (const { edition, options, seed } of await daysIn(language, length)) {
      const [game, lexicon] = [await loadWordfinder({ edition }), await loadLexicon({ edition })];
      const { rack, slots, endsAt } = game.view(game.start(options, seed));
      const words = lexicon.solve(rack.join(''), 'common');
      racks.add(rack.toSorted().join(''));
      expect([endsAt, slots.length, slots.at(-1).length, lexicon.spellsRude(rack.join(''))]).toEqual([
        null,
        words.length,
        7,
        false,
      ]);
      if (language === 'en') for (const word of words) expect(await define(word), word).not.toBeNull();
    }
    expect(racks.size).toBe(length);
  });

  test(`repeats the day ${span} days before once it has run out, and keeps its days`, async () => {
    const days = await daysIn(language, length + 1);
    expect(days.pop().options).toEqual(days[length - span].options);
    expect(createHash('sha256').update(JSON.stringify(days)).digest('hex').slice(0, 12)).toBe(checksum);
  });
});

test('a day before the calendar keeps the puzzle that it had', async () => {
  expect(await loadDaily('2027-01-01')).toEqual({
    number: 8,
    edition: 'en-1',
    options: { letters: 7, minutes: 3 },
    seed: 'daily:wordfinder:2027-01-01',
  });
});

test('a rack can be given only for a puzzle, and must make one', async () => {
  const game = await loadWordfinder();
  expect(game.parseOptions({ rack: 'picture' }).value).not.toHaveProperty('rack');
  for (const rack of ['zzzzzzz', 'pictures'])
    expect(game.parseOptions({ goal: 'all', rack }).message).toMatch(/7 letters of a common word/);
});

test('the story has the share found, the long words and the hints', async () => {
  const game = await loadWordfinder();
  const play = new Play(game, { goal: 'all', rack: 'Picture' }, 'seed');
  for (const word of ['picture', 'price', 'cute', 'trip', 'ripe']) play.dispatch({ type: 'submit', word });
  for (const type of ['hint', 'hint', 'hint', 'hint', 'finish']) play.dispatch({ type });
  const events = ReplayCursor.open(game, play.recording).value.seek(Infinity).value;
  expect(storyOf(events, play.outcome)).toEqual([expect.stringMatching(/^🟨{1,3}⬜{7,9}$/u), '🌟 💡×4']);
});
