// What every page of the arcade does. The iframe form does none of it.
import { forgivePresses } from '@orbit-arcade/elements/input';
import { siteUrl } from '../lib/site-url.js';
import { syncBests } from '../services/api/player.js';
import { migrateStorage, migrateUnsentPlays } from '../services/migrations/migrations.js';
import { flushOutbox } from '../services/outbox/outbox.js';
import {
  catchUpWithLanguages,
  chooseLanguage,
  chooseWords,
  wordsLanguage,
} from '../services/storage/language-choices.js';
import { switchTheme, theme } from '../services/storage/theme.js';
import { loadLanguage } from './load-language.js';
import { offerUpdate } from './update-offer.js';

/** The switch in the site's bar. A game's page has one in its menu instead. */
function connectThemeSwitch(): void {
  const button = document.querySelector('.theme-switch');
  const show = (): void => button?.setAttribute('aria-pressed', String(theme.value === 'dark'));
  button?.addEventListener('click', switchTheme);
  theme.subscribe(show);
  show();
}

/** For a menu that the build has written into the page. */
function connectMenu(place: string, chosen: string, choose: (value: string) => void): void {
  const menu = document.querySelector<HTMLSelectElement>(`${place} select`);
  if (!menu) return;
  const show = (): string => (menu.value = chosen);
  menu.addEventListener('change', () => choose(menu.value));
  // A browser puts a field back as it was left.
  addEventListener('pageshow', show);
  show();
}

/** `groups` are parts that the page may want offline, though it has not loaded them. */
async function keepOffline(groups: readonly string[]): Promise<void> {
  if (!import.meta.env.PROD || window.top !== window) return;
  await navigator.serviceWorker.register(siteUrl('service-worker.js'));
  const { active } = await navigator.serviceWorker.ready;
  const loaded = performance.getEntriesByType('resource').map(({ name }) => name);
  active?.postMessage([...loaded, `words-${wordsLanguage}`, ...groups]);
}

interface OfflineNeeds {
  /** Keeping the site offline downloads all of it, so that waits for whatever the page needs first. */
  readonly ready?: Promise<unknown>;
  readonly groups?: readonly string[];
}

/** Upgrades what is stored, fetches the page's language, and then has the page draw itself. */
export async function startPage(
  draw?: () => unknown,
  { ready, groups = [] }: OfflineNeeds = {},
): Promise<void> {
  const loaded = new Promise((done) => addEventListener('load', done));
  forgivePresses(window);
  addEventListener('vite:preloadError', () => void offerUpdate());
  addEventListener('pageshow', ({ persisted }) => persisted && catchUpWithLanguages());
  addEventListener('online', () => void migrateUnsentPlays());
  migrateStorage();
  await loadLanguage();
  connectThemeSwitch();
  connectMenu('.language-switch', document.documentElement.lang, chooseLanguage);
  connectMenu('.words-menu', wordsLanguage, chooseWords);
  void draw?.();
  await loaded;
  await Promise.allSettled([
    Promise.resolve(ready).then(() => keepOffline(groups)),
    flushOutbox(),
    syncBests(),
    migrateUnsentPlays(),
  ]);
}
