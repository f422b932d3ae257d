import { createHash } from 'node:crypto';
import { Play, ReplayCursor } from '@orbit-arcade/game-kit';
import { plainLetters } from '@orbit-arcade/words';
import { define } from '@orbit-arcade/words/definitions';
import { describe, expect, test } from 'vitest';
import { loadDaily, loadSpaceman, readSpacemanMode, storyOf } from '../src/index.js';

const dateOf = (day) => new Date(Date.UTC(2027, 0, 2 + day)).toISOString().slice(0, 10);
const daysIn = (language, count) =>
  Promise.all(Array.from({ length: count }, (_, day) => loadDaily(dateOf(day), { language })));

/** The fewest days between two that have the same key. */
function leastGap(days, keysOf) {
  const lastSeen = new Map();
  let least = Infinity;
  days.forEach((daily, day) => {
    for (const key of keysOf(daily)) {
      least = Math.min(least, day - (lastSeen.get(key) ?? -Infinity));
      lastSeen.set(key, day);
    }
  });
  return least;
}

describe.each([
  ['en', 730, 770, 'ed914663e6cf'],
  ['es', 365, 388, '03df7716a1a2'],
  ['fr', 365, 389, '9345e0e216f6'],
])('the calendar in %s', (language, span, length, checksum) => {
  test(`has no word or theme twice in ${span} days, even after it has run out`, async () => {
    const days = await daysIn(language, span * 3);
    expect(leastGap(days, ({ options }) => options.words.map(({ word }) => plainLetters(word)))).toBe(span);
    expect(leastGap(days, ({ theme }) => [theme.toLowerCase()])).toBe(span);
  });

  test('deals three words in order, which its keys can spell and its theme does not give away', async () => {
    for (const { edition, options, seed, theme } of await daysIn(language, length)) {
      const play = new Play(await loadSpaceman({ edition, meanings: new Map() }), options, seed);
      for (const { word } of options.words) {
        expect(plainLetters(theme), theme).not.toContain(plainLetters(word));
        if (language === 'en') expect(await define(word), word).not.toBeNull();
        for (const letter of word) play.dispatch({ type: 'guess', letter });
        expect([play.view.answer, play.view.result]).toEqual([word, 'won']);
        play.dispatch({ type: 'next' });
      }
      expect([play.outcome.score, play.view.topic]).toEqual([150, theme]);
    }
  });

  test('keeps its days: only one that has not come may change, or be added', async () => {
    const days = JSON.stringify(await daysIn(language, length));
    expect(createHash('sha256').update(days).digest('hex').slice(0, 12)).toBe(checksum);
  });
});

test('a day before the calendar keeps the puzzle that it had, and numbers run on across that', async () => {
  expect(await loadDaily('2027-01-01', { language: 'fr' })).toEqual({
    number: 8,
    edition: 'fr-1',
    options: { difficulty: 'medium', length: 6, seconds: null, rounds: 3 },
    seed: 'daily:spaceman-fr:2027-01-01',
  });
  expect(await loadDaily('2027-01-02')).toMatchObject({ number: 9, seed: 'daily:spaceman:2027-01-02' });
});

test('a bad date or language is refused by name', async () => {
  await expect(loadDaily('2027-02-30')).rejects.toThrow(/YYYY-MM-DD, not as "2027-02-30"/);
  await expect(loadDaily('2027-02-03', { language: 'de' })).rejects.toThrow(/no dailies in "de"/);
});

test('a topic is kept back until it is asked for, costs nothing, and is part of the story', async () => {
  const game = await loadSpaceman();
  const play = new Play(game, { words: ['owl', 'bat'], topic: 'Up at night' }, 'seed');
  const guess = (letters) => [...letters].forEach((letter) => play.dispatch({ type: 'guess', letter }));
  guess('zowl');
  expect(JSON.stringify(play.view)).not.toContain('night');
  play.dispatch({ type: 'next' });
  expect([play.dispatch({ type: 'topic' }).refused, play.dispatch({ type: 'topic' }).refused]).toEqual([
    undefined,
    'already-shown',
  ]);
  expect(play.view).toMatchObject({ topic: 'Up at night', livesLeft: 5 });
  play.dispatch({ type: 'hint' });
  guess('zyxw');
  expect(storyOf(ReplayCursor.open(game, play.recording).value.seek(Infinity).value)).toEqual([
    '❌🚀',
    '🔎💡❌❌❌❌💥',
  ]);
  expect(readSpacemanMode(game.mode(play.options))).toMatchObject({ hasTopic: true, isRanked: false });
  expect(new Play(game, {}, 'seed').dispatch({ type: 'topic' }).refused).toBe('no-topic');
});
