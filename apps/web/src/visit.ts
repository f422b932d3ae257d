// What every page of the arcade does once it has loaded. The iframe form does none of it.
import { siteUrl } from './address.js';
import { shelf } from './data/shelf.js';

async function keepOffline(mayUpdate: boolean): Promise<void> {
  if (!import.meta.env.PROD || window.top !== window) return;
  const { waiting } = await navigator.serviceWorker.register(siteUrl('service-worker.js'));
  if (mayUpdate) waiting?.postMessage('take-over');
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

/** Only a page that loads no more code, and holds no game, may let a waiting update in. */
export function beginVisit({ mayUpdate = false } = {}): void {
  addEventListener('load', () => void Promise.allSettled([keepOffline(mayUpdate), catchUpWithScoreboard()]));
}
