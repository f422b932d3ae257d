import { Maker } from '../features/maker/maker.js';
import { readyMadeLists } from '../features/maker/ready-made.js';
import type { ShareMethod } from '../features/maker/share-panel.js';
import { gameOf, savedListOf } from '../features/word-lists/list-to-game.js';
import { listingOf, LISTINGS } from '../games/listings.js';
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

async function readyMadeList(place: number): Promise<SavedList> {
  const [title, words] = [...(await readyMadeLists())][place] ?? [];
  if (!title) throw new AppError(linksText.mangled);
  return savedListOf(LISTINGS[0], {
    title,
    options: { words, ...(wordsLanguage !== 'en' && { language: wordsLanguage }) },
  });
}

/** A link to a game opens the list that makes it, if that is here, and otherwise a new one. */
async function listOfGame({ kind, value }: Link): Promise<SavedList> {
  const listing = listingOf(kind);
  if (!value) return newList(listing.id);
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
    return newList(LISTINGS[0].id, wordsLanguage === 'en' ? {} : { wordsLanguage });
  if (link.kind === 'topic') return readyMadeList(Number(link.value));
  if (link.kind !== 'list') return listOfGame(link);
  const list = findList(link.value);
  if (!list) throw new AppError(linksText.listGone);
  return list;
}

/** The playground outlasts a reload. A class is offered only once the scoreboard has answered. */
function methodAskedFor({ kind }: Link): ShareMethod {
  const { method } = (history.state ?? {}) as { method?: ShareMethod };
  return (method ?? kind) === 'website' ? 'website' : 'link';
}

function open(): void {
  purgeDeletedLists();
  showLinked(async (link) => new Maker(await listAskedFor(link), methodAskedFor(link)));
}

void startPage(open, { groups: ['file-readers'] });
