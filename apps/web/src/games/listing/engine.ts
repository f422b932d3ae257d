/** How one word went. */
export interface Answer {
  readonly word: string;
  readonly response: string;
  /** A word is `neutral` if it was shown, when it should have been heard or clued. */
  readonly result: 'correct' | 'wrong' | 'neutral';
}

type Move = object;
type DeadlinesPassed = number;
/** It stands for several steps, in a form of the game's own. No move is an array. */
type Summary = readonly unknown[];

export type TapeStep = Move | DeadlinesPassed | Summary;

/** A shorter way to write the steps of a long game. */
export interface Abridging<State> {
  /** Ways to write the game so far, from the fullest to the shortest. */
  abridge(state: State, steps: readonly TapeStep[]): Iterable<readonly TapeStep[]>;
  /** The steps that a summary stands for. Any that the game refuses are passed over. */
  expand(state: State, summary: Summary): readonly TapeStep[];
}

/** How one game is reported to a learning platform. */
export interface Grading<State = unknown> {
  /** What a finished game is worth, where 1 is full marks. More than that counts as 1. With nothing to mark, it has no worth. */
  shareOf(state: State): number | undefined;
  /** The words that have been decided. The list only grows as the game goes on. */
  answersOf(state: State): readonly Answer[];
  readonly abridging?: Abridging<State>;
}
