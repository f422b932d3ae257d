import type { GameHost } from '../input/attributes.js';
import type { Variation } from '../lifecycle/state.js';

function randomSeed(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}

/** The seed for a game that is about to begin. `nextSeed` is used once, and only by a game of the usual options. */
export function takeSeed(
  seeds: Partial<Pick<GameHost, 'seed' | 'nextSeed'>>,
  variation: Variation | undefined,
): string {
  // A lesson must not give away a set puzzle.
  if (variation?.purpose === 'lesson') return randomSeed();
  const { nextSeed, seed } = seeds;
  if (variation || !nextSeed) return seed ?? randomSeed();
  seeds.nextSeed = undefined;
  return nextSeed;
}
