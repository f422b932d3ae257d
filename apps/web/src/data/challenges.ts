import { Shelf } from '@orbit-arcade/elements/storage';
import { hash } from '@orbit-arcade/game-kit';
import type { Finished } from '../checked.js';
import { hasFields, shelf } from './shelf.js';

/** Two friends' links to one puzzle share a first try. */
function nameOf({ recording: { game, edition, seed }, mode }: Finished): string {
  return `challenge/${game}/${hash(JSON.stringify([edition, mode, seed]))}`;
}

/** `started` marks only a challenge that version 1.0 left under way. */
function recordOf(rival: Finished): number | 'started' | undefined {
  return shelf.read(nameOf(rival), (data) => typeof data === 'number' || data === 'started');
}

export function isKnownChallenge(rival: Finished): boolean {
  return recordOf(rival) !== undefined;
}

/** The score of the first game that the player finished against this one. */
export function challengeScore(rival: Finished): number | undefined {
  const record = recordOf(rival);
  return record === 'started' ? undefined : record;
}

export function recordChallenge(rival: Finished, score: number): void {
  shelf.write(nameOf(rival), score);
}

const hasSeed = hasFields<{ seed: string }>({ seed: 'string' });

/** Version 1.0 saved challenges under the storage key `challenges`. This moves one to the player's own shelf. */
export function moveOldSave(rival: Finished): void {
  const { game, seed } = rival.recording;
  const old = new Shelf('challenges');
  for (const name of old.names(`save/${game}/`)) {
    const save = old.read(name, hasSeed);
    if (save?.seed !== seed || !shelf.write(name, save)) continue;
    shelf.write(nameOf(rival), 'started');
    old.write(name, undefined);
  }
}
