import { charactersOf } from './alphabet.js';
import { clueToShow } from './clues.js';
import { deadline } from './rules.js';
import {
  livesLeft,
  whyNoHint,
  wordsPlayed,
  type SpacemanState,
  type Spelling,
  type WordResult,
} from './state.js';

export interface SpacemanView {
  /** `decided` waits for `next`. */
  readonly phase: 'guessing' | 'decided' | 'over';
  /** A character for each position, or `null` for a blank. */
  readonly pattern: readonly (string | null)[];
  /** The language that the word is in, and whether it is read from right to left. */
  readonly language: string;
  readonly isRightToLeft: boolean;
  readonly livesLeft: number;
  /** `null` until the word is decided, as is `result`. */
  readonly answer: string | null;
  readonly result: 'won' | 'lost' | null;
  readonly clue: string | null;
  /** Every letter that may be guessed, and how it went. In spelling, every character that the words need. */
  readonly keyboard: readonly { readonly letter: string; readonly mark: 'hit' | 'miss' | null }[];
  readonly canHint: boolean;
  /** Counts from 1. */
  readonly round: number;
  readonly rounds: number | 'streak';
  /** In a test it is 0 until the end. */
  readonly score: number;
  readonly endsAt: number | null;
  /** Only a list with a topic has it. It is `null` until it is asked for, or the game is over. */
  readonly topic?: string | null;
  /** Only a game of spelling has it. */
  readonly spelling?: {
    /** How this word is given. One that has no usable clue, or that could not be heard, is given by `look`. */
    readonly cue: 'look' | 'listen' | 'clue';
    /** The word, for the interface to show or speak, or `null` if only its clue is given. */
    readonly prompt: string | null;
    /** The wrong attempts at it, in order. */
    readonly wrong: readonly string[];
    /** Whether it is lost, and is on show to be copied. That happens only with tiles. */
    readonly isCopying?: true;
  };
}

export interface SpacemanOutcome {
  readonly score: number;
  readonly words: readonly WordResult[];
}

/** Hebrew, Arabic and their neighbours in Unicode, as the first letter of a word. */
const RIGHT_TO_LEFT = /^\P{L}*[\u0590-\u08ff\ufb1d-\ufefc]/u;

function spellingView(
  { options, entry, writing }: SpacemanState,
  { wrong, isShown, isCopying }: Spelling,
): SpacemanView['spelling'] {
  // Before the third rules, a word with no clue was shown with no mark of it.
  const lacksClue = writing.rules < 3 && options.cue === 'clue' && !clueToShow(entry);
  const cue = isShown || isCopying || lacksClue ? 'look' : (options.cue ?? 'look');
  return { cue, prompt: cue === 'clue' ? null : entry.word, wrong, ...(isCopying && { isCopying }) };
}

/** `meaning` takes the place of a built-in word's clue. It changes no outcome, so it is no part of the state. */
export function view(state: SpacemanState, meaning?: string): SpacemanView {
  const entry = meaning === undefined ? state.entry : { ...state.entry, clue: meaning };
  const { phase, keys, guessed, round, score, spelling } = state;
  const result = phase === 'guessing' ? null : (state.results.at(-1)?.at(-1)?.result ?? null);
  const guessing = phase === 'guessing';
  return {
    phase,
    pattern: charactersOf(entry.word).map((character, place) => {
      if (spelling) return result === 'won' || spelling.uncovered.includes(place) ? character : null;
      const key = keys[place];
      return !key || guessed.includes(key) ? character : null;
    }),
    language: state.writing.language,
    isRightToLeft: RIGHT_TO_LEFT.test(entry.word),
    livesLeft: livesLeft(state),
    answer: guessing ? null : entry.word,
    result,
    clue: guessing ? clueToShow(entry) : (entry.clue ?? null),
    keyboard: state.keyboard.map((letter) => ({
      letter,
      mark: guessed.includes(letter) ? (keys.includes(letter) ? 'hit' : 'miss') : null,
    })),
    canHint: guessing && !whyNoHint(state),
    round,
    rounds: state.options.rounds,
    score: guessing && state.options.task === 'test' ? 0 : score,
    endsAt: deadline(state),
    ...(state.options.topic && { topic: state.isTopicTold || phase === 'over' ? state.options.topic : null }),
    ...(spelling && { spelling: spellingView(state, spelling) }),
  };
}

export function outcome(state: SpacemanState): SpacemanOutcome | null {
  return state.phase === 'over' ? { score: state.score, words: wordsPlayed(state) } : null;
}
