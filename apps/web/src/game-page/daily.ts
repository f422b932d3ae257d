import type { Finished } from '../checked.js';
import { dateOf, isDate } from '../data/calendar.js';
import { dailyPuzzle, dailyResult, recordDaily, streakOf, type DailyResult } from '../data/dailies.js';
import type { GamePage } from './page.js';
import { keepResults } from './results.js';

/** `resumed` is the date of a first try that is under way, which may be finished after midnight. */
export function openDaily(page: GamePage, resumed: string, rival?: Finished): void {
  const { element, listing } = page;
  const game = listing.id;
  const date = isDate(resumed) && dailyResult(game, resumed) === 'started' ? resumed : dateOf(new Date());
  const { seed, edition, options } = dailyPuzzle(listing, date);
  Object.assign(element, options, { seed, edition });

  function label(isPractice: boolean): void {
    const result = dailyResult(game, date);
    element.practice = isPractice;
    const done = typeof result === 'number' ? `Daily done: ${result}` : 'Daily played';
    const firstTry = rival
      ? `Daily puzzle. To beat: ${rival.outcome.score}`
      : 'Daily puzzle: first try counts';
    page.setHeading(isPractice ? `${done}. Now practice` : firstTry);
  }

  function settle(result: DailyResult): void {
    if (element.practice) return;
    recordDaily({ game, date, result });
    label(true);
    if (typeof result === 'number') page.tell(`Daily done! Streak: ${streakOf(game, date)}`);
  }

  const relabel = (): void =>
    label(!!element.practice || (dailyResult(game, date) ?? 'started') !== 'started');
  relabel();
  // Another tab may finish the first try.
  addEventListener('storage', relabel);
  element.addEventListener('game-ready', () => {
    // A first try whose saved game is gone cannot go on.
    if (dailyResult(game, date) === 'started' && !element.recording) settle('quit');
  });
  keepResults(page, { kind: () => (element.practice ? 'practice' : 'daily'), rival });
  element.addEventListener('game-start', () => {
    label(dailyResult(game, date) !== undefined);
    recordDaily({ game, date, result: 'started' });
    if (!rival) history.replaceState(null, '', `#daily=${date}`);
  });
  element.addEventListener('game-quit', () => settle('quit'));
  element.addEventListener('game-end', ({ detail }) => settle(detail.outcome.score));

  // A tab that was left open overnight moves on to the new day, unless a game is under way.
  document.addEventListener('visibilitychange', () => {
    const isUnderWay = !!element.view && element.view.phase !== 'over';
    if (!document.hidden && !isUnderWay && !rival && date !== dateOf(new Date())) location.reload();
  });
}
