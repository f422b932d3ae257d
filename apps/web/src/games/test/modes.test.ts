import { expect, test, vi } from 'vitest';
import { listingOf } from '../listings.js';

// A language is named in that of the page.
vi.stubGlobal('document', { documentElement: { lang: 'en' } });

test.each([
  ['spaceman', 'medium-5-untimed-1', 'Medium: one word of 5 letters'],
  ['spaceman', 'beginner-any-30s-3', 'Beginner: 3 words, 30 seconds a word'],
  ['spaceman', 'expert-7-untimed-streak', 'Expert: 7-letter words in a row'],
  ['spaceman', 'fr-medium-any-untimed-streak', 'Medium: words in a row · French words'],
  ['spaceman', 'medium-6-untimed-5-spell-clue', 'Medium: spell from a clue, 5 words of 6 letters'],
  [
    'spaceman',
    'own-abc-untimed-12-spell-capitals',
    'Your own list: look and spell, capitals count, 12 words',
  ],
  ['wordfinder', '7-3min', '3 minutes: 7 letters'],
  ['wordfinder', '7-untimed', 'No timer: 7 letters'],
  ['wordfinder', 'es-7-all', 'Find them all: 7 letters · Spanish words'],
  ['wordfinder', '7-5min-own-abc', '5 minutes: 7 letters, your own words'],
  ['patternlight', 'fresh-forward-normal', 'Classic'],
  ['patternlight', 'fresh-forward-calm', 'Classic: slow'],
  [
    'patternlight',
    'growing-reverse-brisk-regain',
    'Same lights, plus one: backwards, fast, hearts come back',
  ],
])('%s puts its mode %s into words', (game, mode, description) => {
  expect(listingOf(game).describeMode(mode)).toBe(description);
});

test('a list’s title names a mode of own words, and no other', () => {
  const titled = (game, mode) => listingOf(game).describeMode(mode, 'Week 3');
  expect(titled('spaceman', 'own-abc-untimed-2')).toBe('Week 3: 2 words');
  expect(titled('spaceman', 'medium-any-untimed-2')).toBe('Medium: 2 words');
  expect(titled('wordfinder', '7-3min-own-abc')).toBe('3 minutes: 7 letters, Week 3');
  expect(titled('wordfinder', '7-3min')).toBe('3 minutes: 7 letters');
});

test.each(['spaceman', 'wordfinder', 'patternlight'])(
  '%s gives a mode from a newer version by its name',
  (game) => {
    expect(listingOf(game).describeMode('upside-down')).toBe('upside-down');
  },
);
