import { connectCodeForm } from '../features/classes/pupil/code-form.js';
import { dailiesText, dailyText } from '../features/daily/messages/index.js';
import { nextDaily } from '../features/daily/next-daily.js';
import { learnText } from '../features/learn/messages/index.js';
import { hasSpelled } from '../features/review/has-spelled.js';
import type { GameInfo } from '../games/contract/info.js';
import { GAMES } from '../games/index.js';
import { writeDate } from '../lib/dates.js';
import { siteUrl } from '../lib/site-url.js';
import { today } from '../lib/today.js';
import { lastHadBoards } from '../services/api/about.js';
import { findScoreboard, lastScoreboard } from '../services/api/client.js';
import { dailyResult, isOver, streakOf } from '../services/storage/dailies.js';
import { historyChanges } from '../services/storage/history-changes.js';
import { recordChanges } from '../services/storage/local-store.js';
import { profileChanges } from '../services/storage/profiles.js';
import { homeText } from './messages/index.js';
import { startPage } from './start-page.js';

/** A card says how today's puzzle and the streak stand, or else what the game is. */
function showCard({ id, texts }: GameInfo): void {
  const result = dailyResult(id, today.value);
  const count = streakOf(id, today.value);
  const status =
    typeof result === 'number' ? homeText.done({ score: result }) : homeText[result ?? 'waiting'];
  const lines = document.querySelector(`[data-today=${id}]`) as Element;
  const line = (text: string, className = ''): Element =>
    Object.assign(document.createElement('p'), { textContent: text, className });
  lines.replaceChildren(
    line(result === undefined && count < 2 ? texts.tagline : status, isOver(result) ? 'done' : ''),
    count > 1 ? line(dailiesText.streak({ count })) : '',
  );
  const link = lines.parentElement?.querySelector('.play') as Element;
  const label = typeof result === 'number' ? homeText.seeResult : homeText.daily;
  link.textContent = label;
  link.setAttribute('aria-label', `${label}: ${texts.title}`);
}

function showRoutine(): void {
  const link = document.querySelector('.routine') as HTMLAnchorElement;
  const { path, label } = nextDaily(today.value) ?? { path: 'daily/', label: dailyText.seeSummary };
  link.href = siteUrl(path);
  link.textContent = label;
}

function showToday(): void {
  showRoutine();
  (document.querySelector('.date') as Element).textContent = writeDate(today.value, 'long');
  for (const game of GAMES) showCard(game);
}

/** Review's code is fetched only for someone who has spelled. */
async function offerReviews(): Promise<void> {
  if (!(await hasSpelled())) return;
  const links = await (await import('../features/learn/review-links.js')).reviewLinks();
  const place = document.querySelector('.reviews') as Element;
  place.replaceChildren(
    ...links.map(({ path, label }) =>
      Object.assign(document.createElement('a'), {
        className: 'button strong',
        href: siteUrl(path),
        textContent: label,
      }),
    ),
  );
  (place.nextElementSibling as Element).textContent =
    links.length > 0 ? learnText.short : learnText.invitation;
}

/** Without its history or its network, the page does without the links, and the spelling page says why. */
function showReviews(): void {
  offerReviews().catch(() => undefined);
}

/** Only a site that has a scoreboard has classes. */
async function offerClasses(): Promise<void> {
  const parts = document.querySelectorAll<HTMLElement>('.code-form, .to-classes');
  for (const part of parts) part.hidden = !lastScoreboard();
  const scoreboard = await findScoreboard();
  for (const part of parts) part.hidden = !scoreboard;
}

void startPage(() => {
  showToday();
  for (const source of [today, recordChanges('daily/')]) source.subscribe(showToday);
  showReviews();
  for (const source of [today, historyChanges, profileChanges]) source.subscribe(showReviews);
  // It goes by the last visit, so that nothing moves on this one.
  (document.querySelector('.to-clubs') as HTMLElement).hidden = !lastHadBoards();
  void offerClasses();
  connectCodeForm(
    document.querySelector('.code-form') as HTMLFormElement,
    document.querySelector('.code-status') as Element,
  );
});
