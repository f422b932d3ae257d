import { charactersOf } from './alphabet.js';
import { safeClue } from './own-words.js';
import { deadline } from './rules.js';
import { livesLeft, whyNoHint, type SpacemanState, type WordResult } from './state.js';

export interface SpacemanView {
  /** `decided` waits for `next`. */
  readonly phase: 'guessing' | 'decided' | 'over';
  /** A character for each position, or `null` for a blank. */
  readonly pattern: readonly (string | null)[];
  readonly livesLeft: number;
  /** `null` until the word is decided, as is `result`. */
  readonly answer: string | null;
  readonly result: 'won' | 'lost' | null;
  readonly clue: string | null;
  /** Every letter that may be guessed, and how it went. */
  readonly keyboard: readonly { readonly letter: string; readonly mark: 'hit' | 'miss' | null }[];
  readonly canHint: boolean;
  /** Counts from 1. */
  readonly round: number;
  readonly rounds: number | 'streak';
  readonly score: number;
  readonly endsAt: number | null;
}

export interface SpacemanOutcome {
  readonly score: number;
  readonly words: readonly WordResult[];
}

export function view(state: SpacemanState): SpacemanView {
  const { phase, entry, keys, guessed, round, score } = state;
  const guessing = phase === 'guessing';
  return {
    phase,
    pattern: charactersOf(entry.word).map((character, place) => {
      const key = keys[place];
      return !key || guessed.includes(key) ? character : null;
    }),
    livesLeft: livesLeft(state),
    answer: guessing ? null : entry.word,
    result: guessing ? null : (state.results.at(-1)?.at(-1)?.result ?? null),
    clue: guessing ? safeClue(entry) : (entry.clue ?? null),
    keyboard: state.keyboard.map((letter) => ({
      letter,
      mark: guessed.includes(letter) ? (keys.includes(letter) ? 'hit' : 'miss') : null,
    })),
    canHint: guessing && !whyNoHint(state),
    round,
    rounds: state.options.rounds,
    score,
    endsAt: deadline(state),
  };
}

export function outcome(state: SpacemanState): SpacemanOutcome | null {
  return state.phase === 'over' ? { score: state.score, words: state.results.flat() } : null;
}
