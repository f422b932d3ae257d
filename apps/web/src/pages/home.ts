import { dateOf } from '../data/calendar.js';
import { dailyResult, streakOf } from '../data/dailies.js';
import { beginVisit } from '../visit.js';

function showToday(): void {
  const today = dateOf(new Date());
  for (const line of document.querySelectorAll<HTMLElement>('[data-today]')) {
    const game = line.dataset.today ?? '';
    const result = dailyResult(game, today);
    const streak = streakOf(game, today);
    const words = {
      started: 'Today’s puzzle is under way',
      quit: '✓ Played today',
      none: 'A new puzzle is waiting',
    };
    const status = typeof result === 'number' ? `✓ Done today: ${result}` : words[result ?? 'none'];
    line.textContent = streak > 0 ? `${status} · ${streak}-day streak` : status;
  }
}

showToday();
for (const change of ['pageshow', 'storage', 'visibilitychange']) addEventListener(change, showToday);
beginVisit();
