import type { Recording } from '@orbit-arcade/game-kit';
import { compare } from '../../game-host/compare-scores.js';
import { isUnderWay, setUpGame } from '../../game-host/game-element.js';
import type { Shareable, Stage, Step, Way } from '../../game-host/play-context.js';
import { findFirstTry } from '../../game-host/sharing.js';
import { wordsNote } from '../../game-host/words-note.js';
import { personalOptions } from '../../games/listing/listing.js';
import { checkDate, dayBefore, writeDate } from '../../lib/dates.js';
import { today } from '../../lib/today.js';
import type { Finished } from '../../services/links/linked-games.js';
import {
  dailyPuzzle,
  dailyResult,
  isSettled,
  practiceScore,
  recordDaily,
  recordPractice,
  streakOf,
} from '../../services/storage/dailies.js';
import { hasFields, records, shelf } from '../../services/storage/local-store.js';
import { text } from '../../texts/index.js';
import { nextDaily } from './next-daily.js';

const isSave = hasFields<Pick<Recording, 'seed' | 'options'>>({ seed: 'string', options: 'object' });

/** A game that ends after midnight marks its entry in the browser's history, so that its ending outlasts a reload. */
function hasEndedToday(): boolean {
  return (history.state as { endedOn?: string } | null)?.endedOn === today.value;
}

/** Whether the game on show is the one that counts, ended. Any later game that ends is on record as practice. */
function showsFirstTry({ listing: { id }, game }: Stage, date: string): boolean {
  return (
    !!game.outcome && game.outcome.score === dailyResult(id, date) && practiceScore(id, date) === undefined
  );
}

function captionOf(stage: Stage, date: string, rival: Finished | undefined): string {
  const isPractice =
    isSettled(stage.listing.id, date) && !!stage.game.recording && !showsFirstTry(stage, date);
  if (rival && !isPractice) return text.result.toBeatShort(rival.outcome.score);
  return (isPractice ? text.daily.practiceOf : text.daily.of)(writeDate(date, 'short'));
}

function noteOf(stage: Stage, date: string, rival: Finished | undefined): string {
  const { id, texts } = stage.listing;
  const result = dailyResult(id, date);
  if (result === 'quit') return text.daily.played;
  if (typeof result !== 'number')
    return rival ? text.daily.toBeat(writeDate(date, 'short'), rival.outcome.score) : text.daily.firstTry;
  if (rival) return compare(result, rival.outcome.score);
  return showsFirstTry(stage, date)
    ? text.daily.justDone(streakOf(id, date))
    : text.daily.done(texts.scoreName, result);
}

function stepOf(id: string, date: string): Step | undefined {
  if (date < today.value) return { path: `${id}/#daily`, label: text.daily.playToday, isMain: true };
  if (isSettled(id, date))
    return nextDaily(today.value, id) ?? { path: 'daily/', label: text.daily.seeSummary, isMain: true };
  const yesterday = dayBefore(date);
  const isUnfinished = date === today.value && dailyResult(id, yesterday) === 'started';
  return isUnfinished ? { path: `${id}/#daily=${yesterday}`, label: text.daily.finishYesterday } : undefined;
}

/**
 * A daily that version 1.0 began had its pace fixed, so its save is under another name. If there is such a save,
 * this fixes the same pace on the element, which then loads it. It says whether it has done so.
 */
function takeUpOldSave({ listing, game }: Stage, seed: string): boolean {
  const saves = shelf.names(`save/${listing.id}/`).map((name) => shelf.read(name, isSave));
  const options = personalOptions(listing, saves.find((save) => save?.seed === seed)?.options ?? {});
  const isChanged = Object.keys(options).some((name) => Reflect.get(game, name) === undefined);
  if (isChanged) setUpGame(game, { options });
  return isChanged;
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
    const isEarlier = !showsFirstTry(stage, date);
    return { score, date, rival, isEarlier, findRecording: () => findFirstTry(id, puzzle.seed, score) };
  }

  /** With its date in the address, a game that is under way is found again after midnight. A friend's link has it. */
  function pinDate(): void {
    if (!rival && isUnderWay(game)) history.replaceState(history.state, '', `#daily=${date}`);
  }

  return {
    setUp: puzzle,
    followsWords: !rival,
    follows: [today, records('daily/'), records('practised/')],
    caption: () => captionOf(stage, date, rival),
    note: () => [!game.outcome && wordsNote(id), noteOf(stage, date, rival)].filter(Boolean).join('. '),
    step: () => stepOf(id, date),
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
      const isLost = dailyResult(id, date) === 'started' && !isUnderWay(game);
      if (isLost && !game.outcome && takeUpOldSave(stage, puzzle.seed)) return;
      // A first try whose saved game is gone cannot go on.
      if (isLost) recordDaily({ game: id, date, result: game.outcome?.score ?? 'quit' });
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
export function openDaily(stage: Stage, begun: string): Way {
  const wasBegun = checkDate(begun) && dailyResult(stage.listing.id, begun) !== undefined;
  return dailyWay(stage, wasBegun ? begun : today.value);
}
