import type { Listing } from '../../games/contract/listing.js';
import { siteUrl } from '../../lib/site-url.js';
import type { OwnGame } from '../../services/links/linked-games.js';

/** A game that is ready to be shared. */
export interface ShareableGame extends OwnGame {
  readonly listing: Listing;
  readonly packed: string;
  /** The edition that the preview plays. */
  readonly edition: string;
}

/** The address at which it is played. */
export function linkOf({ listing, packed }: ShareableGame): string {
  return siteUrl(`${listing.id}/#own=${packed}`);
}
