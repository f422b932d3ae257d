import {
  languageOfEdition,
  type Game,
  type Play,
  type Recording,
  type ReplayCursor,
} from '@orbit-arcade/game-kit';
import type { Lifecycle } from './lifecycle.js';
import { attemptOf, isUnderWay, type LifecycleState } from './state.js';

type OptionsOf<Engine extends Game> = Parameters<Engine['mode']>[0];

/** A `Play` or a `ReplayCursor`, in one engine's types. */
interface Shown<Engine extends Game> {
  readonly game: Engine;
  readonly state: ReturnType<Engine['start']>;
  readonly view: ReturnType<Engine['view']>;
  readonly outcome: ReturnType<Engine['outcome']>;
}

/** What templates ask about a game. It is all derived from the lifecycle, in one engine's types. */
export abstract class GameState<Engine extends Game> {
  protected abstract readonly lifecycle: Lifecycle;
  abstract readonly definition: { readonly emptyScore?: number };

  #seen: { readonly state: unknown; readonly view: unknown } | undefined;

  get status(): LifecycleState['phase'] {
    return this.life.phase;
  }

  get life(): LifecycleState {
    return this.lifecycle.state;
  }

  /** The game on show, live or watched. */
  get current(): Shown<Engine> | undefined {
    return this.#shown as GameState<Engine>['current'];
  }

  /** The host is given `current.view`, and could change it, so the game is drawn from a copy of its own. */
  get view(): ReturnType<Engine['view']> | null {
    const shown = this.#shown;
    if (!shown) return null;
    // One drawing asks many times.
    if (this.#seen?.state !== shown.state)
      this.#seen = { state: shown.state, view: shown.game.view(shown.state) };
    return this.#seen?.view as GameState<Engine>['view'];
  }

  /** Has the view made again, when its engine has learned more than it knew. */
  forgetView(): void {
    this.#seen = undefined;
  }

  /** The language of the words of the game on show, or else of the next one. */
  get wordsLanguage(): string {
    const { language } = (this.view ?? {}) as { language?: string };
    return language ?? languageOfEdition((this.#shown ?? this.lifecycle.next)?.game.edition);
  }

  get outcome(): ReturnType<Engine['outcome']> | null {
    const shown = this.#shown;
    return (shown?.game.outcome(shown.state) ?? null) as GameState<Engine>['outcome'];
  }

  /** The options of the game on show, or else of the next one. */
  get options(): OptionsOf<Engine> | undefined {
    return (this.#shown ?? this.lifecycle.next)?.options;
  }

  get nextOptions(): OptionsOf<Engine> | null {
    return this.lifecycle.next?.options ?? null;
  }

  get recording(): Recording | null {
    if (this.life.phase === 'watching') return this.life.source;
    return this.isLesson ? null : (this.#shown?.recording ?? null);
  }

  get layout(): unknown {
    return attemptOf(this.life)?.layout;
  }

  get isPractice(): boolean {
    return attemptOf(this.life)?.purpose === 'practice';
  }

  get isRunning(): boolean {
    return this.life.phase === 'playing';
  }

  get isPaused(): boolean {
    return this.life.phase === 'paused';
  }

  get isUnderWay(): boolean {
    return isUnderWay(this.life);
  }

  get isWatching(): boolean {
    return this.life.phase === 'watching';
  }

  get isLesson(): boolean {
    return attemptOf(this.life)?.purpose === 'lesson';
  }

  /** The best in the mode on show, or else in the next game's. A replay has none: it may be anyone's. */
  get best(): number | null {
    if (this.isWatching) return null;
    const table = (this.isLesson ? undefined : this.#shown) ?? this.lifecycle.next;
    const best =
      (table && this.lifecycle.setUp?.store.best(table.game.id, table.game.mode(table.options))) ?? 0;
    return best > (this.definition.emptyScore ?? 0) ? best : 0;
  }

  /** Whether the game on show set the best that still stands. */
  get isNewBest(): boolean {
    const { life } = this;
    return life.phase === 'ended' && life.isNewBest && life.play.outcome?.score === this.best;
  }

  /** Milliseconds until the view's `endsAt`. */
  get timeLeft(): number | null {
    const endsAt = (this.view as { endsAt?: number | null } | null)?.endsAt;
    return endsAt ? Math.max(0, endsAt - (this.#shown?.elapsed ?? 0)) : null;
  }

  /** The options that the host has set. */
  get fixed(): Readonly<Record<string, unknown>> {
    return this.lifecycle.setUp?.request.fixed ?? {};
  }

  /** Whether quitting would lose anything: a move, or a try at a set puzzle, which may be the one that counts. */
  get hasSomethingToLose(): boolean {
    const { life } = this;
    if (!isUnderWay(life) || life.purpose === 'lesson') return false;
    const isSetPuzzle = this.lifecycle.setUp?.request.seed !== undefined;
    return isSetPuzzle || life.play.recording.moves.length > 0;
  }

  get #shown(): Play | ReplayCursor | undefined {
    return this.life.phase === 'watching' ? this.life.cursor : attemptOf(this.life)?.play;
  }
}
