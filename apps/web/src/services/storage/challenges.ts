import { hash, type Recording } from '@orbit-arcade/game-kit';
import { DailyResult, isOver } from './dailies.js';
import { localStore, readRecord } from './local-store.js';

/** What makes two games the same puzzle. */
export interface Puzzle {
  readonly recording: Pick<Recording, 'game' | 'edition' | 'seed'>;
  readonly mode: string;
}

/** Two friends' links to one puzzle share a first try. */
function nameOf({ recording: { game, edition, seed }, mode }: Puzzle): string {
  return `challenge/${game}/${hash(JSON.stringify([edition, mode, seed]))}`;
}

/** How the first try at a friend's game went. */
export function challengeResult(rival: Puzzle): DailyResult | undefined {
  return readRecord(nameOf(rival), DailyResult);
}

export function isChallengeSettled(rival: Puzzle): boolean {
  return isOver(challengeResult(rival));
}

/** Records the end of the first try. A later one changes nothing. */
export function settleChallenge(rival: Puzzle, result: number | 'quit'): void {
  if (!isChallengeSettled(rival)) localStore.write(nameOf(rival), result);
}
