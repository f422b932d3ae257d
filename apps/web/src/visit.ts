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

export function beginVisit(): void {
  addEventListener('load', () => void Promise.allSettled([keepOffline(), catchUpWithScoreboard()]));
}
