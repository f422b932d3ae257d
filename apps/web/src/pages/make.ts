import { unpackOwnGame } from '../checked.js';
import { GAMES, listingOf } from '../games.js';
import { readFragment } from '../links.js';
import { Maker } from '../make/maker.js';
import { showDeadEnd } from '../ui/dead-end.js';
import { beginVisit } from '../visit.js';

async function open(): Promise<void> {
  const { kind, value } = readFragment(location.hash);
  const listing = listingOf(kind || GAMES[0]?.id);
  document
    .querySelector('main')
    ?.append(new Maker(listing, value ? await unpackOwnGame(listing, value) : { title: '', options: {} }));
}

open().catch(showDeadEnd);
addEventListener('hashchange', () => location.reload());
beginVisit();
