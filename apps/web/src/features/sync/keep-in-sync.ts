// When to sync. Until the player has joined it does nothing, and fetches none of the code that does.
import { messageOf } from '../../lib/errors.js';
import { Store } from '../../lib/store.js';
import { today } from '../../lib/today.js';
import { currentPlayer, isSyncing } from '../../services/api/player.js';
import { recordChanges } from '../../services/storage/local-store.js';
import {
  readMarks,
  readSyncPlace,
  removeMark,
  saveSyncPlace,
  UNSYNCED,
} from '../../services/storage/unsynced.js';
import { marksToSend } from './marks.js';

/** How the last round went: `''` if it was finished, or else why not. It is `undefined` before one. */
export const syncTrouble = new Store<string | undefined>(undefined);

let running: Promise<void> = Promise.resolve();
let waiting: Promise<void> | undefined;

async function syncOnce(): Promise<void> {
  waiting = undefined;
  const player = currentPlayer();
  if (!player) {
    if (readSyncPlace()) saveSyncPlace(undefined);
    for (const mark of readMarks()) removeMark(mark);
    return;
  }
  if (!isSyncing()) return;
  try {
    const { syncHistory } = await import('./sync-history.js');
    await syncHistory(player.key);
    syncTrouble.set('');
  } catch (error) {
    syncTrouble.set(messageOf(error));
  }
}

/** Settles when a round that began after this call has ended, well or badly. Rounds take turns. */
export function syncSoon(): Promise<void> {
  waiting ??= running = running.then(syncOnce);
  return waiting;
}

/** Syncs now, and whenever there may be something to send or to fetch. */
export function keepInSync(): Promise<void> {
  const sync = (): void => void syncSoon();
  // A round removes marks, and that must not begin another.
  for (const source of [recordChanges(UNSYNCED), today])
    source.subscribe(() => marksToSend().length > 0 && sync());
  recordChanges('player').subscribe(sync);
  addEventListener('online', sync);
  document.addEventListener('visibilitychange', () => document.hidden || sync());
  return syncSoon();
}
