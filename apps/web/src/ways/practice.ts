import { isDate, writeDate } from '../data/calendar.js';
import { dailyPuzzle, dailyResult, practiceScore, recordPractice } from '../data/dailies.js';
import { endingOnShow } from '../game-page/sharing.js';
import type { Stage, Way } from '../game-page/way.js';
import { today } from '../stores/today.js';
import { text } from '../texts/index.js';
import { openDaily } from './daily.js';

/** A past day's puzzle. It sets no best and adds to no streak. */
export function openPractice(stage: Stage, date: string): Way {
  const { listing, game } = stage;
  // Practice must not spoil a first try that is still to come, or is under way.
  const isPast = isDate(date) && date < today.value;
  if (!isPast || dailyResult(listing.id, date) === 'started') return openDaily(stage, date);
  return {
    setUp: dailyPuzzle(listing, date),
    followsWords: true,
    caption: () => text.daily.practiceOf(writeDate(date, 'short')),
    note: () => text.daily.aboutPractice(writeDate(date, 'long')),
    step: () => ({ path: `daily/#day=${date}`, label: text.daily.backToDay }),
    shareable: () => endingOnShow(stage),
    isPractice: () => true,
    kind: () => 'practice',
    onReady() {
      // The day's save may still hold the ending of its first try.
      if (game.outcome && practiceScore(listing.id, date) === undefined) game.quit();
    },
    onEnd: ({ outcome }) => recordPractice(listing.id, date, outcome.score),
  };
}
