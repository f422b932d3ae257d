import type { Parsed } from './parse.js';

/** What a finished game is worth. Each game adds its own figures. */
export interface Outcome {
  readonly score: number;
}

/** The result of one move or tick. A refused move gives what a tick would, plus the reason. */
export interface Step<State, Event, Reason> {
  readonly state: State;
  readonly events: readonly Event[];
  readonly refused?: Reason;
}

/**
 * A pure engine. Every `at` is game time: whole milliseconds since the start, pauses left out.
 * With no type arguments it stands for any game.
 */
export interface Game<
  Options extends object = object,
  State = unknown,
  Action extends object = object,
  Event = unknown,
  Reason extends string = string,
  View = unknown,
  Result extends Outcome = Outcome,
> {
  readonly id: string;
  /** Names the rules and word pack that seeds depend on. */
  readonly edition: string;
  /** Fills in defaults and refuses unknown keys. */
  parseOptions(input: unknown): Parsed<Options>;
  parseAction(input: unknown): Parsed<Action>;
  /** Equal exactly when scores are comparable. */
  mode(options: Options): string;
  /** Throws on options that do not parse. */
  start(options: Partial<Options>, seed: string): State;
  /** Applies every deadline up to and including `at`, each as of its own time, and then the action. */
  reduce(state: State, action: Action | { readonly type: 'tick' }, at: number): Step<State, Event, Reason>;
  /** When time alone next changes the state. */
  deadline(state: State): number | null;
  /** What a player may see: never a secret. */
  view(state: State): View;
  /** `null` until the game is over. */
  outcome(state: State): Result | null;
  /** The same game under the rules of an earlier edition, if it can play those. `replay` asks for it. */
  stepBack?(edition: string): Game<Options, State, Action, Event, Reason, View, Result> | undefined;
  /** A move that `Play` makes and logs after a pause. */
  onResume?(state: State): Action | null;
}

export const TICK = { type: 'tick' } as const;
