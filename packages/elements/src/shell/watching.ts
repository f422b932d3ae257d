import { parseRecording, replay, type Game, type Recording } from '@orbit-arcade/game-kit';

/** A recording held at one moment. */
export class Watching {
  readonly game: Game;
  readonly recording: Recording;
  readonly options: object;
  state: unknown;
  elapsed = 0;
  #movesMade = 0;

  constructor(game: Game, recording: Recording, options: object) {
    this.game = game;
    this.recording = recording;
    this.options = options;
    this.state = game.start(options, recording.seed);
  }

  static async open(recording: Recording, load: (edition: string) => Promise<Game>): Promise<Watching> {
    const parsed = parseRecording(recording);
    if (!parsed.ok) throw new TypeError(parsed.message);
    const game = await load(recording.edition);
    const replayed = replay(game, recording);
    const options = replayed.ok ? game.parseOptions(recording.options) : replayed;
    if (!options.ok) throw new TypeError(options.message);
    return new Watching(game, recording, options.value);
  }

  /** Goes to a moment. Returns what happened on the way if that was a short step forward, and nothing after a jump. */
  seek(moment: number): unknown[] {
    const { game, recording } = this;
    const at = Math.max(0, Math.min(Math.floor(moment), recording.elapsed));
    const stride = at - this.elapsed;
    if (stride < 0) {
      this.state = game.start(this.options, recording.seed);
      this.#movesMade = 0;
    }
    const due = recording.moves.slice(this.#movesMade).filter(([time]) => time <= at);
    const events = [...due, [at, { type: 'tick' }] as const].flatMap(([time, action]) => {
      const step = game.reduce(this.state, action, time);
      this.state = step.state;
      return step.events;
    });
    this.#movesMade += due.length;
    this.elapsed = at;
    return stride >= 0 && stride <= 1000 ? events : [];
  }
}
