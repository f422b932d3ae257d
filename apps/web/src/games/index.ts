import { Problem } from '../lib/errors.js';
import { text } from '../texts/index.js';
import type { Listing } from './listing/listing.js';
import { PATTERNLIGHT } from './patternlight/listing.js';
import { SPACEMAN } from './spaceman/listing.js';
import { WORDFINDER } from './wordfinder/listing.js';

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
