// How finding the due words grows with the marks, and what review does for a simulated pupil.
import { collectWords, dueWords } from '@orbit-arcade/spaceman-core/review';
import { compareOverATerm, MODELS } from '../packages/spaceman-core/test/forgetful-pupil.ts';
import { race, report } from './report.js';

const DAY = 86_400_000;
const PUPILS = 50;
const dateOf = (at) => new Date(at).toISOString().slice(0, 10);

/** A game of ten words a day. Each list is played on five days, and one mark in four is a miss. */
function dueAmong(marks) {
  const games = Array.from({ length: marks / 10 }, (_, day) => {
    const words = Array.from({ length: 10 }, (__, place) => ({ word: `w${Math.floor(day / 5)}-${place}` }));
    const marked = words.map(({ word }, place) => [word, { grade: (day + place) % 4 ? 'known' : 'missed' }]);
    return { at: day * DAY, options: { task: 'spell', words }, language: 'en', marks: marked };
  });
  return () => dueWords(collectWords(games), { today: dateOf(games.length * DAY), dateOf });
}

const { few, many } = await race({ few: dueAmong(2000), many: dueAmong(20_000) }, 31);
report(
  'The due words among 20,000 marks, against 2,000',
  `${many.toFixed(1)} / ${few.toFixed(1)} ms = ${(many / few).toFixed(1)}`,
  '≤ 12',
  many <= few * 12,
);

for (const [model, grow] of Object.entries(MODELS)) {
  const terms = Array.from({ length: PUPILS }, (_, seed) => compareOverATerm(String(seed), grow));
  const mean = (way, figure) => terms.reduce((sum, term) => sum + term[way][figure], 0) / PUPILS;
  const [review, lists] = [mean('review', 'known'), mean('lists', 'known')];
  report(
    `Words known of 120, if ${model}`,
    `${review.toFixed(1)} / ${lists.toFixed(1)}, ${mean('review', 'attempts').toFixed(0)} attempts`,
    'more with review',
    review > lists,
  );
}
