// A simulated pupil who forgets, for comparing two ways to spend the same attempts. It is no claim about real children.
//
// A word has a half-life, and is recalled with a chance of 2^(-days since its last attempt / half-life). Its first half-life is
// between 0.5 and 3 days. Every attempt ends with the word being seen, and lengthens the half-life by one of `MODELS`. Neither
// is the model that FSRS has.
import { createRandom } from '@orbit-arcade/game-kit';
import { dealReview, dueWords } from '../src/review/index.js';

const DAY = 86_400_000;
const [WEEKS, SCHOOL_DAYS, WORDS_A_WEEK] = [12, 5, 10];

export const MODELS = {
  'a harder recall teaches more': ({ halfLife }, chance, isRight) =>
    halfLife * (isRight ? 1.2 + 4 * (1 - chance) : 1.2),
  'every attempt teaches the same': ({ halfLife, first }) => halfLife + 2 * first,
};

const dateOf = (at) => new Date(at).toISOString().slice(0, 10);

function createPupil(seed, grow) {
  const random = createRandom(seed, 'pupil');
  const fraction = () => random.below(10_000) / 10_000;
  const words = Array.from({ length: WEEKS * WORDS_A_WEEK }, (_, place) => {
    const first = 0.5 + 2.5 * fraction();
    return { word: `w${place}`, language: 'en', tries: [], first, halfLife: first, seenAt: -Infinity };
  });
  const chanceOf = (word, day) => 2 ** (-(day - word.seenAt) / word.halfLife);
  return {
    words,
    listOf: (week) => words.slice(week * WORDS_A_WEEK, (week + 1) * WORDS_A_WEEK),
    attempt(word, day) {
      const chance = chanceOf(word, day);
      const isRight = fraction() < chance;
      Object.assign(word, { halfLife: grow(word, chance, isRight), seenAt: day });
      word.tries.push([day * DAY, isRight ? 'correct' : 'wrong']);
    },
    /** The words that they can be expected to recall on the Monday after the last week, and the attempts that it took. */
    result: () => ({
      known: words.reduce((sum, word) => sum + chanceOf(word, WEEKS * 7), 0),
      attempts: words.reduce((sum, { tries }) => sum + tries.length, 0),
    }),
  };
}

/** The week's list on Monday, and one review on every school day. */
function withReview(pupil) {
  for (let week = 0; week < WEEKS; week++) {
    for (const word of pupil.listOf(week)) pupil.attempt(word, week * 7);
    for (let day = week * 7; day < week * 7 + SCHOOL_DAYS; day++) {
      const review = dealReview(dueWords(pupil.words, { today: dateOf(day * DAY), dateOf }));
      for (const { word } of review?.words ?? []) pupil.attempt(pupil.words[Number(word.slice(1))], day);
    }
  }
  return pupil.result();
}

/** As many attempts, shared evenly among the words, and spread over each one's own week. */
function withListsAlone(pupil, attempts) {
  const { words } = pupil;
  for (const [place, word] of words.entries()) {
    const own = Math.floor((attempts + place) / words.length);
    const monday = Math.floor(place / WORDS_A_WEEK) * 7;
    for (let step = 0; step < own; step++)
      pupil.attempt(word, monday + (step * (SCHOOL_DAYS - 1)) / (own - 1));
  }
  return pupil.result();
}

export function compareOverATerm(seed, grow) {
  const review = withReview(createPupil(seed, grow));
  return { review, lists: withListsAlone(createPupil(seed, grow), review.attempts) };
}
