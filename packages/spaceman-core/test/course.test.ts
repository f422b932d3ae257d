import { Play } from '@orbit-arcade/game-kit';
import { loadCourse } from '@orbit-arcade/words/course';
import { expect, test } from 'vitest';
import { hasUsableClue, isKnown, loadSpaceman } from '../src/index.js';

const course = await loadCourse();
const wordsIn = (start) =>
  course.filter(({ id }) => id.startsWith(start)).flatMap(({ entries }) => entries.map(({ word }) => word));

test('the course has weeks of about ten for each year, all of Dolch’s words, and a rule for each pattern', () => {
  expect(new Set(course.map(({ id }) => id)).size).toBe(course.length);
  for (const { id, series, rule, entries } of course) {
    expect(Math.abs(entries.length - 10), id).toBeLessThanOrEqual(2);
    expect(/^[^.]{20}.*[.]$/.test(rule ?? ''), id).toBe(series === 'patterns');
  }
  expect([1, 2, 3, 4, 5, 6].map((year) => wordsIn(`england-${year}`).length)).toEqual([
    52, 64, 54, 54, 52, 52,
  ]);
  expect([new Set(wordsIn('dolch')).size, wordsIn('dolch-nouns').length]).toEqual([220 + 95, 95]);
});

test('every list can be spelled from its sentences, each of which has its word blanked once', async () => {
  const game = await loadSpaceman({ meanings: new Map() });
  for (const { id, entries, language } of course) {
    const play = new Play(game, { words: entries, language, task: 'spell', cue: 'clue' }, id);
    while (!play.outcome) {
      const { entry } = play.state;
      expect([hasUsableClue(entry), play.view.clue.split('___').length], entry.clue).toEqual([true, 2]);
      play.dispatch({ type: 'spell', text: entry.word });
      play.dispatch({ type: 'next' });
    }
    expect(play.outcome.words.filter(isKnown), id).toHaveLength(entries.length);
  }
});
