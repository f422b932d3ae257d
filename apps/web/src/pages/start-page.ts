// What every page of the arcade does. The iframe form does none of it.
import { forgivePresses } from '@orbit-arcade/elements/input';
import { keepInSync } from '../features/sync/keep-in-sync.js';
import { daysAfter } from '../lib/dates.js';
import { siteUrl } from '../lib/site-url.js';
import { today } from '../lib/today.js';
import { syncBests } from '../services/api/player.js';
import { migrateStorage, migrateUnsentPlays } from '../services/migrations/migrations.js';
import { flushOutbox } from '../services/outbox/outbox.js';
import { catchUpWithLanguages, wordsLanguage } from '../services/storage/language-choices.js';
import { loadLanguage } from './load-language.js';
import { connectSiteBar } from './site-bar.js';
import { offerUpdate } from './update-offer.js';

/** The pieces of the calendar of dailies that hold today and the week ahead. */
async function daysAhead(): Promise<string[]> {
  const { pieceOfDate } = await import('@orbit-arcade/words/calendar');
  return [0, 7].map((days) => pieceOfDate(daysAfter(today.value, days), wordsLanguage));
}

/** `groups` are parts that the page may want offline, though it has not loaded them. */
async function keepOffline(groups: readonly string[]): Promise<void> {
  if (!import.meta.env.PROD || window.top !== window) return;
  const days = await daysAhead();
  await navigator.serviceWorker.register(siteUrl('service-worker.js'));
  const { active } = await navigator.serviceWorker.ready;

  const loaded = performance.getEntriesByType('resource').map(({ name }) => name);
  active?.postMessage([...loaded, `words-${wordsLanguage}`, ...days, ...groups]);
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
  connectSiteBar();
  void draw?.();
  await loaded;
  await Promise.allSettled([
    Promise.resolve(ready).then(() => keepOffline(groups)),
    flushOutbox(),
    syncBests(),
    keepInSync(),
    migrateUnsentPlays(),
  ]);
}
