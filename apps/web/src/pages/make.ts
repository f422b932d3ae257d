import { Maker } from '../features/maker/maker.js';
import { readyMadeLists } from '../features/maker/ready-made.js';
import type { Way } from '../features/maker/share-panel.js';
import { gameOf, listOf } from '../features/word-lists/list-to-game.js';
import { GAMES, listingOf } from '../games/index.js';
import { Problem } from '../lib/errors.js';
import { unpackOwnGame } from '../services/links/linked-games.js';
import type { Link } from '../services/links/packing.js';
import { wordsLanguage } from '../services/storage/language-choices.js';
import { allLists, newList, purgeDeletedLists, readList, type SavedList } from '../services/storage/lists.js';
import { text } from '../texts/index.js';
import { showLinked } from '../ui/linked-page.js';
import { beginVisit } from './start-page.js';

function findList(id: string | undefined): SavedList | undefined {
  return id ? allLists().find((list) => list.id === id) : undefined;
}

async function readyMadeList(place: number): Promise<SavedList> {
  const [title, words] = [...(await readyMadeLists())][place] ?? [];
  if (!title) throw new Problem(text.links.mangled);
  return listOf(GAMES[0], {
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
  return allLists().find(isSame) ?? listOf(listing, game);
}

async function listAskedFor(link: Link): Promise<SavedList> {
  // After a reload or Back, the saved list has more than its address does.
  const { list: id } = (history.state ?? {}) as { list?: string };
  const open = findList(id);
  if (open) return open;
  if (['', 'new', 'website'].includes(link.kind) || (id && readList(id)?.deletedAt))
    return newList(GAMES[0].id, wordsLanguage === 'en' ? {} : { wordsLanguage });
  if (link.kind === 'topic') return readyMadeList(Number(link.value));
  if (link.kind !== 'list') return listOfGame(link);
  const list = findList(link.value);
  if (!list) throw new Problem(text.links.listGone);
  return list;
}

/** The playground outlasts a reload. A class is offered only once the scoreboard has answered. */
function wayAskedFor({ kind }: Link): Way {
  const { way } = (history.state ?? {}) as { way?: Way };
  return (way ?? kind) === 'website' ? 'website' : 'link';
}

purgeDeletedLists();
showLinked(async (link) => new Maker(await listAskedFor(link), wayAskedFor(link)));
beginVisit(Promise.resolve(), ['file-readers']);
