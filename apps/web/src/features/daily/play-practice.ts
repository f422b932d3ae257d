import type { GamePage, PlayContext, Shareable } from '../../game-host/play-context.js';
import { findFirstTry } from '../../game-host/sharing.js';
import { checkDate, dayBefore, writeDate } from '../../lib/dates.js';
import { today } from '../../lib/today.js';
import { challengeResult, settleChallenge, type Puzzle } from '../../services/storage/challenges.js';
import { dailyResult, practiceScore, recordPractice } from '../../services/storage/dailies.js';
import { dailyPuzzle } from './daily-puzzle.js';
import { dailyText } from './messages/index.js';
import { dailyContext, openDaily } from './play-daily.js';

/** A past day's puzzle. It sets no best and adds to no streak. */
export async function openPractice(page: GamePage, date: string): Promise<PlayContext> {
  const { listing, game } = page;
  const { id } = listing;
  // Practice must not spoil a first try that is still to come, or is under way.
  const isPast = checkDate(date) < today.value;
  if (!date || !isPast || dailyResult(id, date) === 'started') return openDaily(page, date);
  const setUp = await dailyPuzzle(listing, date);
  const { seed, edition } = setUp;
  const puzzle = (): Puzzle => ({ recording: { game: id, edition, seed }, mode: page.mode ?? '' });

  /** On a day that was missed, the first try is the first game of practice. It is kept as a challenge's is. */
  function settleFirstTry(result: number | 'quit'): void {
    if (dailyResult(id, date) === undefined && practiceScore(id, date) === undefined)
      settleChallenge(puzzle(), result);
  }

  function firstTry(): Shareable | undefined {
    const score = dailyResult(id, date) ?? challengeResult(puzzle());
    if (typeof score !== 'number') return undefined;
    return { score, date, isEarlier: true, findRecording: () => findFirstTry(id, seed, score) };
  }

  return {
    setUp,
    followsWords: true,
    caption: () => dailyText.practiceOf({ date: writeDate(date, 'short') }),
    note: () => dailyText.aboutPractice({ date: writeDate(date, 'long') }),
    nextLink: () => ({ path: `daily/#day=${date}`, label: dailyText.backToDay }),
    shareable: firstTry,
    isPractice: () => true,
    kind: () => 'practice',
    onReady() {
      // The day's save may still hold the ending of its first try.
      if (game.outcome && practiceScore(id, date) === undefined) game.quit();
    },
    onQuit: () => settleFirstTry('quit'),
    onEnd({ outcome }) {
      settleFirstTry(outcome.score);
      recordPractice(id, date, outcome.score);
    },
  };
}

/** The puzzle of a shared date: the player's own daily if it is today's, or tomorrow's from a friend whose day began earlier, and else practice. */
export function openDay(page: GamePage, date: string): Promise<PlayContext> {
  return checkDate(date) && dayBefore(date) === today.value
    ? dailyContext(page, date)
    : openPractice(page, date);
}
