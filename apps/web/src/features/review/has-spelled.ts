// Every home page asks this, so it needs no engine and no schedule.
import { readHistory, type Result } from '../../services/storage/history.js';
import { hasPlayed } from '../../services/storage/local-store.js';
import { readPendingGames } from '../../services/storage/pending-games.js';

export function isOfSpelling({ game, mode }: Result): boolean {
  return game === 'spaceman' && /-(spell|test)\b/.test(mode);
}

/** Whether the history may hold a game of spelling. */
export async function hasSpelled(): Promise<boolean> {
  if (readPendingGames().some(({ recording }) => 'task' in recording.options)) return true;
  return hasPlayed() && (await readHistory()).results.some(isOfSpelling);
}
