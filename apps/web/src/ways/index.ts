import type { Opener } from '../game-page/way.js';
import { Problem } from '../problem.js';
import { text } from '../texts/index.js';
import { openDaily } from './daily.js';
import { openFreePlay } from './free.js';

/** The kinds of link. Each is a promise: links that people have shared must keep opening. */
const OPENERS = new Map<string, () => Opener | Promise<Opener>>([
  ['', () => openFreePlay],
  ['daily', () => openDaily],
  ['practice', async () => (await import('./practice.js')).openPractice],
  ['challenge', async () => (await import('./challenge.js')).openChallenge],
  ['own', async () => (await import('./own.js')).openOwnGame],
  ['watch', async () => (await import('./replay.js')).watchLinked],
  ['history', async () => (await import('./replay.js')).watchFromHistory],
  ['replay', async () => (await import('./replay.js')).watchFromScoreboard],
  ['room', async () => (await import('./room.js')).openRoom],
]);

export async function openerOf(kind: string): Promise<Opener> {
  const load = OPENERS.get(kind);
  if (!load) throw new Problem(text.links.mangled);
  return load();
}
