import { systemClock, type Game, type Recording } from '@orbit-arcade/game-kit';
import type { ReactiveController } from 'lit';
import { forgivePresses } from '../input/presses.js';
import type { Happening, Variation } from '../lifecycle/state.js';
import { Lifecycle } from '../lifecycle/lifecycle.js';
import { restore } from '../lifecycle/restore.js';
import type { ShelfTrouble } from '../storage/local-store.js';
import { Announcer } from '../feedback/announcer.js';
import { Appearance } from '../chrome/appearance.js';
import { isOn, type GameHost } from '../input/attributes.js';
import { Countdown } from './countdown.js';
import { Cues } from '../feedback/cues.js';
import { FocusKeeper } from '../chrome/focus.js';
import { FirstPaint } from '../chrome/fonts.js';
import { GameState } from '../lifecycle/game-state.js';
import { HostSetUp } from './set-up-reader.js';
import { listenForKeys } from './keys.js';
import { Language } from '../i18n/language.js';
import type { SharedMessage } from '../chrome/messages/en.js';
import { textFor, type Values } from '../i18n/format.js';
import type { GameParts } from './game-definition.js';
import { Preferences } from '../storage/preferences.js';
import { Presenter } from './presenter.js';
import { takeSeed } from './seeds.js';
import { Windows } from '../chrome/windows.js';

/** An element's controller is not a property of it, where one of a subclass could clash with it. */
const controllers = new WeakMap<GameHost, unknown>();

export function controllerOf(host: GameHost): unknown {
  return controllers.get(host);
}

/** Joins a `Lifecycle` to an element: it hands it the page's storage, clock and attributes, and passes calls in. */
export class GameController<Engine extends Game = Game, Name extends string = string>
  extends GameState<Engine>
  implements ReactiveController
{
  readonly host: GameHost;
  readonly parts: GameParts<Engine>;
  readonly announcer: Announcer;
  readonly appearance: Appearance;
  readonly language: Language;
  readonly cues: Cues;
  readonly focus: FocusKeeper;
  readonly windows: Windows;
  readonly preferences: Preferences;
  readonly firstPaint: FirstPaint;
  readonly presenter: Presenter;
  /** The first thing that went wrong with storage. The player is told once. */
  trouble: ShelfTrouble | undefined;
  protected readonly lifecycle: Lifecycle;
  readonly #countdown = new Countdown({
    timeLeft: () => (this.isRunning ? this.timeLeft : null),
    onSecond: () => this.save(),
    onWarning: (count) => this.cues.give({ say: this.text('secondsLeft', { count }) }),
  });

  constructor(host: GameHost, parts: GameParts<Engine>) {
    super();
    const setUps = new HostSetUp(host, parts.options, {
      onTrouble: (trouble) => this.#onTrouble(trouble),
      onStorage: () => this.#catchUp(),
    });
    this.host = host;
    this.parts = parts;
    this.announcer = new Announcer(host);
    this.appearance = new Appearance(host);
    this.language = new Language(host);
    this.cues = new Cues(this);
    this.focus = new FocusKeeper(host);
    this.windows = new Windows(this);
    this.preferences = new Preferences(host, () => setUps.preferenceShelf, parts.loadSounds);
    this.firstPaint = new FirstPaint(host, parts.fonts, this.language);
    this.presenter = new Presenter(this);
    this.lifecycle = new Lifecycle({
      clock: systemClock,
      // The words are the largest download, so the box is drawn first.
      load: (edition) => this.firstPaint.done.then(() => parts.load({ edition })),
      setUp: () => setUps.read(),
      seedFor: (variation) => takeSeed(host, variation),
      isPractice: () => isOn(host.practice),
      lastMove: () => parts.lastMove?.(),
      report: (happening) => this.#onHappening(happening),
    });
    forgivePresses(host);
    listenForKeys(this);
    host.addController(this);
    controllers.set(host, this);
  }

  /** Whether a window, a pause or an error stands in the stage's place. */
  get isCovered(): boolean {
    return this.windows.isOpen || this.isPaused || this.life.phase === 'failed';
  }

  readBoard(): void {
    this.cues.give({ say: this.isPaused ? this.text('paused') : this.parts.summary() });
  }

  text(name: Name | SharedMessage, values: Values = {}): string {
    return textFor(this, name, values);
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
      this.preferences.speaker.stop();
    });
  }

  hostUpdate(): void {
    this.lifecycle.followHost();
    if (!this.host.hasUpdated) this.windows.offerHelp();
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

  #onTrouble(trouble: ShelfTrouble): void {
    if (this.trouble) return;
    this.trouble = trouble;
    const notice = { kind: 'storage', title: this.text(trouble), text: '', isLong: true };
    queueMicrotask(() => this.cues.give({ notice }));
  }

  #onHappening(happening: Happening): void {
    this.host.requestUpdate();
    this.#countdown.follow();
    this.presenter.present(happening);
  }
}
