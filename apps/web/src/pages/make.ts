import { unpackOwnGame } from '../checked.js';
import { GAMES, listingOf } from '../games/index.js';
import { Maker } from '../make/maker.js';
import { showLinked } from '../ui/linked-page.js';
import { beginVisit } from '../visit.js';

showLinked(async ({ kind, value }) => {
  const listing = listingOf(kind || GAMES[0]?.id);
  return new Maker(listing, value ? await unpackOwnGame(listing, value) : { title: '', options: {} });
});
beginVisit();
