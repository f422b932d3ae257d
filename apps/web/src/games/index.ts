import { Problem } from '../problem.js';
import { text } from '../texts/index.js';
import type { Listing } from './listing.js';
import { PATTERNLIGHT } from './patternlight.js';
import { SPACEMAN } from './spaceman.js';
import { WORDFINDER } from './wordfinder.js';

/** The site's games, in the order shown. */
export const GAMES: readonly [Listing, ...Listing[]] = [SPACEMAN, WORDFINDER, PATTERNLIGHT];

export function findListing(id: unknown): Listing | undefined {
  return GAMES.find((game) => game.id === id);
}

export function listingOf(id: unknown): Listing {
  const listing = findListing(id);
  if (!listing) throw new Problem(text.problems.noSuchGame(String(id).slice(0, 40)));
  return listing;
}
