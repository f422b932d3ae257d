import type { Game, Grading, LoadOptions } from '@orbit-arcade/game-kit';

type Move = object;
type DeadlinesPassed = number;
/** It stands for several steps, in a form of the game's own. No move is an array. */
type Summary = readonly unknown[];

export type LoggedStep = Move | DeadlinesPassed | Summary;

/** A shorter way to write the steps of a long game. */
export interface Abridging<State> {
  /** Ways to write the game so far, from the fullest to the shortest. */
  abridge(state: State, steps: readonly LoggedStep[]): Iterable<readonly LoggedStep[]>;
  /** The steps that a summary stands for. Any that the game refuses are passed over. */
  expand(state: State, summary: Summary): readonly LoggedStep[];
}

/** What it takes to play and grade a game. A downloaded file holds this, and no more of the game's listing. */
export interface GameEngine<State = unknown> {
  readonly load: (options: LoadOptions) => Game | Promise<Game>;
  readonly grading: Grading<State>;
  readonly abridging?: Abridging<State>;
}
