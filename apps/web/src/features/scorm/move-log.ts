// A game without its timing, which is most of a recording's size. Only the order of moves and deadlines matters to
// where a game stands, with the time that is left before the next deadline.
import type { Game, Recording } from '@orbit-arcade/game-kit';
import type { Abridging, LoggedStep } from '../../games/contract/engine.js';

export interface MoveLog {
  readonly steps: readonly LoggedStep[];
  /** Milliseconds before the next deadline, if there is one. */
  readonly timeLeft: number | null;
}

/** Plays a game on, and logs the moves that it takes. */
class Run {
  state: unknown;
  time = 0;
  readonly moves: Recording['moves'][number][] = [];
  readonly #game: Game;

  constructor(game: Game, options: object, seed: string) {
    this.#game = game;
    this.state = game.start(options, seed);
  }

  get deadline(): number | null {
    return this.#game.deadline(this.state);
  }

  move(action: object, at: number): void {
    const step = this.#game.reduce(this.state, action, at);
    if (!step.refused) this.moves.push([at, action]);
    this.state = step.state;
    this.time = at;
  }

  /** Lets up to `most` deadlines pass, none of them later than `until`, and says how many did. */
  wait(most: number, until: number): number {
    let passed = 0;
    while (passed < most && this.deadline !== null && this.deadline <= until) {
      this.time = this.deadline;
      this.state = this.#game.reduce(this.state, { type: 'tick' }, this.time).state;
      passed++;
    }
    return passed;
  }
}

export function moveLogOf(
  game: Game,
  { options, seed, moves, elapsed }: Recording,
): MoveLog & { state: unknown } {
  const run = new Run(game, options, seed);
  const steps: LoggedStep[] = [];
  for (const [at, action] of moves) {
    steps.push(run.wait(Infinity, at), action);
    run.move(action, at);
  }
  steps.push(run.wait(Infinity, elapsed));
  const timeLeft = run.deadline === null ? null : run.deadline - elapsed;
  return { steps: steps.filter((step) => step !== 0), timeLeft, state: run.state };
}

/** A recording that stands where the log's game stood. Each of its moves is made as early as it can be. */
export function recordingOf(
  game: Game,
  { options, seed }: Pick<Recording, 'options' | 'seed'>,
  { steps, timeLeft }: MoveLog,
  abridging?: Abridging<unknown>,
): Recording {
  const run = new Run(game, options, seed);
  function take(step: LoggedStep): void {
    if (typeof step === 'number') run.wait(step, Infinity);
    else if (Array.isArray(step)) abridging?.expand(run.state, step).forEach(take);
    else run.move(step, run.time);
  }
  steps.forEach(take);

  const elapsed = Math.max(run.time, (run.deadline ?? 0) - (timeLeft ?? 0));
  return { format: 1, game: game.id, edition: game.edition, options, seed, moves: run.moves, elapsed };
}
