import { connectCodeForm } from '../features/classes/pupil/code-form.js';
import { nextDaily } from '../features/daily/next-daily.js';
import { siteUrl } from '../lib/site-url.js';
import { today } from '../lib/today.js';
import { dailyResult, streakOf } from '../services/storage/dailies.js';
import { records } from '../services/storage/local-store.js';
import { text } from '../texts/index.js';
import { beginVisit } from './start-page.js';

function describeToday(game: string): string {
  const result = dailyResult(game, today.value);
  const streak = streakOf(game, today.value);
  const status = typeof result === 'number' ? text.home.done(result) : text.home[result ?? 'waiting'];
  return streak > 0 ? text.home.withStreak(status, streak) : status;
}

function showRoutine(): void {
  const link = document.querySelector('.routine') as HTMLAnchorElement;
  const { path, label } = nextDaily(today.value) ?? { path: 'daily/', label: text.daily.seeSummary };
  link.href = siteUrl(path);
  link.textContent = label;
}

function showToday(): void {
  showRoutine();
  for (const line of document.querySelectorAll<HTMLElement>('[data-today]'))
    line.textContent = describeToday(line.dataset.today ?? '');
}

showToday();
for (const source of [today, records('daily/')]) source.subscribe(showToday);
void connectCodeForm(
  document.querySelector('.code-form') as HTMLFormElement,
  document.querySelector('.code-news') as Element,
);
beginVisit();
