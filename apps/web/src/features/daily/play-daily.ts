import { compare } from '../../game-host/compare-scores.js';
import { isUnderWay } from '../../game-host/game-element.js';
import { resultText } from '../../game-host/messages/index.js';
import type { GamePage, NextLink, PlayContext, Shareable } from '../../game-host/play-context.js';
import { findFirstTry } from '../../game-host/sharing.js';
import { wordsNote } from '../../game-host/words-note.js';
import { checkDate, dayBefore, writeDate } from '../../lib/dates.js';
import { subscribeUntil } from '../../lib/store.js';
import { today } from '../../lib/today.js';
import type { Finished } from '../../services/links/linked-games.js';
import {
  dailyResult,
  isSettled,
  practiceScore,
  recordDaily,
  recordPractice,
  saveOfDaily,
} from '../../services/storage/dailies.js';
import { readRecord, recordChanges, StoredRecording } from '../../services/storage/local-store.js';
import { toast } from '../../ui/alerts.js';
import { dailyPuzzle } from './daily-puzzle.js';
import { dailySpread } from './daily-spread.js';
import { dailyText } from './messages/index.js';
import { nextDaily } from './next-daily.js';

/** A game that ends after midnight marks its entry in the browser's history, so that its ending outlasts a reload. */
function hasEndedToday(): boolean {
  return (history.state as { endedOn?: string } | null)?.endedOn === today.value;
}

/** Whether the game on show is the one that counts, ended. Any later game that ends is on record as practice. */
function showsFirstTry({ listing: { id }, game }: GamePage, date: string): boolean {
  return (
    !!game.outcome && game.outcome.score === dailyResult(id, date) && practiceScore(id, date) === undefined
  );
}

function captionOf(page: GamePage, date: string, rival: Finished | undefined): string {
  const isPractice = isSettled(page.listing.id, date) && !!page.game.recording && !showsFirstTry(page, date);
  if (rival && !isPractice) return resultText.toBeatShort({ score: rival.outcome.score });
  return (isPractice ? dailyText.practiceOf : dailyText.of)({ date: writeDate(date, 'short') });
}

function noteOf(page: GamePage, date: string, rival: Finished | undefined): string {
  const { id, texts } = page.listing;
  const result = dailyResult(id, date);
  if (result === 'quit') return dailyText.played;
  if (typeof result !== 'number')
    return rival
      ? dailyText.toBeat({ date: writeDate(date, 'short'), score: rival.outcome.score })
      : dailyText.firstTry;
  if (rival) return compare(result, rival.outcome.score);
  return showsFirstTry(page, date)
    ? dailyText.justDone
    : dailyText.done({ scoreName: texts.scoreInSentence, score: result });
}

function nextLinkOf(id: string, date: string): NextLink | undefined {
  if (date < today.value) return { path: `${id}/#daily`, label: dailyText.playToday, isMain: true };
  if (isSettled(id, date))
    return nextDaily(today.value, id) ?? { path: 'daily/', label: dailyText.seeSummary, isMain: true };
  const yesterday = dayBefore(date);
  const isUnfinished = date === today.value && dailyResult(id, yesterday) === 'started';
  return isUnfinished ? { path: `${id}/#daily=${yesterday}`, label: dailyText.finishYesterday } : undefined;
}

/**
 * A first try that is not on show may have been begun before an upgrade gave its day another puzzle. It goes on as it was.
 * One whose saved game is gone cannot.
 */
async function takeUpSave({ game, listing: { id } }: GamePage, date: string): Promise<void> {
  const name = game.outcome ? undefined : saveOfDaily(id, date);
  const recording = name && readRecord(name, StoredRecording);
  const isRestored =
    recording &&
    (await game.restore(recording).then(
      () => true,
      () => false,
    ));
  if (!isRestored) recordDaily({ game: id, date, result: game.outcome?.score ?? 'quit' });
}

/**
 * One day's puzzle. Its first try is not begun, `started`, or settled as `quit` or a score.
 * That record alone says whether a game is the first try or practice, in every tab.
 */
export async function dailyContext(page: GamePage, date: string, rival?: Finished): Promise<PlayContext> {
  const { listing, game } = page;
  const { id } = listing;
  const puzzle = await dailyPuzzle(listing, date);
  const isPractice = (): boolean => isSettled(id, date);

  function firstTry(): Shareable | undefined {
    const score = dailyResult(id, date);
    if (typeof score !== 'number') return undefined;
    const isEarlier = !showsFirstTry(page, date);
    return { score, date, rival, isEarlier, findRecording: () => findFirstTry(id, puzzle.seed, score) };
  }

  let isTold = false;
  function tellIfEndedElsewhere(): void {
    if (isTold || !isUnderWay(game) || game.isPractice || !isPractice()) return;
    isTold = true;
    toast(dailyText.endedElsewhere);
  }
  subscribeUntil(recordChanges('daily/'), tellIfEndedElsewhere, page.signal);

  /** With its date in the address, a game that is under way is found again after midnight. A friend's link has it. */
  function pinDate(): void {
    if (!rival && isUnderWay(game)) history.replaceState(history.state, '', `#daily=${date}`);
  }

  return {
    setUp: puzzle,
    followsWords: !rival,
    follows: [today, recordChanges('daily/'), recordChanges('practised/')],
    caption: () => captionOf(page, date, rival),
    note: () => [!game.outcome && wordsNote(id), noteOf(page, date, rival)].filter(Boolean).join('. '),
    figures: () => (showsFirstTry(page, date) ? dailySpread(listing, date) : undefined),
    nextLink: () => nextLinkOf(id, date),
    shareable: firstTry,
    isPractice,
    quitWarning: () => (isPractice() ? undefined : dailyText.quitWarning),
    kind: () => (isPractice() ? 'practice' : 'daily'),

    redirect() {
      if (date >= today.value || isUnderWay(game) || page.isCovered) return undefined;
      // A friend's puzzle that was never begun is now a challenge like any other.
      if (rival) return dailyResult(id, date) === undefined ? location.hash : undefined;
      return hasEndedToday() ? undefined : '#daily';
    },
    onReady() {
      const isLost = dailyResult(id, date) === 'started' && !isUnderWay(game);
      if (isLost) void takeUpSave(page, date).then(pinDate);
      tellIfEndedElsewhere();
      pinDate();
    },
    onStart() {
      recordDaily({ game: id, date, result: 'started' });
      pinDate();
    },
    onSync: pinDate,
    onQuit: () => recordDaily({ game: id, date, result: 'quit' }),
    onEnd({ outcome }) {
      history.replaceState({ endedOn: today.value }, '');
      if (isPractice()) recordPractice(id, date, outcome.score);
      else recordDaily({ game: id, date, result: outcome.score });
    },
  };
}

/** `begun` is the date of a puzzle that was begun in this tab, which may be finished after midnight. */
export function openDaily(page: GamePage, begun: string): Promise<PlayContext> {
  const wasBegun = checkDate(begun) && dailyResult(page.listing.id, begun) !== undefined;
  return dailyContext(page, wasBegun ? begun : today.value);
}
