import type { SpacemanOptions } from '../options.js';
import { withoutRepeats } from '../own-words.js';
import type { SpelledWord } from './spelled-words.js';

/** The most words that one review deals. */
export const MOST_IN_A_REVIEW = 10;

/** How a word is to be given in a review. */
export type ReviewCue = (word: SpelledWord) => NonNullable<SpacemanOptions['cue']>;

/**
 * The options of the next review, from `dueWords`, or `undefined` if none is due. A game has one language, one cue and one rule for capitals, so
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
  const hasCapital = ({ word }: SpelledWord): boolean => /\p{Lu}/u.test(word);
  const capitals = alike.slice(0, MOST_IN_A_REVIEW).find(hasCapital)?.capitals;
  const markedAlike = alike.filter((word) => !hasCapital(word) || word.capitals === capitals);
  const dealt = withoutRepeats(markedAlike.slice(0, MOST_IN_A_REVIEW), false);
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
    ...(capitals && { capitals }),
  };
}
