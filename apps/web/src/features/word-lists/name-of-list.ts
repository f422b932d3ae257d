import { findListing } from '../../games/listings.js';
import type { SavedList } from '../../services/storage/lists.js';

/** A list with no title goes by its first words. */
export function nameOfList({ title, rows, pasted, game }: SavedList): string {
  const words = rows.slice(0, 3).map(({ word }) => word);
  const opening = words.join(', ') || pasted.trim().slice(0, 30);
  return title.trim() || (opening && `${opening}…`) || (findListing(game)?.texts.title ?? game);
}
