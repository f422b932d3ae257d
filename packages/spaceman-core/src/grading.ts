// How well a player knew each word.
import { verdictOf, wrongAttemptsOf, type Answer, type Grading, type WordMark } from '@orbit-arcade/game-kit';
import type { Spaceman } from './game.js';
import { isRight } from './judge.js';
import type { SpacemanOptions } from './options.js';
import type { OwnWord } from './own-words.js';
import { LIVES, wordsPlayed, type SpacemanState, type WordResult } from './state.js';

/**
 * - `known`: right first time, with no hint.
 * - `shown`: the same, but the word was on show when it should have been heard or clued.
 * - `nearly`: not known, but right in the end, after a wrong attempt or a hint.
 * - `missed` and `out-of-time`: lost.
 */
export type Grade = 'known' | 'shown' | 'nearly' | 'missed' | 'out-of-time';

/** How well the player knew a word that has been decided. */
export function gradeOf({
  result,
  misses,
  hints,
  attempts,
  wasShown,
  wasHinted,
  wasHandedIn,
}: WordResult): Grade {
  if (result === 'lost' && wasHandedIn) return 'missed';
  if (result === 'lost')
    return misses.length + hints + (attempts?.length ?? 0) < LIVES ? 'out-of-time' : 'missed';
  const wasHelped = attempts ? attempts.length > 1 || hints > 0 : wasHinted;
  if (wasHelped) return 'nearly';
  return wasShown ? 'shown' : 'known';
}

/** Whether the player knew a word: it was right first time, with no hint, and was not shown in place of its cue. */
export function isKnown(played: WordResult): boolean {
  return gradeOf(played) === 'known';
}

/** Whether a word needs more practice. One that was shown, and copied rightly, is neither known nor missed. */
export function isMissed(played: WordResult): boolean {
  return !['known', 'shown'].includes(gradeOf(played));
}

/**
 * The mark of each word so far, by the word. If a word is dealt twice, the first time is the one that tells. A slip counts
 * even in a word that is left undecided, or quitting would wipe it out.
 */
export function markWords(state: SpacemanState): Map<string, WordMark> {
  const marks = new Map<string, WordMark>();
  const tiles = state.options.input && { withTiles: true as const };
  for (const played of wordsPlayed(state)) {
    const { word, hints, attempts = [], wasShown } = played;
    if (!marks.has(word))
      marks.set(word, {
        grade: gradeOf(played),
        hints,
        wrote: [...attempts],
        ...(wasShown && { wasShown }),
        ...tiles,
      });
  }
  const { entry, hints, spelling } = state;
  if (spelling && spelling.wrong.length + hints > 0 && !marks.has(entry.word)) {
    const shown = spelling.isShown && { wasShown: true as const };
    marks.set(entry.word, { grade: 'unfinished', hints, wrote: [...spelling.wrong], ...shown, ...tiles });
  }
  return marks;
}

/**
 * A pupil who wrote the corrected word was right, and whatever they wrote after being told otherwise does not count. One
 * who wrote the typo at once was taught it, so that says nothing of them.
 */
function markAgain(
  mark: WordMark,
  entry: OwnWord,
  options: SpacemanOptions,
  game: Spaceman,
): WordMark | undefined {
  const { wrote, wasShown } = mark;
  if (wrote.length === 0) return mark;
  const round = { ...game.start({ ...options, words: [entry] }, ''), options };
  const rightAt = wrote.findIndex((attempt) => isRight(attempt, round));
  const wasWon = wrongAttemptsOf(mark).length < wrote.length;
  if (wasWon && rightAt === wrote.length - 1) return mark;
  if (rightAt > 0) return { ...mark, grade: 'nearly', wrote: wrote.slice(0, rightAt + 1) };
  // Any hints may have come after the right attempt was refused.
  if (rightAt === 0)
    return { ...mark, grade: wasShown ? 'shown' : 'known', hints: 0, wrote: wrote.slice(0, 1) };
  if (!wasWon) return mark;
  return wrote.length === 1 ? undefined : { ...mark, grade: 'missed' };
}

/** A streak has no last word, so this many earn full marks. */
export const FULL_STREAK = 10;

function answerOf(played: WordResult): Answer {
  const { word, attempts, misses, result } = played;
  const guessed = result === 'won' ? word : misses.join(' ');
  const response = attempts ? (attempts[0] ?? '') : guessed;
  return { word, response, result: verdictOf({ ...played, grade: gradeOf(played) }) };
}

/** The words whose verdicts may be told. A test tells none before its end. */
function wordsTold(state: SpacemanState): WordResult[] {
  return state.options.task === 'test' && state.phase !== 'over' ? [] : wordsPlayed(state);
}

/** A game is worth the share of its words that were known. Words that had to be shown are left out. */
export const SPACEMAN_GRADING: Grading<SpacemanState, SpacemanOptions, Spaceman> = {
  shareOf(state) {
    const { rounds } = state.options;
    const played = wordsTold(state);
    const shown = played.filter(({ wasShown }) => wasShown);
    const marked = rounds === 'streak' ? FULL_STREAK : rounds - shown.length;
    return shown.length < played.length ? played.filter(isKnown).length / marked : undefined;
  },
  isTest: ({ task }) => task === 'test',
  answersOf: (state) => wordsTold(state).map(answerOf),
  missedWords: (state) => wordsPlayed(state).flatMap((each) => (isMissed(each) ? each.word : [])),
  listOf: ({ words }) => words,
  markWords,
  markAgain,
  testsSpelling: ({ task = 'guess' }) => task !== 'guess',
};
