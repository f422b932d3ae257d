import { messageOf } from '../lib/errors.js';
import { keepStorage } from '../lib/persistence.js';
import { syncBests } from '../services/api/player.js';
import { putInTray } from '../services/storage/pending-games.js';
import { text } from '../texts/index.js';
import { toast } from '../ui/alerts.js';
import type { Ending } from './play-context.js';

async function file(): Promise<void> {
  const { fileInTray } = await import('../services/storage/played-games.js');
  if (await fileInTray()) toast(text.gamePage.madeRoom);
}

/** Puts a finished game in the history. It is safe on the shelf before this returns. */
export function keepInHistory({ outcome, recording }: Ending, kind: string): void {
  putInTray({ recording, score: outcome.score, at: Date.now(), kind });
  // A first daily begins a streak, which is worth keeping.
  if (kind === 'daily') keepStorage();
  void syncBests();
  file().catch((error: unknown) => toast(messageOf(error)));
}
