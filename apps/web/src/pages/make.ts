import { Maker, type Place } from '../features/maker/maker.js';
import { readyMadeLists } from '../features/maker/ready-made.js';
import { findCourseList, optionsOfCourseList } from '../features/word-lists/course.js';
import { gameOf, savedListOf } from '../features/word-lists/list-to-game.js';
import { listOptionOf, type Listing } from '../games/contract/listing.js';
import { findListing, listingOf, LISTINGS } from '../games/listings.js';
import { AppError } from '../lib/errors.js';
import type { Link } from '../lib/fragment.js';
import { linksText } from '../lib/messages/index.js';
import { unpackOwnGame } from '../services/links/linked-games.js';
import { wordsLanguage } from '../services/storage/language-choices.js';
import { allLists, newList, purgeDeletedLists, readList, type SavedList } from '../services/storage/lists.js';
import { showLinked } from '../ui/linked-page.js';
import { startPage } from './start-page.js';

function findList(id: string | undefined): SavedList | undefined {
  return id ? allLists().find((list) => list.id === id) : undefined;
}

function firstActivity({ activities }: Listing): Record<string, string> {
  return activities?.[0]?.options ?? {};
}

/** Someone who has come to embed a game gets it as it usually is. */
function emptyList(listing: Listing, kind: string): SavedList {
  const options = kind === 'website' ? {} : { [listing.id]: firstActivity(listing) };
  return newList(listing.id, { options, ...(wordsLanguage !== 'en' && { wordsLanguage }) });
}

async function readyMadeList(place: number): Promise<SavedList> {
  const [title, words] = [...(await readyMadeLists())][place] ?? [];
  if (!title) throw new AppError(linksText.mangled);
  return savedListOf(LISTINGS[0], {
    title,
    options: {
      ...firstActivity(LISTINGS[0]),
      words,
      ...(wordsLanguage !== 'en' && { language: wordsLanguage }),
    },
  });
}

async function courseList(id: string): Promise<SavedList> {
  const list = await findCourseList(id);
  return savedListOf(LISTINGS[0], {
    title: list.title,
    options: { ...firstActivity(LISTINGS[0]), ...optionsOfCourseList(list) },
  });
}

/** A link to a game opens the list that makes it, if that is here, and otherwise a new one. */
async function listOfGame({ kind, value }: Link): Promise<SavedList> {
  const listing = listingOf(kind);
  if (!value) return emptyList(listing, kind);
  const game = await unpackOwnGame(listing, value);
  const isSame = (list: SavedList): boolean =>
    list.game === listing.id && JSON.stringify(gameOf(listing, list)) === JSON.stringify(game);
  return allLists().find(isSame) ?? savedListOf(listing, game);
}

async function listAskedFor(link: Link): Promise<SavedList> {
  // After a reload or Back, the saved list has more than its address does.
  const { list: id } = (history.state ?? {}) as { list?: string };
  const open = findList(id);
  if (open) return open;
  if (['', 'new', 'website'].includes(link.kind) || (id && readList(id)?.deletedAt))
    return emptyList(LISTINGS[0], link.kind);
  if (link.kind === 'topic') return readyMadeList(Number(link.value));
  if (link.kind === 'course') return courseList(link.value);
  if (link.kind !== 'list') return listOfGame(link);
  const list = findList(link.value);
  if (!list) throw new AppError(linksText.listGone);
  return list;
}

/** The step and the playground outlast a reload. A class is offered only once the scoreboard has answered. */
function placeAskedFor({ kind }: Link): Place {
  const { step, method = kind } = (history.state ?? {}) as Partial<Place>;
  const listing = findListing(kind);
  const first = listing && !listOptionOf(listing) ? 'activity' : 'words';
  return {
    step: step ?? (kind === 'website' ? 'share' : first),
    method: method === 'website' ? 'website' : 'link',
  };
}

function open(): void {
  purgeDeletedLists();
  showLinked(async (link) => new Maker(await listAskedFor(link), placeAskedFor(link)));
}

void startPage(open, { groups: ['file-readers'] });
