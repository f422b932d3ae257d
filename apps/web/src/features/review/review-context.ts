import type { SpelledWord } from '@orbit-arcade/spaceman-core/review';
import type { GamePage, PlayContext } from '../../game-host/play-context.js';
import { AppError } from '../../lib/errors.js';
import { linksText } from '../../lib/messages/index.js';
import { siteUrl } from '../../lib/site-url.js';
import { dueToday, nothingDue } from './due.js';
import { reviewText } from './messages/index.js';
import { nextReview } from './next-review.js';

/** One person's review, at home or in a class. */
interface Review {
  readonly words: readonly SpelledWord[];
  readonly storageKey: string;
  readonly isEarlyReader: boolean;
  /** From the site's root: the link that deals the next review, and the way out. */
  readonly morePath: string;
  readonly donePath: string;
}

/** With nothing due, the way out leads to a page that says so. */
export async function reviewContext(
  { listing, game }: GamePage,
  { words, storageKey, isEarlyReader, morePath, donePath }: Review,
): Promise<Pick<PlayContext, 'setUp' | 'nextLink' | 'isPractice'>> {
  if (listing.id !== 'spaceman') throw new AppError(linksText.mangled);
  const options = await nextReview(words, storageKey, isEarlyReader);
  if (!options) {
    location.replace(siteUrl(donePath));
    throw new AppError(nothingDue(words));
  }
  const isDealt = ({ word, language }: SpelledWord): boolean =>
    language === options.language && !!options.words?.some((entry) => entry.word === word);
  const { length: count } = dueToday(words).filter((word) => !isDealt(word));
  const [path, label] = count > 0 ? [morePath, reviewText.more({ count })] : [donePath, reviewText.done];
  return {
    setUp: { options, storageKey },
    // Each review has other words, so it has no best to beat.
    isPractice: () => true,
    nextLink: () => (game.outcome ? { path, label, isMain: true } : undefined),
  };
}
