import { connectCodeForm } from '../features/classes/pupil/code-form.js';
import { dailyText } from '../features/daily/messages/index.js';
import { nextDaily } from '../features/daily/next-daily.js';
import { GAMES } from '../games/index.js';
import { writeDate } from '../lib/dates.js';
import { siteUrl } from '../lib/site-url.js';
import { today } from '../lib/today.js';
import { dailyResult, streakOf } from '../services/storage/dailies.js';
import { recordChanges } from '../services/storage/local-store.js';
import { homeText } from './messages/index.js';
import { startPage } from './start-page.js';

/** How today's puzzle and the streak stand. It is empty for someone who has neither. */
function describeToday(game: string): string {
  const result = dailyResult(game, today.value);
  const count = streakOf(game, today.value);
  const status =
    typeof result === 'number' ? homeText.done({ score: result }) : homeText[result ?? 'waiting'];
  if (count > 1) return homeText.withStreak({ status, count });
  return result === undefined ? '' : status;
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
  for (const { id, texts } of GAMES) {
    const line = document.querySelector(`[data-today=${id}]`) as Element;
    const status = describeToday(id);
    line.textContent = status || texts.tagline;
    line.classList.toggle('played', !!status);
  }
}

void startPage(() => {
  showToday();
  for (const source of [today, recordChanges('daily/')]) source.subscribe(showToday);
  void connectCodeForm(
    document.querySelector('.code-form') as HTMLFormElement,
    document.querySelector('.code-status') as Element,
  );
});
