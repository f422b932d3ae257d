import { messageOf } from '../lib/errors.js';
import { requestPersistentStorage } from '../lib/persistence.js';
import { syncBests } from '../services/api/player.js';
import { addPendingGame } from '../services/storage/pending-games.js';
import { movePendingToHistory } from '../services/storage/played-games.js';
import { toast } from '../ui/alerts.js';
import { gamePageText } from './messages/index.js';
import type { GameEnding } from './play-context.js';

async function file(): Promise<void> {
  if (await movePendingToHistory()) toast(gamePageText.madeRoom);
}

/** Puts a finished game in the history. It is safe in the local store before this returns. */
export function saveToHistory({ outcome, recording }: GameEnding, kind: string, profile?: string): void {
  addPendingGame({ recording, score: outcome.score, at: Date.now(), kind, ...(profile && { profile }) });
  // A first daily begins a streak, and a child's first game their review. Both are worth keeping.
  if (kind === 'daily' || profile) requestPersistentStorage();
  void syncBests();
  file().catch((error: unknown) => toast(messageOf(error)));
}
