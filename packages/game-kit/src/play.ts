import { systemClock, type Clock } from './clock.js';
import { TICK, type Game, type Outcome, type Step } from './game.js';
import { latest } from './latest.js';
import { accept, type Parsed } from './parse.js';
import { SEED, type Recording } from './recording.js';
import { replay } from './replay-cursor.js';

/** What subscribers hear after a move, a refusal, a deadline, a pause or a resume. */
export interface Change<Action, Event, Reason> {
  readonly events: readonly Event[];
  /** The move that was tried, if there was one. */
  readonly action?: Action;
  readonly refused?: Reason;
}

/** A game in progress: it stamps and logs moves, keeps the clock, and tells subscribers. It starts at once. */
export class Play<
  Options extends object = object,
  State = unknown,
  Action extends object = object,
  Event = unknown,
  Reason extends string = string,
  View = unknown,
  Result extends Outcome = Outcome,
> {
  readonly game: Game<Options, State, Action, Event, Reason, View, Result>;
  /** The options, with their defaults filled in. */
  readonly options: Options;
  /** Gives a move that the player has ready, such as a word that they have written. It is made just before time runs out. */
  lastMove: (() => Action | undefined) | undefined;
  readonly #seed: string;
  readonly #clock: Clock;
  readonly #listeners = new Set<(change: Change<Action, Event, Reason>) => void>();
  readonly #viewOf = latest((state: State) => this.game.view(state));
  readonly #outcomeOf = latest((state: State) => this.game.outcome(state));
  #state: State;
  #moves: Recording['moves'][number][] = [];
  #time = 0;
  /** The clock's reading at game time zero, or `null` while paused or over. */
  #origin: number | null;
  #cancelTimer: (() => void) | undefined;

  constructor(
    game: Game<Options, State, Action, Event, Reason, View, Result>,
    options: Partial<NoInfer<Options>>,
    seed: string,
    clock: Clock = systemClock,
  ) {
    const parsed = game.parseOptions(options);
    if (!parsed.ok) throw new TypeError(parsed.message);
    const parsedSeed = SEED.read(seed);
    if (!parsedSeed.ok) throw new TypeError(`A seed ${parsedSeed.message}.`);
    this.game = game;
    this.options = parsed.value;
    this.#seed = seed;
    this.#clock = clock;
    this.#state = game.start(parsed.value, seed);
    this.#origin = clock.now();
    this.subscribe = this.subscribe.bind(this);
    this.#schedule();
  }

  /** Brings back a saved game, paused. */
  static restore<O extends object, S, A extends object, E, R extends string, V, T extends Outcome>(
    game: Game<O, S, A, E, R, V, T>,
    recording: unknown,
    clock?: Clock,
  ): Parsed<Play<O, S, A, E, R, V, T>> {
    const replayed = replay(game, recording);
    if (!replayed.ok) return replayed;
    const { edition, options, seed, moves, elapsed } = recording as Recording;
    const play = new Play(game.stepBack?.(edition) ?? game, options, seed, clock);
    play.#state = replayed.value.state;
    play.#moves = [...moves];
    play.#time = elapsed;
    play.#origin = null;
    play.#schedule();
    return accept(play);
  }

  get state(): State {
    return this.#state;
  }

  /** The same object until the game changes, as is `outcome`. */
  get view(): View {
    return this.#viewOf(this.#state);
  }

  get outcome(): Result | null {
    return this.#outcomeOf(this.#state);
  }

  get paused(): boolean {
    return this.#origin === null && !this.outcome;
  }

  /** Game time now. It stands still during a pause and after the end. */
  get elapsed(): number {
    return this.#origin === null
      ? this.#time
      : Math.max(this.#time, Math.floor(this.#clock.now() - this.#origin));
  }

  get recording(): Recording {
    const { id, edition } = this.game;
    const { options, elapsed } = this;
    return { format: 1, game: id, edition, options, seed: this.#seed, moves: [...this.#moves], elapsed };
  }

  /** Makes a move now. It is logged unless it is refused. */
  dispatch(action: Action): Step<State, Event, Reason | 'paused'> {
    if (this.paused) return { state: this.#state, events: [], refused: 'paused' };
    const passed = this.#catchUp();
    const step = this.game.reduce(this.#state, action, this.#time);
    if (!step.refused) this.#moves.push([this.#time, { ...action }]);
    this.#state = step.state;
    const events = [...passed, ...step.events];
    this.#publish({ events, action, ...(step.refused && { refused: step.refused }) });
    return { ...step, events };
  }

  /** Stops the clock and its timer. Call it too before dropping an unfinished game. */
  pause(): void {
    if (this.#origin === null) return;
    const events = this.#catchUp();
    this.#origin = null;
    this.#publish({ events });
  }

  resume(): void {
    if (!this.paused) return;
    this.#origin = this.#clock.now() - this.#time;
    const action = this.game.onResume?.(this.#state);
    if (action) this.dispatch(action);
    else this.#publish({ events: [] });
  }

  /** Returns a function that unsubscribes. It is bound, so it can be handed to React's `useSyncExternalStore`. */
  subscribe(listener: (change: Change<Action, Event, Reason>) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Takes deadlines one at a time, so that a game ended by one stops there, however late the timer was. */
  #catchUp(): Event[] {
    const now = this.elapsed;
    const events: Event[] = [];
    let due = this.game.deadline(this.#state);
    while (due !== null && due <= now) {
      events.push(...this.#makeLastMove(due - 1));
      if (this.outcome) break;
      const step = this.game.reduce(this.#state, TICK, due);
      this.#state = step.state;
      this.#time = due;
      events.push(...step.events);
      due = this.game.deadline(this.#state);
    }
    if (!this.outcome) this.#time = now;
    return events;
  }

  #makeLastMove(at: number): readonly Event[] {
    const action = at >= this.#time ? this.lastMove?.() : undefined;
    const step = action && this.game.reduce(this.#state, action, at);
    if (!step || step.refused) return [];
    this.#moves.push([at, { ...action }]);
    this.#state = step.state;
    this.#time = at;
    return step.events;
  }

  #schedule(): void {
    this.#cancelTimer?.();
    const due = this.#origin === null ? null : this.game.deadline(this.#state);
    this.#cancelTimer =
      due === null
        ? undefined
        : this.#clock.schedule(
            () => this.#publish({ events: this.#catchUp() }),
            Math.max(0, due - this.elapsed),
          );
  }

  #publish(change: Change<Action, Event, Reason>): void {
    if (this.outcome) this.#origin = null;
    this.#schedule();
    for (const listener of [...this.#listeners]) listener(change);
  }
}
