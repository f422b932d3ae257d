import { Shelf } from '@orbit-arcade/elements/storage';
import { hash, type Recording } from '@orbit-arcade/game-kit';
import { isOver, isResult, type DailyResult } from './dailies.js';
import { hasFields, shelf } from './local-store.js';

/** What makes two games the same puzzle. */
export interface Puzzle {
  readonly recording: Pick<Recording, 'game' | 'edition' | 'seed'>;
  readonly mode: string;
}

/** Two friends' links to one puzzle share a first try. */
function nameOf({ recording: { game, edition, seed }, mode }: Puzzle): string {
  return `challenge/${game}/${hash(JSON.stringify([edition, mode, seed]))}`;
}

/** How the first try at a friend's game went. `started` marks only one that version 1.0 left under way. */
export function challengeResult(rival: Puzzle): DailyResult | undefined {
  return shelf.read(nameOf(rival), isResult);
}

export function isChallengeSettled(rival: Puzzle): boolean {
  return isOver(challengeResult(rival));
}

/** Records the end of the first try. A later one changes nothing. */
export function settleChallenge(rival: Puzzle, result: number | 'quit'): void {
  if (!isChallengeSettled(rival)) shelf.write(nameOf(rival), result);
}

const hasSeed = hasFields<{ seed: string }>({ seed: 'string' });

/** Version 1.0 saved challenges under the storage key `challenges`. This moves one to the player's own shelf. */
export function moveOldSave(rival: Puzzle): void {
  const { game, seed } = rival.recording;
  const old = new Shelf('challenges');
  for (const name of old.names(`save/${game}/`)) {
    const save = old.read(name, hasSeed);
    if (save?.seed !== seed || !shelf.write(name, save)) continue;
    shelf.write(nameOf(rival), 'started');
    old.write(name, undefined);
  }
}
