import { Play, type Change, type Game, type Recording } from '@orbit-arcade/game-kit';
import type { ReactiveController } from 'lit';
import type { ShelfTrouble } from '../storage/shelf.js';
import { readOption } from './attributes.js';
import { emit } from './events.js';
import { FocusKeeper } from './focus.js';
import { loadFonts, type Font } from './fonts.js';
import type { Message, SharedMessage, Values } from './messages.js';
import { nextPaint } from './next-paint.js';
import { Preferences } from './preferences.js';
import { SetUp, signatureOf, type GameHost, type Loader, type SetUpError } from './set-up.js';
import { Voice } from './voice.js';
import { Watching } from './watching.js';
import { Windows } from './windows.js';

type StepOf<Engine extends Game> = ReturnType<Engine['reduce']>;
export type ChangeOf<Engine extends Game> = Change<
  object,
  StepOf<Engine>['events'][number],
  NonNullable<StepOf<Engine>['refused']>
>;

/** What makes one game's element different from another's. */
export interface GameParts<Engine extends Game, Name extends string> {
  load: Loader<Engine>;
  readonly fonts: readonly Font[];
  readonly messages: Readonly<Record<Name, Message>>;
  /** A game has begun, come back, or gone. */
  onReset(): void;
  onChange(change: ChangeOf<Engine>): void;
}

const WARNINGS = [60, 10];

/** The life of a game inside an element: loading, starting, saving, pausing and ending. */
export class GameController<
  Engine extends Game = Game,
  Name extends string = string,
> implements ReactiveController {
  readonly host: GameHost;
  readonly voice: Voice;
  readonly focus: FocusKeeper;
  readonly windows: Windows;
  readonly preferences: Preferences;
  setUp: SetUp | undefined;
  play: Play | undefined;
  watching: Watching | undefined;
  error: { title: string; text: string; retry?: () => void } | undefined;
  trouble: ShelfTrouble | undefined;
  /** Whether the game is a lesson, which is not scored, saved or reported. */
  isLesson = false;
  isNewBest = false;
  hasFonts = false;
  readonly #parts: GameParts<Engine, Name>;
  /** A game with options of its own, such as only the missed words, sets no best. */
  #isAltered = false;
  #painted: Promise<unknown> | undefined;
  #opening: Promise<void> | undefined;
  #unsubscribe: (() => void) | undefined;
  #clockTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: GameHost, parts: GameParts<Engine, Name>) {
    this.host = host;
    this.#parts = parts;
    this.voice = new Voice(host, parts.messages);
    this.focus = new FocusKeeper(host);
    this.windows = new Windows(this);
    this.preferences = new Preferences(host, () => this.setUp?.keepsakes);
    host.addController(this);
  }

  /** The game on show, live or watched. */
  get current(): { game: Engine; state: ReturnType<Engine['start']> } | undefined {
    return (this.watching ?? this.play) as GameController<Engine>['current'];
  }

  get view(): ReturnType<Engine['view']> | null {
    return (this.current?.game.view(this.current.state) ?? null) as GameController<Engine>['view'];
  }

  get outcome(): ReturnType<Engine['outcome']> | null {
    return (this.current?.game.outcome(this.current.state) ?? null) as GameController<Engine>['outcome'];
  }

  /** The options of the game on show, or else of the next one. */
  get options(): Parameters<Engine['mode']>[0] | undefined {
    return (this.watching ?? this.play ?? this.setUp?.ready)?.options;
  }

  get nextOptions(): Parameters<Engine['mode']>[0] | null {
    return this.setUp?.ready?.options ?? null;
  }

  get recording(): Recording | null {
    return this.isLesson ? null : ((this.watching ?? this.play)?.recording ?? null);
  }

  get isPaused(): boolean {
    return !!this.play?.paused && !this.watching;
  }

  get isUnderWay(): boolean {
    return !!this.play && !this.play.outcome;
  }

  get isRunning(): boolean {
    return this.isUnderWay && !this.play?.paused;
  }

  get best(): number {
    const table = this.watching ?? (this.isLesson ? undefined : this.play) ?? this.setUp?.ready;
    return (table && this.setUp?.keepsakes.shelf.best(table.game.id, table.game.mode(table.options))) ?? 0;
  }

  /** Milliseconds until the view's `endsAt`. */
  get timeLeft(): number | null {
    const endsAt = (this.view as { endsAt?: number | null } | null)?.endsAt;
    return endsAt ? Math.max(0, endsAt - ((this.watching ?? this.play)?.elapsed ?? 0)) : null;
  }

  text(name: Name | SharedMessage, values?: Values): string {
    return this.voice.text(name, values);
  }

  /** Begins a game, or resumes the one under way. `changes` alter the options for this game only. */
  async start(changes?: Partial<Parameters<Engine['mode']>[0]>, isLesson = false): Promise<void> {
    this.error?.retry?.();
    let opening;
    while (opening !== this.#follow()) await (opening = this.#opening);
    const { host } = this;
    const ready = this.setUp?.ready;
    if (!ready) throw new Error(this.error?.text);
    if (this.isUnderWay && !this.isLesson) {
      this.resume();
      return;
    }

    const dealt = changes ? undefined : host.nextSeed;
    if (dealt) host.nextSeed = undefined;
    const seed =
      (isLesson ? undefined : (dealt ?? host.seed)) ?? crypto.getRandomValues(new Uint32Array(3)).join('-');
    const play = new Play(ready.game, { ...ready.options, ...changes }, seed);
    this.#show(play, isLesson);
    this.#isAltered = !!changes;
    this.windows.close();
    this.focus.moveOn();
    this.#onChange(play, { events: [] });
    if (!isLesson) emit(host, 'game-start', { mode: play.game.mode(play.options) });
    if (!host.isConnected || document.hidden) play.pause();
  }

  dispatch(action: Exclude<Parameters<Engine['reduce']>[1], { type: 'tick' }>): void {
    if (this.isRunning) this.play?.dispatch(action);
  }

  pause(): void {
    this.play?.pause();
  }

  resume(): void {
    if (!this.isPaused || !this.host.isConnected) return;
    this.windows.close();
    this.focus.moveOn();
    this.play?.resume();
  }

  quit(): void {
    const isReported = this.isUnderWay && !this.isLesson;
    this.#show(undefined);
    if (!isReported) return;
    this.setUp?.keepsakes.save(undefined);
    emit(this.host, 'game-quit', null);
  }

  /** Takes the player's choice of an option, which ends any game on show. */
  choose(name: string, value: unknown): void {
    this.quit();
    this.setUp?.choose(name, value);
    this.#tellMode();
  }

  async watch(recording: Recording | null, at: number): Promise<void> {
    if (recording !== (this.watching?.recording ?? null)) {
      await this.#follow();
      this.pause();
      this.watching = recording
        ? await Watching.open(recording, async (edition) => this.#parts.load({ edition }))
        : undefined;
      this.windows.name = undefined;
      this.#parts.onReset();
    }
    const events = this.watching?.seek(at) ?? [];
    if (events.length > 0) this.#parts.onChange({ events });
    this.host.requestUpdate();
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.#onVisibility);
    this.#painted ??= loadFonts(this.#parts.fonts).then(() => {
      this.hasFonts = true;
      this.host.requestUpdate();
      return nextPaint(this.host);
    });
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.#onVisibility);
    // An element that is only being moved is back before this runs.
    queueMicrotask(() => {
      if (this.host.isConnected) return;
      this.pause();
      this.voice.hush();
      this.preferences.speaker.stop();
    });
  }

  hostUpdate(): void {
    void this.#follow();
  }

  readonly #onVisibility = (): void => {
    if (document.hidden) this.pause();
  };

  /** Opens a new set-up if the host has asked for one. The game that was on show stays saved under the old one. */
  #follow(): Promise<void> | undefined {
    if (signatureOf(this.host) !== this.setUp?.signature) this.#opening = this.#open();
    return this.#opening;
  }

  async #open(): Promise<void> {
    this.pause();
    const setUp = (this.setUp = new SetUp(this.host, (trouble) => this.#onTrouble(trouble)));
    this.error = undefined;
    this.#show(undefined);
    try {
      // The words are the largest download, so the box is drawn first.
      await this.#painted;
      const saved = await setUp.open(this.#parts.load);
      if (setUp !== this.setUp) return;
      this.#show(saved);
      if (saved) this.windows.close();
      this.#tellMode();
    } catch (error) {
      if (setUp === this.setUp) this.#fail(error as SetUpError);
    }
  }

  #fail({ reason, message }: SetUpError): void {
    const retry = (): void => void (this.#opening = this.#open());
    this.error =
      reason === 'load-failed'
        ? { title: this.text('loadFailed'), text: this.text('loadFailedText'), retry }
        : { title: this.text('badOption'), text: message };
    this.host.requestUpdate();
    emit(this.host, 'game-error', { reason, message });
    emit(this.host, 'game-notice', { kind: 'fatal', ...this.error });
  }

  #onTrouble(trouble: ShelfTrouble): void {
    if (this.trouble) return;
    this.trouble = trouble;
    queueMicrotask(() => this.voice.notify({ kind: 'storage', title: this.text(trouble), text: '' }));
  }

  #tellMode(): void {
    const ready = this.setUp?.ready;
    if (ready) emit(this.host, 'game-ready', { mode: ready.game.mode(ready.options) });
  }

  #show(play: Play | undefined, isLesson = false): void {
    this.#unsubscribe?.();
    this.pause();
    clearTimeout(this.#clockTimer);
    this.play = play;
    this.watching = undefined;
    this.isLesson = isLesson;
    this.isNewBest = this.#isAltered = false;
    this.#unsubscribe = play?.subscribe((change) => this.#onChange(play, change));
    this.#parts.onReset();
    this.host.requestUpdate();
  }

  #onChange(play: Play, change: Change<object, unknown, string>): void {
    const { host, isLesson, isNewBest } = this;
    const { action, events, refused } = change;
    const { outcome, game } = play;
    const keepsakes = isLesson ? undefined : this.setUp?.keepsakes;
    keepsakes?.save(play);
    const isPractice = this.#isAltered || readOption(host.practice, 'value') === true;
    const best = outcome &&
      !isPractice && { game: game.id, mode: game.mode(play.options), score: outcome.score };
    this.isNewBest = isNewBest || (!!best && !!keepsakes?.shelf.raiseBest(best));
    this.#runClock();
    if (outcome) this.focus.moveOn();
    // What was last said may be what a pause has to hide.
    if (play.paused) this.voice.announce(this.text('paused'));
    this.#parts.onChange(change);
    if (isLesson) return;

    if (action && !refused) emit(host, 'game-move', { action, events });
    if (!outcome) return;
    if (this.isNewBest) {
      this.voice.notify({
        kind: 'new-best',
        title: this.text('newBest'),
        text: this.text('newBestText', { score: outcome.score }),
      });
    }
    emit(host, 'game-end', { outcome, recording: play.recording });
  }

  /** Repaints and saves as each second of a timed game passes. */
  #runClock(): void {
    clearTimeout(this.#clockTimer);
    this.host.requestUpdate();
    const left = this.timeLeft;
    if (!left || !this.isRunning) return;
    this.#clockTimer = setTimeout(
      () => {
        const count = Math.ceil((this.timeLeft ?? 0) / 1000);
        if (WARNINGS.includes(count) && count < left / 1000)
          this.voice.announce(this.text('secondsLeft', { count }));
        this.setUp?.keepsakes.save(this.play);
        this.#runClock();
      },
      left % 1000 || 1000,
    );
  }
}
