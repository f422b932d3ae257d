import { html } from 'lit';
import type { Finished } from '../checked.js';
import { dayBefore, isDate } from '../data/calendar.js';
import { dailyPuzzle, dailyResult, isSettled, recordDaily, streakOf } from '../data/dailies.js';
import { records } from '../data/shelf.js';
import { isUnderWay } from '../game-element.js';
import { compareUnasked, findFirstTry } from '../game-page/sharing.js';
import type { Shareable, Stage, Way } from '../game-page/way.js';
import { today } from '../stores/today.js';
import { text } from '../texts/index.js';

/** A game that ends after midnight marks its entry in the browser's history, so that its ending outlasts a reload. */
function hasEndedToday(): boolean {
  return (history.state as { endedOn?: string } | null)?.endedOn === today.value;
}

function headingOf({ listing: { id } }: Stage, date: string, rival: Finished | undefined): unknown {
  const result = dailyResult(id, date);
  if (typeof result === 'number' && rival) return text.result.against(result, rival.outcome.score);
  if (date < today.value && !rival)
    return result === 'started' ? text.daily.earlier : html`<a href="#daily">${text.daily.playToday}</a>`;
  if (typeof result === 'number') return text.daily.done(result);
  if (result === 'quit') return text.daily.played;
  if (rival) return text.daily.toBeat(rival.outcome.score);

  const yesterday = dayBefore(date);
  if (result === undefined && dailyResult(id, yesterday) === 'started')
    return html`<a href="#daily=${yesterday}">${text.daily.finishYesterday}</a>`;
  return text.daily.firstTry;
}

/**
 * One day's puzzle. Its first try is not begun, `started`, or settled as `quit` or a score.
 * That record alone says whether a game is the first try or practice, in every tab.
 */
export function dailyWay(stage: Stage, date: string, rival?: Finished): Way {
  const { listing, game } = stage;
  const { id } = listing;
  const puzzle = dailyPuzzle(listing, date);
  const isPractice = (): boolean => isSettled(id, date);

  function firstTry(): Shareable | undefined {
    const score = dailyResult(id, date);
    if (typeof score !== 'number') return undefined;
    return { score, date, rival, findRecording: () => findFirstTry(id, puzzle.seed, score) };
  }

  /** With its date in the address, a game that is under way is found again after midnight. A friend's link has it. */
  function pinDate(): void {
    if (!rival && isUnderWay(game)) history.replaceState(history.state, '', `#daily=${date}`);
  }

  return {
    setUp: puzzle,
    follows: [today, records('daily/')],
    heading: () => headingOf(stage, date, rival),
    shareable: firstTry,
    isPractice,
    quitWarning: () => (isPractice() ? undefined : text.daily.quitWarning),
    kind: () => (isPractice() ? 'practice' : 'daily'),

    redirect() {
      if (date >= today.value || isUnderWay(game) || stage.isCovered) return undefined;
      // A friend's puzzle that was never begun is now a challenge like any other.
      if (rival) return dailyResult(id, date) === undefined ? location.hash : undefined;
      return hasEndedToday() ? undefined : '#daily';
    },
    onReady() {
      // A first try whose saved game is gone cannot go on.
      if (dailyResult(id, date) === 'started' && !isUnderWay(game))
        recordDaily({ game: id, date, result: game.outcome?.score ?? 'quit' });
      pinDate();
      compareUnasked(stage, firstTry(), 'now');
    },
    onStart() {
      recordDaily({ game: id, date, result: 'started' });
      pinDate();
    },
    onSync: pinDate,
    onQuit: () => recordDaily({ game: id, date, result: 'quit' }),
    onEnd({ outcome }) {
      history.replaceState({ endedOn: today.value }, '');
      if (isPractice()) return;
      recordDaily({ game: id, date, result: outcome.score });
      if (rival) compareUnasked(stage, firstTry(), 'after-ending');
      else stage.tell(text.daily.justDone(streakOf(id, date)));
    },
  };
}

/** `begun` is the date of a puzzle that was begun in this tab, which may be finished after midnight. */
export function openDaily(stage: Stage, begun: string): Way {
  const wasBegun = isDate(begun) && dailyResult(stage.listing.id, begun) !== undefined;
  return dailyWay(stage, wasBegun ? begun : today.value);
}
