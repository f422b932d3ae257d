// What every page of the arcade does. The iframe form does none of it.
import { forgivePresses } from '@orbit-arcade/elements/input';
import { siteUrl } from './address.js';
import { shelf } from './data/shelf.js';

async function keepOffline(): Promise<void> {
  if (!import.meta.env.PROD || window.top !== window) return;
  await navigator.serviceWorker.register(siteUrl('service-worker.js'));
}

async function catchUpWithScoreboard(): Promise<void> {
  if (['player', 'unsent/', 'outbox/'].every((start) => shelf.names(start).length === 0)) return;
  const [{ flush }, { syncBests }] = await Promise.all([
    import('./scoreboard/outbox.js'),
    import('./scoreboard/player.js'),
  ]);
  await Promise.all([flush(), syncBests()]);
}

/** Keeping the site offline downloads all of it, so that waits until whatever the page needs first is `ready`. */
export function beginVisit(ready: Promise<unknown> = Promise.resolve()): void {
  forgivePresses(window);
  addEventListener('load', () => void Promise.allSettled([ready.then(keepOffline), catchUpWithScoreboard()]));
}
