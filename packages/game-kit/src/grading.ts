import type { Game } from './game.js';

/** Every `grade` that a `WordMark` can have. */
export const WORD_GRADES = ['known', 'shown', 'nearly', 'missed', 'out-of-time', 'unfinished'] as const;

/** How one word went, in a game that need not be over. */
export interface WordMark {
  /** An `unfinished` word has had a wrong attempt or a hint, and is not decided. */
  readonly grade: (typeof WORD_GRADES)[number];
  readonly hints: number;
  /** What was written, in order. Guessing letters writes nothing. */
  readonly wrote: string[];
  readonly wasShown?: true;
  /** It was built from letter tiles, and not written on a keyboard. */
  readonly withTiles?: true;
}

/** A word of a teacher's own list. */
export interface ListedWord {
  readonly word: string;
  readonly also?: readonly string[] | undefined;
  readonly clue?: string | undefined;
}

/** One word, as a learning platform is told of it. */
export interface Answer {
  readonly word: string;
  readonly response: string;
  readonly result: 'correct' | 'wrong' | 'neutral';
}

/** Whether a word counts for a pupil or against them. One that was shown was copied, and so counts neither way. */
export function verdictOf({ grade, wasShown }: Pick<WordMark, 'grade' | 'wasShown'>): Answer['result'] {
  if (wasShown) return 'neutral';
  return grade === 'known' ? 'correct' : 'wrong';
}

/** What was written for a word before it was got right, if it ever was. */
export function wrongAttemptsOf({
  grade,
  wrote,
}: Pick<WordMark, 'grade'> & { readonly wrote: readonly string[] }): string[] {
  return ['known', 'shown', 'nearly'].includes(grade) ? wrote.slice(0, -1) : [...wrote];
}

/** How a core's games are marked, for a class report and for a learning platform. */
export interface Grading<State = unknown, Options = object, Engine = Game> {
  /** What a game is worth, where 1 or more is full marks. With nothing to mark, it is `undefined`. */
  shareOf(state: State): number | undefined;
  /** Whether it is a test: no verdict is told before its end, and only the first sitting counts. */
  isTest?(options: Options): boolean;
  /** The words that have been decided. The list only grows as the game goes on. */
  answersOf?(state: State): readonly Answer[];
  /** The words that a teacher sees beside a finished game. */
  missedWords?(state: State, game: Engine): string[];
  /** For a game that is played a word at a time: its own list, if it has one. */
  listOf?(options: Options): readonly ListedWord[] | undefined;
  /** For the same: how each word so far has gone, by the word. */
  markWords?(state: State): Map<string, WordMark>;
  /** For the same: whether its words are written from memory, so that its marks say who can spell them. */
  testsSpelling?(options: Options): boolean;
  /** For the same: what a mark becomes once its word has been corrected. `undefined` says that it tells nothing any more. */
  markAgain?(mark: WordMark, word: ListedWord, options: Options, game: Engine): WordMark | undefined;
}
