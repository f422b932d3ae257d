import { openDaily } from '../features/daily/play-daily.js';
import { openFreePlay } from '../features/play/free-play.js';
import type { Opener } from '../game-host/play-context.js';
import { Problem } from '../lib/errors.js';
import { text } from '../texts/index.js';

/** The kinds of link. Each is a promise: links that people have shared must keep opening. */
const OPENERS = new Map<string, () => Opener | Promise<Opener>>([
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

export async function openerOf(kind: string): Promise<Opener> {
  const load = OPENERS.get(kind);
  if (!load) throw new Problem(text.links.mangled);
  return load();
}
