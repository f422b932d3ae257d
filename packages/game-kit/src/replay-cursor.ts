import { TICK, type Game, type Outcome } from './game.js';
import { latest } from './latest.js';
import { accept, quote, reject, type Parsed } from './parse.js';
import { parseRecording, type Recording } from './recording.js';

type AnyGame<State, Event, Result extends Outcome> = Game<
  object,
  State,
  object,
  Event,
  string,
  unknown,
  Result
>;

/** A place in a recording, which can be moved. It trusts nothing: each move is checked as it is reached. */
export class ReplayCursor<State = unknown, Event = unknown, Result extends Outcome = Outcome> {
  readonly game: AnyGame<State, Event, Result>;
  readonly recording: Recording;
  /** The recording's options, with their defaults filled in. */
  readonly options: object;
  readonly #viewOf = latest((state: State) => this.game.view(state));
  readonly #outcomeOf = latest((state: State) => this.game.outcome(state));
  #state: State;
  #elapsed = 0;
  #movesMade = 0;

  private constructor(game: AnyGame<State, Event, Result>, recording: Recording, options: object) {
    this.game = game;
    this.recording = recording;
    this.options = options;
    this.#state = game.start(options, recording.seed);
  }

  /** A cursor at the start of a recording, if its shape, game, edition and options are right. */
  static open<State, Event, Result extends Outcome>(
    newest: AnyGame<State, Event, Result>,
    input: unknown,
  ): Parsed<ReplayCursor<State, Event, Result>> {
    const parsed = parseRecording(input);
    if (!parsed.ok) return parsed;
    const recording = parsed.value;
    const game = newest.stepBack?.(recording.edition) ?? newest;
    if (recording.game !== game.id) {
      return reject('wrong-game', `This is a recording of ${quote(recording.game)}, not of ${game.id}.`);
    }
    if (recording.edition !== game.edition) {
      const message = `This recording needs edition ${quote(recording.edition)}, not ${game.edition}.`;
      return reject('wrong-edition', message);
    }
    const options = game.parseOptions(recording.options);
    if (!options.ok) return reject('bad-options', options.message, options.detail);
    return accept(new ReplayCursor(game, recording, options.value));
  }

  /** A cursor at the end of a recording, if every move in it is right too. */
  static openAtEnd<State, Event, Result extends Outcome>(
    game: AnyGame<State, Event, Result>,
    input: unknown,
  ): Parsed<ReplayCursor<State, Event, Result>> {
    const opened = ReplayCursor.open(game, input);
    if (!opened.ok) return opened;
    const played = opened.value.seek(Infinity);
    return played.ok ? opened : played;
  }

  get state(): State {
    return this.#state;
  }

  /** The game time that the cursor stands at. */
  get elapsed(): number {
    return this.#elapsed;
  }

  /** The same object until the game changes, as is `outcome`. */
  get view(): unknown {
    return this.#viewOf(this.#state);
  }

  get outcome(): Result | null {
    return this.#outcomeOf(this.#state);
  }

  get isAtEnd(): boolean {
    return this.#movesMade === this.recording.moves.length && this.#elapsed === this.recording.elapsed;
  }

  /**
   * Goes to a game time, and gives the events on the way. Going back begins again from the start.
   * It stops early after `mostMoves`, so that a long recording can be checked a slice at a time.
   */
  seek(time: number, mostMoves = Infinity): Parsed<Event[]> {
    if (Number.isNaN(time)) throw new RangeError('Game time is milliseconds, not NaN.');
    const { moves, elapsed: end } = this.recording;
    const target = Math.max(0, Math.min(Math.floor(time), end));
    if (target < this.#elapsed) this.#rewind();

    const events: Event[] = [];
    for (let made = 0; ; made++) {
      const move = moves[this.#movesMade];
      // At the end every move is due, so that one stamped after the end is refused and not passed over.
      if (!move || (move[0] > target && target < end)) break;
      if (made === mostMoves) return accept(events);
      const step = this.#make(move);
      if (!step.ok) return step;
      events.push(...step.value);
    }

    const tick = this.game.reduce(this.#state, TICK, target);
    this.#state = tick.state;
    this.#elapsed = target;
    return accept([...events, ...tick.events]);
  }

  #rewind(): void {
    this.#state = this.game.start(this.options, this.recording.seed);
    this.#elapsed = 0;
    this.#movesMade = 0;
  }

  #make([at, input]: Recording['moves'][number]): Parsed<readonly Event[]> {
    const move = this.#movesMade + 1;
    if (at < this.#elapsed || at > this.recording.elapsed) {
      return rejectMove(move, 'time-runs-backwards', `Time runs backwards at move ${move}.`);
    }
    const action = this.game.parseAction(input);
    if (!action.ok) return rejectMove(move, 'bad-action', `Move ${move}: ${action.message}`);
    const step = this.game.reduce(this.#state, action.value, at);
    if (step.refused) return rejectMove(move, 'illegal-move', `Move ${move} is refused: ${step.refused}.`);

    this.#state = step.state;
    this.#elapsed = at;
    this.#movesMade = move;
    return accept(step.events);
  }
}

function rejectMove(move: number, reason: string, message: string): Parsed<never> {
  return reject(reason, message, { code: 'bad-move', values: { move } });
}

/** Plays a recording again, trusting nothing in it. */
export function replay<State, Result extends Outcome>(
  game: Game<object, State, object, unknown, string, unknown, Result>,
  recording: unknown,
): Parsed<{ state: State; outcome: Result | null }> {
  const played = ReplayCursor.openAtEnd(game, recording);
  return played.ok ? accept({ state: played.value.state, outcome: played.value.outcome }) : played;
}
