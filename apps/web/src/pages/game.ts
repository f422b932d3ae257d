import type { GameElement } from '../game-element.js';
import { openDaily } from '../game-page/daily.js';
import { openFreePlay } from '../game-page/free-play.js';
import { takeOverNotices } from '../game-page/notices.js';
import { GamePage } from '../game-page/page.js';
import { listingOf } from '../games.js';
import { LinkError, MANGLED, readFragment } from '../links.js';
import { showDeadEnd } from '../ui/dead-end.js';
import { beginVisit } from '../visit.js';

type Opener = (page: GamePage, value: string) => unknown;

/** The kinds of link. Each is a promise: links that people have shared must keep opening. */
const OPENERS = new Map<string, () => Opener | Promise<Opener>>([
  ['', () => openFreePlay],
  ['daily', () => openDaily],
  ['challenge', async () => (await import('../game-page/linked.js')).openChallenge],
  ['own', async () => (await import('../game-page/linked.js')).openOwnGame],
  ['watch', async () => (await import('../game-page/replay.js')).watchLinked],
  ['history', async () => (await import('../game-page/replay.js')).watchFromHistory],
  ['replay', async () => (await import('../game-page/replay.js')).watchFromScoreboard],
  ['room', async () => (await import('../game-page/room.js')).openRoom],
]);

async function open(page: GamePage): Promise<void> {
  const { kind, value } = readFragment(location.hash);
  const opener = OPENERS.get(kind);
  if (!opener) throw new LinkError(MANGLED);
  page.element.hidden = kind !== '';
  await (
    await opener()
  )(page, value);
  page.element.hidden = false;
}

const listing = listingOf(document.body.dataset.game);
const element = document.querySelector(`${listing.id}-game`) as GameElement;
const page = new GamePage(listing, element, document.querySelector('.bar-rest') as HTMLElement);

takeOverNotices(page);
open(page).catch(showDeadEnd);
beginVisit(new Promise((ready) => element.addEventListener('game-ready', ready)));

// The game is saved, so a fresh page is the simplest way to another kind of link.
addEventListener('hashchange', () => location.reload());
addEventListener('progress-change', () => element.requestUpdate());
// The game is all that this page is for, so keys reach it even before anything has been clicked.
addEventListener('keydown', (event) => {
  if (event.target !== document.body || event.key.length > 1 || event.ctrlKey || event.metaKey) return;
  element.focus();
  if (element.shadowRoot?.activeElement?.dispatchEvent(new KeyboardEvent('keydown', event)) === false)
    event.preventDefault();
});
