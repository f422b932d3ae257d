import type { Clock } from '@orbit-arcade/game-kit';
import type { SetUp } from './set-up.js';
import type { LifecycleEvent, Loader, Variation } from './state.js';

/** All that a `Lifecycle` knows of the world. */
export interface Dependencies {
  readonly clock: Clock;
  readonly load: Loader;
  /** What the host asks for, with its storage. It is the same object until the host asks for something else. */
  setUp(): SetUp;
  seedFor(variation: Variation | undefined): string;
  /** Whether the host has switched bests off. */
  isPractice(): boolean;
  /** Options for a game that is about to begin, from what is known of the player. */
  readonly suitPlayer?: (options: object) => object | undefined;
  /** A move that the player has ready, to be made if time runs out. */
  readonly lastMove?: () => object | undefined;
  report(event: LifecycleEvent): void;
}
