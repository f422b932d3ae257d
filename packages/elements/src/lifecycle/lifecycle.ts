import { Play, type Outcome, type Recording } from '@orbit-arcade/game-kit';
import { attemptOf, isDetour, isUnderWay } from './state.js';
import type { Ended, Failure, Happening, Life, Step, UnderWay, Variation } from './state.js';
import type { NextGame, SetUp } from './set-up.js';
import type { Surroundings } from './dependencies.js';

/**
 * A game's life, as a state machine with no DOM. Two rules keep games from being lost:
 *
 * - The save is the game. It is checked before every start, resume and write, and if another page has changed it,
 *   this one shows that and writes nothing. So the newest progress wins, and a game ends once.
 * - The last call wins. A call that has to wait goes ahead only if no other has been made since.
 */
export class Lifecycle {
  readonly #world: Surroundings;
  #life: Life = { phase: 'loading', done: Promise.resolve() };
  #setUp: SetUp | undefined;
  /** Counts the calls to `start`, `watch` and `quit`. */
  #calls = 0;
  /** Whether `pause` has been called since the last of them. */
  #isPauseWanted = false;
  #stopListening: (() => void) | undefined;

  constructor(world: Surroundings) {
    this.#world = world;
  }

  get life(): Life {
    return this.#life;
  }

  get setUp(): SetUp | undefined {
    return this.#setUp;
  }

  get next(): NextGame | undefined {
    return this.#setUp?.next;
  }

  /** Loads the host's set-up, if that is new. The game that was on show stays saved under the old one. */
  followHost(): void {
    const setUp = this.#world.setUp();
    if (setUp === this.#setUp) return;
    if (this.#life.phase === 'playing') this.#life.play.pause();
    this.#load(setUp);
  }

  /** Takes up whatever other pages have stored. */
  catchUp(): void {
    const { phase } = this.#life;
    if (!this.#setUp || phase === 'loading' || phase === 'failed') return;
    if (this.#setUp.rereadChoices()) this.#reportReady();
    this.#yieldIfOvertaken();
  }

  /** Tries a load again, if it failed in a way that may pass. */
  retry(): void {
    const life = this.#life;
    if (life.phase === 'failed' && life.failure.reason === 'load-failed') this.#load(this.#world.setUp());
  }

  /** Begins a game, or resumes the one under way. Rejects if the set-up cannot be played. */
  async start(variation?: Variation): Promise<void> {
    const call = this.#newCall();
    this.#leaveDetour();
    this.retry();
    await this.#loading();
    while (this.#mustLoad()) await this.#loading();

    const life = this.#life;
    if (life.phase === 'failed') throw new Error(life.failure.message);
    if (call !== this.#calls) return;
    if (isUnderWay(life)) life.play.resume();
    else if (this.next) this.#deal(this.next, variation);
    if (this.#isPauseWanted) this.pause();
  }

  dispatch(action: object): void {
    if (this.#life.phase === 'playing') this.#life.play.dispatch(action);
  }

  pause(): void {
    this.#isPauseWanted = true;
    if (this.#life.phase === 'playing') this.#life.play.pause();
    else if (this.#life.phase === 'watching') this.#report({ type: 'paused' });
  }

  resume(): void {
    this.#isPauseWanted = false;
    this.catchUp();
    if (this.#life.phase === 'paused') this.#life.play.resume();
  }

  /** Ends a lesson, or else empties the save. It never drops progress that another page has made since. */
  quit(): void {
    this.#newCall();
    if (attemptOf(this.#life)?.purpose === 'lesson') return this.#showSave();
    this.#leaveDetour();
    if (!attemptOf(this.#life) || this.#yieldIfOvertaken()) return;
    const life = this.#life;
    this.#setUp?.save.clear();
    this.#replace({ phase: 'idle' });
    if (isUnderWay(life))
      this.#report({ type: 'quit', purpose: life.purpose, mode: life.play.game.mode(life.play.options) });
  }

  /** Takes the player's choice for the next game. The game on show is not touched. */
  choose(options: object): void {
    this.#setUp?.choose(options);
    this.#reportReady();
  }

  /** Saves the game between moves: its time and, if given, a new layout. */
  save(layout?: unknown): void {
    const life = this.#life;
    if (life.phase !== 'playing' || this.#yieldIfOvertaken()) return;
    // A save from past a deadline would come back over without ever having ended. The step that is due saves it.
    if (life.play.elapsed >= (life.play.game.deadline(life.play.state) ?? Infinity)) return;
    this.#keep({ ...life, layout: layout ?? life.layout });
  }

  /** Shows a recording at a game time. With `null`, it goes back to the save. */
  async watch(source: Recording | null, at = 0): Promise<void> {
    const call = this.#newCall();
    const life = this.#life;
    if (life.phase === 'watching' && source === life.source) this.#report(life.seek(at));
    else if (source) await this.#openReplay(source, at, call);
    else if (life.phase === 'watching') this.#showSave();
  }

  async #openReplay(source: Recording, at: number, call: number): Promise<void> {
    this.followHost();
    const { openReplay } = await import('./replay.js');
    const replay = await openReplay(source, at, this.#world.load);
    while (this.#life.phase === 'loading') await this.#loading();
    if (call !== this.#calls) return;
    if (this.#life.phase === 'playing') this.#life.play.pause();
    this.#replace(replay);
  }

  #newCall(): number {
    this.#isPauseWanted = false;
    return ++this.#calls;
  }

  /** Takes up the host's latest set-up and the latest save, and says whether that has begun another load. */
  #mustLoad(): boolean {
    this.followHost();
    this.catchUp();
    return this.#life.phase === 'loading';
  }

  #loading(): Promise<void> {
    return this.#life.phase === 'loading' ? this.#life.done : Promise.resolve();
  }

  #load(setUp: SetUp): void {
    const done: Promise<void> = setUp.load(this.#world.load).then((failure) => {
      if (this.#life.phase === 'loading' && this.#life.done === done) this.#onLoaded(failure);
    });
    this.#setUp = setUp;
    this.#replace({ phase: 'loading', done });
  }

  #onLoaded(failure: Failure | undefined): void {
    if (failure) {
      this.#replace({ phase: 'failed', failure });
      return this.#report({ type: 'failed', failure });
    }
    this.#showSave();
    if (this.#life.phase !== 'loading') this.#reportReady();
  }

  #showSave(): void {
    const setUp = this.#setUp ?? this.#world.setUp();
    const saved = setUp.restore(this.#world.clock);
    if (saved === 'needs-loading') this.#load(setUp);
    else this.#replace(saved);
  }

  #leaveDetour(): void {
    if (isDetour(this.#life)) this.#showSave();
  }

  #yieldIfOvertaken(): boolean {
    if (isDetour(this.#life) || !this.#setUp?.save.isOvertaken) return false;
    this.#showSave();
    this.#report({ type: 'overtaken' });
    return true;
  }

  #deal({ game, options }: NextGame, variation: Variation | undefined): void {
    const world = this.#world;
    const play = new Play(game, { ...options, ...variation?.options }, world.seedFor(variation), world.clock);
    const purpose = variation?.purpose ?? (world.isPractice() ? 'practice' : 'scored');
    const life = { phase: 'playing', play, purpose } as const;
    this.#replace(life);
    this.#keep(life);
    this.#report({ type: 'started', purpose, mode: game.mode(play.options) });
  }

  #onStep(step: Step): void {
    const before = this.#life;
    if (!isUnderWay(before) || this.#yieldIfOvertaken()) return;
    const { play, purpose } = before;
    if (play.outcome) return this.#end(before, play.outcome, step);

    const phase = play.paused ? 'paused' : 'playing';
    this.#keep({ ...before, phase });
    if (phase === 'playing' && before.phase === 'paused') this.#report({ type: 'resumed' });
    this.#report({ type: 'stepped', step, purpose });
    if (phase === 'paused') this.#report({ type: 'paused', purpose });
  }

  #end({ play, purpose }: UnderWay, outcome: Outcome, step: Step): void {
    const best = { game: play.game.id, mode: play.game.mode(play.options), score: outcome.score };
    const isPractice = purpose !== 'scored' || this.#world.isPractice();
    const isNewBest = !isPractice && !!this.#setUp?.shelf.raiseBest(best);
    const { recording } = play;
    this.#keep({ phase: 'ended', play, purpose, isNewBest });
    this.#report({ type: 'stepped', step, purpose });
    if (purpose !== 'lesson') this.#report({ type: 'ended', outcome, recording, isNewBest, isPractice });
  }

  /** Moves the game on show to a later state of itself, and saves that. */
  #keep(life: UnderWay | Ended): void {
    this.#life = life;
    if (life.purpose !== 'lesson') this.#setUp?.save.write(life);
  }

  /** Puts something else on show. */
  #replace(life: Life): void {
    this.#stopListening?.();
    // A game that is dropped must not keep its timer.
    attemptOf(this.#life)?.play.pause();
    this.#life = life;
    const play = attemptOf(life)?.play;
    if (play) play.lastMove = this.#world.lastMove;
    this.#stopListening = play?.subscribe((step) => this.#onStep(step));
    this.#report({ type: 'replaced' });
  }

  #reportReady(): void {
    if (this.next) this.#report({ type: 'ready', mode: this.next.mode });
  }

  #report(happening: Happening): void {
    this.#world.report(happening);
  }
}
