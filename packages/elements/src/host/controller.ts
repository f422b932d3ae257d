import { systemClock, type Game, type Recording } from '@orbit-arcade/game-kit';
import type { ReactiveController } from 'lit';
import { Appearance } from '../chrome/appearance.js';
import { FocusKeeper } from '../chrome/focus.js';
import { FirstPaint } from '../chrome/fonts.js';
import { hostsTitle } from '../chrome/slots.js';
import { Windows } from '../chrome/windows.js';
import { Announcer } from '../feedback/announcer.js';
import { Cues } from '../feedback/cues.js';
import { Speaker } from '../feedback/speaker.js';
import type { Values } from '../i18n/format.js';
import { Language } from '../i18n/language.js';
import { isOn, isPresent, type GameHost } from '../input/attributes.js';
import { forgivePresses } from '../input/presses.js';
import { GameState } from '../lifecycle/game-state.js';
import { Lifecycle } from '../lifecycle/lifecycle.js';
import { restore } from '../lifecycle/restore.js';
import type { LifecycleEvent, Variation } from '../lifecycle/state.js';
import { WinningRun } from '../lifecycle/winning-run.js';
import type { StorageError } from '../storage/local-store.js';
import { Preferences } from '../storage/preferences.js';
import { Countdown } from './countdown.js';
import type { EmbeddedDaily } from '../daily/index.js';
import type { GameContext } from './game-context.js';
import type { GameDefinition } from './game-definition.js';
import { createGameUi, type GameUi } from './game-ui.js';
import { listenForKeys } from './keys.js';
import { Presenter } from './presenter.js';
import { takeSeed } from './seeds.js';
import { SetUpReader } from './set-up-reader.js';

/** An element's controller is not a property of it, where one of a subclass could clash with it. */
const controllers = new WeakMap<GameHost, unknown>();

export function controllerOf(host: GameHost): unknown {
  return controllers.get(host);
}

/** Stands for a daily until its puzzle has come. It is never played. */
const AWAITED_DAILY = { seed: 'daily' };

/** Puts a game's element in the charge of a controller, and gives what the game's own code may use of that. */
export function hostGame<Engine extends Game, Name extends string>(
  host: GameHost,
  definition: GameDefinition<Engine>,
): GameContext<Engine, Name> {
  for (const name of ['load', 'options', 'texts', 'summary'])
    if (!(name in definition)) throw new TypeError(`hostGame needs ${name}.`);
  return new GameController(host, definition);
}

/** @internal Joins a `Lifecycle` to an element: it hands it the page's storage, clock and attributes, and passes calls in. */
export class GameController<Engine extends Game = Game>
  extends GameState<Engine>
  implements ReactiveController
{
  readonly host: GameHost;
  readonly definition: GameDefinition<Engine>;
  readonly announcer: Announcer;
  readonly appearance: Appearance;
  readonly language: Language;
  readonly cues: Cues;
  readonly focus: FocusKeeper;
  readonly windows: Windows;
  readonly preferences: Preferences;
  readonly firstPaint: FirstPaint;
  readonly presenter: Presenter;
  readonly speaker: Speaker;
  readonly winningRun: WinningRun;
  readonly ui: GameUi;
  /** The first thing that went wrong with storage. The player is told once. */
  storageError: StorageError | undefined;
  readonly setUps: SetUpReader;
  protected readonly lifecycle: Lifecycle;
  #daily: EmbeddedDaily | undefined;
  readonly #countdown = new Countdown({
    timeLeft: () => (this.isRunning ? this.timeLeft : null),
    onSecond: () => this.save(),
    onWarning: (count) => this.cues.give({ say: this.text('secondsLeft', { count }) }),
  });

  constructor(host: GameHost, definition: GameDefinition<Engine>) {
    super();
    const setUps = new SetUpReader(host, definition.options, {
      onStorageError: (storageError) => this.#onStorageError(storageError),
      onStorage: () => this.#catchUp(),
    });
    this.setUps = setUps;
    this.host = host;
    this.definition = definition;
    this.announcer = new Announcer(host);
    this.appearance = new Appearance(host);
    this.language = new Language(host, {
      ...definition.texts,
      inFront: () => this.daily?.language ?? definition.texts.inFront?.(),
    });
    this.cues = new Cues(this);
    this.focus = new FocusKeeper(host);
    this.windows = new Windows(this);
    this.preferences = new Preferences({
      store: () => setUps.preferenceStore,
      isOnByDefault: (name) => name === 'sound' && isOn(host.sound),
      onChange: () => {
        this.speaker.follow();
        host.requestUpdate();
      },
    });
    this.speaker = new Speaker(host, definition.sounds ?? {}, () => this.preferences.isOn('sound'));
    this.firstPaint = new FirstPaint(host, this.language, definition.fonts);
    this.presenter = new Presenter(this);
    this.lifecycle = new Lifecycle({
      clock: definition.clock ?? systemClock,
      load: (edition) => this.#load(edition),
      setUp: () => setUps.read(isPresent(host.daily) ? (this.daily?.puzzle ?? AWAITED_DAILY) : undefined),
      seedFor: (variation) => takeSeed(this.daily?.puzzle ?? host, variation),
      isPractice: () => this.daily?.isUsedUp ?? isOn(host.practice),
      suitPlayer: (options) => definition.suitPlayer?.(options),
      lastMove: () => definition.lastMove?.(),
      report: (event) => this.#onLifecycleEvent(event),
    });
    this.winningRun = new WinningRun(this.lifecycle);
    this.ui = createGameUi(this, () => this.presenter.settle());
    forgivePresses(host);
    listenForKeys(this);
    host.addController(this);
    controllers.set(host, this);
  }

  /** Today's puzzle, if the host asks for that and its code has come. */
  get daily(): EmbeddedDaily | undefined {
    return isPresent(this.host.daily) ? this.#daily : undefined;
  }

  /** Whether a window, a pause or an error stands in the stage's place. */
  get isCovered(): boolean {
    return this.windows.isOpen || this.isPaused || this.status === 'failed' || this.awaitsDaily;
  }

  /** Until then, nobody knows whether Start would be the first try, or what its options are. */
  get awaitsDaily(): boolean {
    return this.status === 'loading' && isPresent(this.host.daily);
  }

  readBoard(): void {
    this.cues.give({ say: this.isPaused ? this.text('paused') : this.definition.summary() });
  }

  text(name: string, values: Values = {}): string {
    return (name === 'title' ? hostsTitle(this.host) : undefined) ?? this.language.text(name, values);
  }

  /** Begins a game, or resumes the one under way. */
  async start(variation?: Variation): Promise<void> {
    await this.lifecycle.start(variation);
    if (!this.host.isConnected || document.hidden) this.pause();
  }

  dispatch(action: Exclude<Parameters<Engine['reduce']>[1], { type: 'tick' }>): void {
    this.lifecycle.dispatch(action);
  }

  pause(): void {
    this.lifecycle.pause();
  }

  resume(): void {
    if (this.isWatching) this.windows.close();
    if (this.host.isConnected) this.lifecycle.resume();
  }

  quit(): void {
    this.lifecycle.quit();
  }

  retry(): void {
    this.lifecycle.retry();
  }

  choose(options: object): void {
    this.lifecycle.choose(options);
  }

  /** Saves the game between moves, with a new layout if one is given. */
  save(layout?: unknown): void {
    this.lifecycle.save(layout);
    this.host.requestUpdate();
  }

  restore(recording: Recording): Promise<void> {
    return restore(this.lifecycle, recording);
  }

  watch(recording: Recording | null, at: number): Promise<void> {
    return this.lifecycle.watch(recording, at);
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.#onVisibility);
    if (this.host.hasUpdated) this.#catchUp();
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.#onVisibility);
    // An element that is only being moved is back before this runs.
    queueMicrotask(() => {
      if (this.host.isConnected) return;
      this.pause();
      this.announcer.hush();
      this.speaker.stop();
    });
  }

  hostUpdate(): void {
    this.lifecycle.followHost();
    if (!this.host.hasUpdated) this.windows.offerHelp();
  }

  async #load(edition: string | undefined): Promise<Engine> {
    // The words are the largest download, so the box is drawn first.
    await this.firstPaint.done;
    if (isPresent(this.host.daily)) {
      const { EmbeddedDaily } = await import('../daily/index.js');
      await (this.#daily ??= new EmbeddedDaily(this)).load();
      this.lifecycle.followHost();
    }
    return this.definition.load({ edition });
  }

  readonly #onVisibility = (): void => {
    if (document.hidden) this.pause();
    else this.#catchUp();
  };

  /** A hidden page waits until it is seen, since catching up replays the whole save. */
  #catchUp(): void {
    if (document.hidden) return;
    this.lifecycle.catchUp();
    this.host.requestUpdate();
  }

  #onStorageError(storageError: StorageError): void {
    if (this.storageError) return;
    this.storageError = storageError;
    const notice = { kind: 'storage', title: this.text(storageError), text: '', isLong: true };
    queueMicrotask(() => this.cues.give({ notice }));
  }

  #onLifecycleEvent(event: LifecycleEvent): void {
    this.host.requestUpdate();
    this.#countdown.follow();
    this.daily?.follow(event);
    this.presenter.present(event);
  }
}
