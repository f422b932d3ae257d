import type { Subscribable } from '../../lib/store.js';

/** IndexedDB tells nobody of a change, so whoever makes one says so on this channel, to this page and all others. */
const CHANNEL = 'orbit-arcade-history';

export function announceHistoryChange(): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(null);
  channel.close();
}

export const historyChanges: Subscribable = {
  subscribe(listener) {
    const channel = new BroadcastChannel(CHANNEL);
    channel.onmessage = listener;
    return () => channel.close();
  },
};
