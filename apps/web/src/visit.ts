// What every page of the arcade does once it has loaded. The iframe form does none of it.
import { siteUrl } from './address.js';
import { shelf } from './data/shelf.js';

async function keepOffline(): Promise<void> {
  if (!import.meta.env.PROD || window.top !== window) return;
  await navigator.serviceWorker.register(siteUrl('service-worker.js'));
}

async function catchUpWithScoreboard(): Promise<void> {
  if (shelf.names('outbox/').length > 0 || shelf.names('player').length > 0) {
    const [{ flush }, { syncBests }] = await Promise.all([
      import('./scoreboard/outbox.js'),
      import('./scoreboard/player.js'),
    ]);
    void flush();
    await syncBests();
    dispatchEvent(new Event('progress-change'));
  }
}

/** Keeping the site offline downloads all of it, so that waits until whatever the page needs first is `ready`. */
export function beginVisit(ready: Promise<unknown> = Promise.resolve()): void {
  addEventListener('load', () => void Promise.allSettled([ready.then(keepOffline), catchUpWithScoreboard()]));
}
