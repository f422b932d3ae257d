// Spaceman's engine, with a shorter way to write a long game into a SCORM bookmark.
import {
  loadSpaceman,
  SPACEMAN_GRADING,
  wordsPlayed,
  type SpacemanState,
  type WordResult,
} from '@orbit-arcade/spaceman-core';
import type { GameEngine, LoggedStep } from '../contract/engine.js';

/** A finished word: the sum of the flags that apply, its hints, and its wrong letters or attempts. */
type Summary = readonly [flags: number, hints: number, ...mistakes: string[]];

const WON = 1;
const SHOWN = 2;
/** In a test, which takes a word that is lost with no attempt for one that ran out of time. */
const HANDED_IN = 4;
const NEXT = { type: 'next' };
/** One deadline passes. */
const TIME_RUNS_OUT = 1;

function mistakesOf({ attempts, misses, result }: WordResult): readonly string[] {
  if (!attempts) return misses;
  return result === 'won' ? attempts.slice(0, -1) : attempts;
}

/** A forgotten attempt is a row of dots. It still costs its life, so long as it differs from the others. */
function summarise(played: WordResult, isForgotten: boolean): Summary {
  const mistakes = mistakesOf(played).map((mistake, place) =>
    isForgotten && played.attempts ? '…'.repeat(place + 1) : mistake,
  );
  const flags =
    (played.result === 'won' ? WON : 0) +
    (played.wasShown ? SHOWN : 0) +
    (played.wasHandedIn ? HANDED_IN : 0);
  return [flags, played.hints, ...mistakes];
}

/** Finished words are summarised. If that is still too long, the wrong spellings of the earliest are forgotten. */
function* abridge(state: SpacemanState, steps: readonly LoggedStep[]): Iterable<readonly LoggedStep[]> {
  const played = wordsPlayed(state);
  const lastNext = steps.findLastIndex(
    (step) => typeof step === 'object' && 'type' in step && step.type === 'next',
  );
  const isTest = state.options.task === 'test';
  // A test has no `next`, and nothing is done to its word before that is handed in.
  const ofThisWord = isTest ? [] : steps.slice(lastNext + 1);
  const earlier = isTest ? played : played.slice(0, state.round - 1);
  for (const share of [0, 0.25, 0.5, 0.75, 1]) {
    const summaries = earlier.map((word, place) => summarise(word, place < share * earlier.length));
    yield [...summaries, ...ofThisWord];
  }
}

/** Hints come first, when they are always allowed. A word that was lost with lives left ran out of time. */
function expand(
  { spelling, entry, keys, options }: SpacemanState,
  summary: readonly unknown[],
): LoggedStep[] {
  const [flags, hints, ...mistakes] = summary as Summary;
  const moveOf = (text: string): LoggedStep =>
    spelling ? { type: 'spell', text } : { type: 'guess', letter: text };
  const solution = spelling ? [entry.word] : keys.filter((key) => key !== null);
  const shown = flags & SHOWN ? [{ type: 'show' }] : [];
  if (options.task === 'test')
    return [
      ...shown,
      flags & HANDED_IN ? moveOf(flags & WON ? entry.word : (mistakes[0] ?? '')) : TIME_RUNS_OUT,
    ];
  // With tiles, a lost word is copied.
  const losing = [TIME_RUNS_OUT, ...(options.input ? solution.map(moveOf) : [])];
  return [
    ...shown,
    ...Array.from({ length: hints }, () => ({ type: 'hint' })),
    ...mistakes.map(moveOf),
    ...(flags & WON ? solution.map(moveOf) : losing),
    NEXT,
  ];
}

export const engine: GameEngine<SpacemanState> = {
  // The site reads no clue. Its element fetches those that it shows.
  load: (options) => loadSpaceman({ ...options, meanings: new Map() }),
  grading: SPACEMAN_GRADING,
  abridging: { abridge, expand },
};
