import { withImplied } from '@orbit-arcade/game-kit';
import type { Listing } from '../../games/contract/listing.js';
import { AppError } from '../../lib/errors.js';
import { errorsText } from '../../lib/messages/index.js';
import { wordsLanguage } from '../../services/storage/language-choices.js';

/** A date's puzzle in this page's language of words, as a game is set up for it. */
export async function dailyPuzzle(
  listing: Listing,
  date: string,
): Promise<{ seed: string; edition: string; options: object }> {
  const { seed, edition, options } = await listing
    .loadDaily(date, { language: wordsLanguage })
    .catch((cause: unknown) => {
      throw new AppError(errorsText.wordsNotLoaded, { canRetry: true, cause });
    });
  return { seed, edition, options: withImplied(listing.options, options) };
}
