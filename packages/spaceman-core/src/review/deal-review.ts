import type { SpacemanOptions } from '../options.js';
import { withoutRepeats } from '../own-words.js';
import type { SpelledWord } from './spelled-words.js';

const MOST_IN_A_REVIEW = 10;

/** How a word is to be given in a review. */
export type ReviewCue = (word: SpelledWord) => NonNullable<SpacemanOptions['cue']>;

/**
 * The options of the next review, from `dueWords`, or `undefined` if none is due. A game has one language and one cue, so
 * it takes those of the most overdue word, and words that need others wait for the review after it.
 */
export function dealReview(
  due: readonly SpelledWord[],
  cueOf: ReviewCue = ({ cue = 'look' }) => cue,
): Partial<SpacemanOptions> | undefined {
  const [first] = due;
  if (!first) return undefined;
  const { language, clueLanguage } = first;
  const cue = cueOf(first);
  const alike = due.filter(
    (word) => word.language === language && word.clueLanguage === clueLanguage && cueOf(word) === cue,
  );
  const dealt = withoutRepeats(alike.slice(0, MOST_IN_A_REVIEW), false);
  const withCapitals = dealt.filter(({ word }) => /\p{Lu}/u.test(word));
  const countsCapitals =
    withCapitals.length > 0 && withCapitals.every(({ capitals }) => capitals === 'count');
  return {
    task: 'spell',
    cue,
    words: dealt.map(({ word, also, clue }) => ({
      word,
      ...(also?.length && { also }),
      ...(clue && { clue }),
    })),
    order: 'listed',
    rounds: dealt.length,
    seconds: null,
    language,
    ...(clueLanguage && { clueLanguage }),
    ...(countsCapitals && { capitals: 'count' }),
  };
}
