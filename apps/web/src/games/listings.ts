import { AppError } from '../lib/errors.js';
import { errorsText } from '../lib/messages/index.js';
import type { Listing } from './contract/listing.js';
import { GAMES } from './index.js';

const FOLDERS = import.meta.glob<Listing>(['./*/listing.ts', '!./contract/*'], {
  eager: true,
  import: 'listing',
});

/** Every game's listing, with its core, in the order of `GAMES`. */
export const LISTINGS = GAMES.map(({ id }) => FOLDERS[`./${id}/listing.ts`]) as [Listing, ...Listing[]];

export function findListing(id: unknown): Listing | undefined {
  return LISTINGS.find((game) => game.id === id);
}

export function listingOf(id: unknown): Listing {
  const listing = findListing(id);
  if (!listing) throw new AppError(errorsText.noSuchGame({ id: String(id).slice(0, 40) }));
  return listing;
}
