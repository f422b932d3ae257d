import type { Recording } from '@orbit-arcade/game-kit';
import { pack } from '../services/links/packing.js';
import { isUnderWay } from './game-element.js';
import type { Shareable, Stage } from './play-context.js';

/** The game that has ended on show, if one has. Practice is no first try, so it is no challenge to a friend. */
export function endingOnShow({ game: { outcome, recording, isPractice } }: Stage): Shareable | undefined {
  if (!outcome || !recording || isPractice) return undefined;
  return { score: outcome.score, findRecording: () => Promise.resolve(recording) };
}

/** Finds a first try in the history, by its seed and its score. */
export async function findFirstTry(
  game: string,
  seed: string,
  score: number,
): Promise<Recording | undefined> {
  const { findFirstGame } = await import('../services/storage/played-games.js');
  return (await findFirstGame(seed, (result) => result.game === game && result.score === score))?.recording;
}

export async function openResult(stage: Stage, shareable: Shareable): Promise<void> {
  const wasUnderWay = isUnderWay(stage.game);
  const { describeResult } = await import('./result-sheet.js');
  const { title, content } = await describeResult(stage.listing, shareable);
  // On a slow network, the player may have begun another game by now.
  if (wasUnderWay || !isUnderWay(stage.game)) stage.openSheet(title, content);
}

export async function watchEnding({ game, signal }: Stage): Promise<void> {
  const packed = await pack(game.recording);
  if (signal.aborted || isUnderWay(game)) return;
  location.hash = `#watch=${packed}`;
  history.replaceState({ isFromResults: true }, '');
}

/** Whether Back leads from the replay on show to its results screen. */
export function isFromResults(): boolean {
  return (history.state as { isFromResults?: boolean } | null)?.isFromResults === true;
}
