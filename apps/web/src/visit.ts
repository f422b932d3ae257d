// What every page of the arcade does. The iframe form does none of it.
import { forgivePresses } from '@orbit-arcade/elements/input';
import { siteUrl } from './address.js';
import { shelf } from './data/shelf.js';
import { switchTheme, theme } from './stores/theme.js';

/** The switch in the site's bar. A game's page has one in its menu instead. */
function connectThemeSwitch(): void {
  const button = document.querySelector('.theme-switch');
  const show = (): void => button?.setAttribute('aria-pressed', String(theme.value === 'dark'));
  button?.addEventListener('click', switchTheme);
  theme.subscribe(show);
  show();
}

async function keepOffline(): Promise<void> {
  if (!import.meta.env.PROD || window.top !== window) return;
  await navigator.serviceWorker.register(siteUrl('service-worker.js'));
}

async function catchUpWithScoreboard(): Promise<void> {
  if (['player', 'unsent/', 'outbox/', 'room-progress/'].every((start) => shelf.names(start).length === 0))
    return;
  const [{ flush }, { syncBests }] = await Promise.all([
    import('./scoreboard/outbox.js'),
    import('./scoreboard/player.js'),
  ]);
  await Promise.all([flush(), syncBests()]);
}

/** Keeping the site offline downloads all of it, so that waits until whatever the page needs first is `ready`. */
export function beginVisit(ready: Promise<unknown> = Promise.resolve()): void {
  forgivePresses(window);
  connectThemeSwitch();
  addEventListener('load', () => void Promise.allSettled([ready.then(keepOffline), catchUpWithScoreboard()]));
}
