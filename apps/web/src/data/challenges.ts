import { Shelf } from '@orbit-arcade/elements/storage';
import { hash } from '@orbit-arcade/game-kit';
import type { Finished } from '../checked.js';
import { shelf } from './shelf.js';

/** Two friends' links to one puzzle share a first try. */
function nameOf({ recording: { game, edition, seed }, mode }: Finished): string {
  return `challenge/${game}/${hash(JSON.stringify([edition, mode, seed]))}`;
}

/** The score of the player's first try at a friend's game. */
export function challengeScore(rival: Finished): number | undefined {
  return shelf.read(nameOf(rival), (data) => typeof data === 'number');
}

export function recordChallenge(rival: Finished, score: number): void {
  shelf.write(nameOf(rival), score);
}

/** Version 1.0 saved challenges under the storage key `challenges`. They now share the player's own shelf. */
export function moveOldChallengeSaves(): void {
  const old = new Shelf('challenges');
  for (const name of old.names('save/')) {
    const save = old.read(name, (data) => typeof data === 'object');
    const isFree = shelf.names(name).length === 0;
    if (save && isFree && shelf.write(name, save)) old.write(name, undefined);
  }
}
