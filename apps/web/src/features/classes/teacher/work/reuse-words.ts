import { hash, languageOfEdition } from '@orbit-arcade/game-kit';
import { listingOf } from '../../../../games/listings.js';
import { leaveFor, siteUrl } from '../../../../lib/site-url.js';
import type { Room } from '../../../../services/api/routes.js';
import { packOwnGame } from '../../../../services/links/linked-games.js';
import { readList, saveList, type SavedList } from '../../../../services/storage/lists.js';
import { gameOf, savedListOf } from '../../../word-lists/list-to-game.js';
import { wordsOf } from '../../rooms/activity.js';

/** A list that would make a room's game again. */
export function listOfRoom(room: Room): SavedList {
  const options = { ...room.options };
  // A room that played all of its list has that list's length as its rounds.
  if (options.rounds === wordsOf(room).length) delete options.rounds;
  const language = languageOfEdition(room.edition);
  return savedListOf(listingOf(room.game), {
    title: room.title,
    options,
    wordsLanguage: language === 'en' ? undefined : language,
  });
}

/** Saves a room's list and settings, and opens them in the maker. */
export async function openInMaker(room: Room): Promise<void> {
  const list = listOfRoom(room);
  const packed = await packOwnGame(gameOf(listingOf(room.game), list));
  // Asking again makes no second copy.
  const id = hash(room.id + packed);
  if (!readList(id)) saveList({ ...list, id });
  await leaveFor(siteUrl(`make/#${room.game}=${packed}`));
}
