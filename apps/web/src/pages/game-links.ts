import { openDaily } from '../features/daily/play-daily.js';
import { openFreePlay } from '../features/play/free-play.js';
import type { GamePage, LinkOpener, PlayContext } from '../game-host/play-context.js';
import { AppError } from '../lib/errors.js';
import type { Link } from '../lib/fragment.js';
import { linksText } from '../lib/messages/index.js';

/** The kinds of link. Each is a promise: links that people have shared must keep opening. */
const OPENERS = new Map<string, () => LinkOpener | Promise<LinkOpener>>([
  ['', () => openFreePlay],
  ['daily', () => openDaily],
  ['practice', async () => (await import('../features/daily/play-practice.js')).openPractice],
  ['challenge', async () => (await import('../features/challenge/play-challenge.js')).openChallenge],
  ['own', async () => (await import('../features/play/own-game.js')).openOwnGame],
  ['watch', async () => (await import('../features/replay/watch-replay.js')).watchLinked],
  ['history', async () => (await import('../features/replay/watch-replay.js')).watchFromHistory],
  ['replay', async () => (await import('../features/replay/watch-replay.js')).watchFromScoreboard],
  ['room', async () => (await import('../features/classes/pupil/play-in-room.js')).openRoom],
]);

export async function openLink(page: GamePage, { kind, value }: Link): Promise<PlayContext> {
  const open = await OPENERS.get(kind)?.();
  if (!open) throw new AppError(linksText.mangled);
  return open(page, value);
}
