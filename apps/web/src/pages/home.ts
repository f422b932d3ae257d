import { connectCodeForm } from '../features/classes/pupil/code-form.js';
import { dailyText } from '../features/daily/messages/index.js';
import { nextDaily } from '../features/daily/next-daily.js';
import { siteUrl } from '../lib/site-url.js';
import { today } from '../lib/today.js';
import { dailyResult, streakOf } from '../services/storage/dailies.js';
import { recordChanges } from '../services/storage/local-store.js';
import { homeText } from './messages/index.js';
import { startPage } from './start-page.js';

function describeToday(game: string): string {
  const result = dailyResult(game, today.value);
  const streak = streakOf(game, today.value);
  const status =
    typeof result === 'number' ? homeText.done({ score: result }) : homeText[result ?? 'waiting'];
  return streak > 0 ? homeText.withStreak({ status, count: streak }) : status;
}

function showRoutine(): void {
  const link = document.querySelector('.routine') as HTMLAnchorElement;
  const { path, label } = nextDaily(today.value) ?? { path: 'daily/', label: dailyText.seeSummary };
  link.href = siteUrl(path);
  link.textContent = label;
}

function showToday(): void {
  showRoutine();
  for (const line of document.querySelectorAll<HTMLElement>('[data-today]'))
    line.textContent = describeToday(line.dataset.today ?? '');
}

void startPage(() => {
  showToday();
  for (const source of [today, recordChanges('daily/')]) source.subscribe(showToday);
  void connectCodeForm(
    document.querySelector('.code-form') as HTMLFormElement,
    document.querySelector('.code-status') as Element,
  );
});
