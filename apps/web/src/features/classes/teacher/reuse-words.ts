import { hash, languageOfEdition, type ListedWord } from '@orbit-arcade/game-kit';
import type { WordListEntry } from '@orbit-arcade/words/list';
import { listOptionOf } from '../../../games/contract/listing.js';
import { leaveFor, siteUrl } from '../../../lib/site-url.js';
import { packOwnGame } from '../../../services/links/linked-games.js';
import { readList, saveList } from '../../../services/storage/lists.js';
import { saveClassList } from '../../../services/storage/rooms.js';
import { LONGEST_TITLE } from '../../../services/storage/titles.js';
import { gameOf, savedListOf } from '../../word-lists/list-to-game.js';
import type { RoomClient } from './room-client.js';

/** A room's own words, if it has any. */
export function wordsOf({ room, listing }: RoomClient): readonly WordListEntry[] {
  return (Reflect.get(room.options, listOptionOf(listing) ?? '') ?? []) as WordListEntry[];
}

/** Saves a list of these words with the room's other settings, and opens it in the maker. */
export async function reuse(client: RoomClient, title: string, words: readonly ListedWord[]): Promise<void> {
  const { listing, room } = client;
  const listOption = listOptionOf(listing);
  const options: Record<string, unknown> = { ...room.options, ...(listOption && { [listOption]: words }) };
  // A room that played all of its list has that list's length as its rounds.
  if (options.rounds === wordsOf(client).length) delete options.rounds;
  const language = languageOfEdition(room.edition);
  // A list of a room's built-in words is in their language.
  if (listOption && language !== 'en') options.language = language;
  const wordsLanguage = language === 'en' ? undefined : language;
  const list = savedListOf(listing, { title: title.slice(0, LONGEST_TITLE), options, wordsLanguage });
  const packed = await packOwnGame(gameOf(listing, list));
  // Asking again makes no second copy.
  const id = hash(client.id + packed);
  if (!readList(id)) saveList({ ...list, id });
  if (room.classList.length > 0) saveClassList(room.classList);
  await leaveFor(siteUrl(`make/#${listing.id}=${packed}`));
}
