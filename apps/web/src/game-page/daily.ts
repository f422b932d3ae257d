import { dateOf, isDate } from '../data/calendar.js';
import { dailyPuzzle, dailyResult, recordDaily, streakOf, type DailyResult } from '../data/dailies.js';
import type { GamePage } from './page.js';
import { keepResults } from './results.js';

/** `resumed` is the date of a first try that is under way, which may be finished after midnight. */
export function openDaily(page: GamePage, resumed: string): void {
  const { element, listing } = page;
  const game = listing.id;
  const date = isDate(resumed) && dailyResult(game, resumed) === 'started' ? resumed : dateOf(new Date());
  const { seed, edition, options } = dailyPuzzle(listing, date);
  Object.assign(element, options, { seed, edition });

  function label(isPractice: boolean): void {
    const result = dailyResult(game, date);
    element.practice = isPractice;
    const done = typeof result === 'number' ? `Daily done: ${result}` : 'Daily played';
    page.setHeading(isPractice ? `${done}. Now practice` : 'Daily puzzle: first try counts');
  }

  function settle(result: DailyResult): void {
    if (element.practice) return;
    recordDaily({ game, date, result });
    label(true);
    if (typeof result === 'number') page.tell(`Daily done! Streak: ${streakOf(game, date)}`);
  }

  label((dailyResult(game, date) ?? 'started') !== 'started');
  keepResults(page, { kind: () => (element.practice ? 'practice' : 'daily') });
  element.addEventListener('game-start', () => {
    label(dailyResult(game, date) !== undefined);
    recordDaily({ game, date, result: 'started' });
    history.replaceState(null, '', `#daily=${date}`);
  });
  element.addEventListener('game-quit', () => settle('quit'));
  element.addEventListener('game-end', ({ detail }) => settle(detail.outcome.score));

  // A tab that was left open overnight moves on to the new day, unless a game is on show.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden && !element.recording && date !== dateOf(new Date())) location.reload();
  });
}
