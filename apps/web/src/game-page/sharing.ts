import { settle } from '@orbit-arcade/elements/input';
import type { Recording } from '@orbit-arcade/game-kit';
import { isUnderWay } from '../game-element.js';
import { alertsDone } from '../ui/alerts.js';
import type { Sheet } from '../ui/sheet.js';
import type { Shareable, Stage } from './way.js';

/** Time for a game's ending to be seen before the two results cover it. */
const ENDING_TIME = 2000;

/** The game that has ended on show, if one has. */
export function endingOnShow({ game: { outcome, recording } }: Stage): Shareable | undefined {
  if (!outcome || !recording) return undefined;
  return { score: outcome.score, findRecording: () => Promise.resolve(recording) };
}

/** Finds a first try in the history, by its seed and its score. */
export async function findFirstTry(
  game: string,
  seed: string,
  score: number,
): Promise<Recording | undefined> {
  const { findRecording } = await import('../data/filing.js');
  return findRecording(
    seed,
    (result) =>
      result.game === game && result.score === score && ['daily', 'challenge'].includes(result.kind),
  );
}

async function prepareResult(stage: Stage, shareable: Shareable): Promise<() => Sheet> {
  const { describeResult } = await import('./result-sheet.js');
  const { title, content } = await describeResult(stage.listing, shareable);
  return () => stage.openSheet(title, content);
}

export async function openResult(stage: Stage, shareable: Shareable): Promise<void> {
  const open = await prepareResult(stage, shareable);
  open();
}

/** Sets a result beside the friend's without being asked, unless the player has moved on to something else. */
export function compareUnasked(
  stage: Stage,
  shareable: Shareable | undefined,
  when: 'now' | 'after-ending',
): void {
  async function compare(result: Shareable): Promise<void> {
    await alertsDone();
    const open = await prepareResult(stage, result);
    const hasMovedOn =
      stage.signal.aborted || isUnderWay(stage.game) || document.querySelector('dialog[open]');
    if (!hasMovedOn) settle(open().element);
  }
  if (!shareable?.rival) return;
  // If it fails, the bar still has both scores.
  setTimeout(() => void compare(shareable).catch(() => undefined), when === 'now' ? 0 : ENDING_TIME);
}
