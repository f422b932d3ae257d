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
    const open = (): BroadcastChannel =>
      Object.assign(new BroadcastChannel(CHANNEL), { onmessage: listener });
    const subscription = new AbortController();
    const { signal } = subscription;
    let channel = open();
    // A browser drops a page from the back/forward cache if it is sent a message there.
    addEventListener('pagehide', () => channel.close(), { signal });
    addEventListener(
      'pageshow',
      ({ persisted }) => {
        if (!persisted) return;
        channel = open();
        listener();
      },
      { signal },
    );
    return () => {
      subscription.abort();
      channel.close();
    };
  },
};
