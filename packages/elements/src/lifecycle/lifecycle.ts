import { Play, type Outcome, type Recording } from '@orbit-arcade/game-kit';
import type { Dependencies } from './dependencies.js';
import { openReplay } from './replay.js';
import type { NextGame, SetUp } from './set-up.js';
import {
  attemptOf,
  isDetour,
  isUnderWay,
  type Ended,
  type GameError,
  type LifecycleEvent,
  type LifecycleState,
  type MoveResult,
  type UnderWay,
  type Variation,
} from './state.js';

/**
 * A game's life, as a state machine with no DOM. Two rules keep games from being lost:
 *
 * - The save is the game. It is checked before every start, resume and write, and if another page has changed it,
 *   this one shows that and writes nothing. So the newest progress wins, and a game ends once.
 * - The last call wins. A call that has to wait goes ahead only if no other has been made since.
 */
export class Lifecycle {
  readonly #dependencies: Dependencies;
  #state: LifecycleState = { phase: 'loading', done: Promise.resolve() };
  #setUp: SetUp | undefined;
  /** Counts the calls to `start`, `watch` and `quit`. */
  #calls = 0;
  /** Whether `pause` has been called since the last of them. */
  #isPauseWanted = false;
  #stopListening: (() => void) | undefined;

  constructor(dependencies: Dependencies) {
    this.#dependencies = dependencies;
  }

  get state(): LifecycleState {
    return this.#state;
  }

  get setUp(): SetUp | undefined {
    return this.#setUp;
  }

  get next(): NextGame | undefined {
    return this.#setUp?.next;
  }

  /** Loads the host's set-up, if that is new. The game that was on show stays saved under the old one. */
  followHost(): void {
    const setUp = this.#dependencies.setUp();
    if (setUp === this.#setUp) return;
    if (this.#state.phase === 'playing') this.#state.play.pause();
    this.#load(setUp);
  }

  /** Takes up whatever other pages have stored. */
  catchUp(): void {
    const { phase } = this.#state;
    if (!this.#setUp || phase === 'loading' || phase === 'failed') return;
    if (this.#setUp.rereadChoices()) this.#reportReady();
    this.#yieldIfOvertaken();
  }

  /** Tries a load again, if it failed in a way that may pass. */
  retry(): void {
    const state = this.#state;
    if (state.phase === 'failed' && state.error.reason === 'load-failed')
      this.#load(this.#dependencies.setUp());
  }

  /** Begins a game, or resumes the one under way. Rejects if the set-up cannot be played. */
  async start(variation?: Variation): Promise<void> {
    const call = this.#newCall();
    this.#leaveDetour();
    this.retry();
    await this.#loading();
    while (this.#mustLoad()) await this.#loading();

    const state = this.#state;
    if (state.phase === 'failed') throw new Error(state.error.message);
    if (call !== this.#calls) return;
    if (isUnderWay(state)) state.play.resume();
    else if (this.next) this.#deal(this.next, variation);
    if (this.#isPauseWanted) this.pause();
  }

  dispatch(action: object): void {
    if (this.#state.phase === 'playing') this.#state.play.dispatch(action);
  }

  pause(): void {
    this.#isPauseWanted = true;
    if (this.#state.phase === 'playing') this.#state.play.pause();
    else if (this.#state.phase === 'watching') this.#report({ type: 'paused' });
  }

  resume(): void {
    this.#isPauseWanted = false;
    this.catchUp();
    if (this.#state.phase === 'paused') this.#state.play.resume();
  }

  /** Ends a lesson, or else empties the save. It never drops progress that another page has made since. */
  quit(): void {
    this.#newCall();
    if (attemptOf(this.#state)?.purpose === 'lesson') return this.#showSave();
    this.#leaveDetour();
    if (!attemptOf(this.#state) || this.#yieldIfOvertaken()) return;
    const state = this.#state;
    this.#setUp?.save.clear();
    this.#replace({ phase: 'idle' });
    if (isUnderWay(state))
      this.#report({ type: 'quit', purpose: state.purpose, mode: state.play.game.mode(state.play.options) });
  }

  /** Takes the player's choice for the next game. The game on show is not touched. */
  choose(options: object): void {
    this.#setUp?.choose(options);
    this.#reportReady();
  }

  /** Saves the game between moves: its time and, if given, a new layout. */
  save(layout?: unknown): void {
    const state = this.#state;
    if (state.phase !== 'playing' || this.#yieldIfOvertaken()) return;
    // A save from past a deadline would come back over without ever having ended. The step that is due saves it.
    if (state.play.elapsed >= (state.play.game.deadline(state.play.state) ?? Infinity)) return;
    this.#keep({ ...state, layout: layout ?? state.layout });
  }

  /** Shows a recording at a game time. With `null`, it goes back to the save. */
  async watch(source: Recording | null, at = 0): Promise<void> {
    const call = this.#newCall();
    const state = this.#state;
    if (state.phase === 'watching' && source === state.source) this.#report(state.seek(at));
    else if (source) await this.#openReplay(source, at, call);
    else if (state.phase === 'watching') this.#showSave();
  }

  async #openReplay(source: Recording, at: number, call: number): Promise<void> {
    this.followHost();
    const replay = await openReplay(source, at, this.#dependencies.load);
    while (this.#state.phase === 'loading') await this.#loading();
    if (call !== this.#calls) return;
    if (this.#state.phase === 'playing') this.#state.play.pause();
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
    return this.#state.phase === 'loading';
  }

  #loading(): Promise<void> {
    return this.#state.phase === 'loading' ? this.#state.done : Promise.resolve();
  }

  #load(setUp: SetUp): void {
    const done: Promise<void> = setUp.load(this.#dependencies.load).then((error) => {
      if (this.#state.phase === 'loading' && this.#state.done === done) this.#onLoaded(error);
    });
    this.#setUp = setUp;
    this.#replace({ phase: 'loading', done });
  }

  #onLoaded(error: GameError | undefined): void {
    if (error) {
      this.#replace({ phase: 'failed', error });
      return this.#report({ type: 'failed', error });
    }
    this.#showSave();
    if (this.#state.phase !== 'loading') this.#reportReady();
  }

  #showSave(): void {
    const setUp = this.#setUp ?? this.#dependencies.setUp();
    const saved = setUp.restore(this.#dependencies.clock);
    if (saved === 'needs-loading') this.#load(setUp);
    else this.#replace(saved);
  }

  #leaveDetour(): void {
    if (isDetour(this.#state)) this.#showSave();
  }

  #yieldIfOvertaken(): boolean {
    if (isDetour(this.#state) || !this.#setUp?.save.isOvertaken) return false;
    this.#showSave();
    this.#report({ type: 'overtaken' });
    return true;
  }

  #deal({ game, options }: NextGame, variation: Variation | undefined): void {
    const dependencies = this.#dependencies;
    const play = new Play(
      game,
      { ...options, ...dependencies.suitPlayer?.(options), ...variation?.options },
      dependencies.seedFor(variation),
      dependencies.clock,
    );
    const purpose = variation?.purpose ?? (dependencies.isPractice() ? 'practice' : 'scored');
    const state = { phase: 'playing', play, purpose } as const;
    this.#replace(state);
    this.#keep(state);
    this.#report({ type: 'started', purpose, mode: game.mode(play.options) });
  }

  #onStep(step: MoveResult): void {
    const before = this.#state;
    if (!isUnderWay(before) || this.#yieldIfOvertaken()) return;
    const { play, purpose } = before;
    if (play.outcome) return this.#end(before, play.outcome, step);

    const phase = play.paused ? 'paused' : 'playing';
    this.#keep({ ...before, phase });
    if (phase === 'playing' && before.phase === 'paused') this.#report({ type: 'resumed' });
    this.#report({ type: 'stepped', step, purpose });
    if (phase === 'paused') this.#report({ type: 'paused', purpose });
  }

  #end({ play, purpose }: UnderWay, outcome: Outcome, step: MoveResult): void {
    const best = { game: play.game.id, mode: play.game.mode(play.options), score: outcome.score };
    const isPractice = purpose !== 'scored' || this.#dependencies.isPractice();
    const isNewBest = !isPractice && !!this.#setUp?.store.raiseBest(best);
    const { recording } = play;
    this.#keep({ phase: 'ended', play, purpose, isNewBest });
    this.#report({ type: 'stepped', step, purpose });
    if (purpose !== 'lesson') this.#report({ type: 'ended', outcome, recording, isNewBest, isPractice });
  }

  /** Moves the game on show to a later state of itself, and saves that. */
  #keep(state: UnderWay | Ended): void {
    this.#state = state;
    if (state.purpose !== 'lesson') this.#setUp?.save.write(state);
  }

  /** Puts something else on show. */
  #replace(state: LifecycleState): void {
    this.#stopListening?.();
    // A game that is dropped must not keep its timer.
    attemptOf(this.#state)?.play.pause();
    this.#state = state;
    const play = attemptOf(state)?.play;
    if (play) play.lastMove = this.#dependencies.lastMove;
    this.#stopListening = play?.subscribe((step) => this.#onStep(step));
    this.#report({ type: 'replaced' });
  }

  #reportReady(): void {
    if (this.next) this.#report({ type: 'ready', mode: this.next.mode });
  }

  #report(event: LifecycleEvent): void {
    this.#dependencies.report(event);
  }
}
