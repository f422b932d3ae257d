import type { Recording } from '@orbit-arcade/game-kit';
import { pack } from '../services/links/packing.js';
import { findFirstGame } from '../services/storage/played-games.js';
import { isUnderWay } from './game-element.js';
import type { GamePage, Shareable } from './play-context.js';
import { describeResult } from './result-sheet.js';

/** The game that has ended on show, if one has. Practice is no first try, so it is no challenge to a friend. */
export function endingOnShow({ game: { outcome, recording, isPractice } }: GamePage): Shareable | undefined {
  if (!outcome || !recording || isPractice) return undefined;
  return { score: outcome.score, findRecording: () => Promise.resolve(recording) };
}

/** Finds a first try in the history, by its seed and its score. */
export async function findFirstTry(
  game: string,
  seed: string,
  score: number,
): Promise<Recording | undefined> {
  return (await findFirstGame(seed, (result) => result.game === game && result.score === score))?.recording;
}

export async function openResult(page: GamePage, shareable: Shareable): Promise<void> {
  const wasUnderWay = isUnderWay(page.game);
  const { title, content } = await describeResult(page.listing, shareable);
  // On a slow network, the player may have begun another game by now.
  if (wasUnderWay || !isUnderWay(page.game)) page.openSheet(title, content);
}

export async function watchEnding({ game, signal }: GamePage): Promise<void> {
  const packed = await pack(game.recording);
  if (signal.aborted || isUnderWay(game)) return;
  location.hash = `#watch=${packed}`;
  history.replaceState({ isFromResults: true }, '');
}

/** Whether Back leads from the replay on show to its results screen. */
export function isFromResults(): boolean {
  return (history.state as { isFromResults?: boolean } | null)?.isFromResults === true;
}
