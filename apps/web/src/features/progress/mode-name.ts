import type { Listing } from '../../games/contract/listing.js';
import type { Result } from '../../services/storage/history.js';
import { titleOf } from '../../services/storage/titles.js';
import { progressText } from './messages/index.js';

/** A mode in words, with the title of its list if it has one. */
export function nameOfMode({ id, describeMode }: Listing, mode: string, results: readonly Result[]): string {
  // A list whose first game was practice is the missed words of another game.
  const isMissedWords = results.find((result) => result.mode === mode)?.kind === 'practice';
  return describeMode(mode, titleOf(id, mode) ?? (isMissedWords ? progressText.missedWords : undefined));
}
