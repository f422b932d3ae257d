import type { Listing } from '../../games/contract/listing.js';
import { leaveFor, siteUrl } from '../../lib/site-url.js';
import { packOwnGame, type OwnGame } from '../../services/links/linked-games.js';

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

/** The address of the sheets that can be printed from a packed game's list. */
export function paperLinkOf(game: string, packed: string): string {
  return siteUrl(`paper/#${game}=${packed}`);
}

export async function openPaper(game: string, own: OwnGame): Promise<void> {
  await leaveFor(paperLinkOf(game, await packOwnGame(own)));
}
