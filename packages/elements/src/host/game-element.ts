import type { Game, Recording } from '@orbit-arcade/game-kit';
import { LitElement, type PropertyDeclarations } from 'lit';
import type * as dailyTexts from '../daily/messages/en.js';
import type { Message } from '../i18n/format.js';
import { attribute, isPresent, parseJson, type SharedProperties } from '../input/attributes.js';
import type { EventsOf, GameEventMap } from '../lifecycle/events.js';
import { controllerOf, type GameController } from './controller.js';

/**
 * The attributes and methods that every game's element has.
 *
 * @fires {CustomEvent<{ mode: string }>} game-ready - The game can start, or the next game's options have changed.
 * @fires {CustomEvent<{ mode: string; isPractice?: boolean }>} game-start - A game has begun.
 * @fires {CustomEvent<{ action: object; events: readonly unknown[]; isPractice?: boolean }>} game-move - A move was accepted.
 * @fires {CustomEvent<null>} game-pause - A game has paused, or a replay has been covered or hidden.
 * @fires {CustomEvent<{ outcome: Result; recording: Recording; isPractice?: boolean }>} game-end - A game is over.
 * @fires {CustomEvent<null>} game-quit - A game was given up.
 * @fires {CustomEvent<null>} game-sync - Another tab has changed the saved game, and this one now shows that.
 * @fires {CustomEvent<{ reason: string; message: string }>} game-error - The game cannot be played: `bad-option`, `wrong-edition` or `load-failed`.
 * @fires {CustomEvent<Notice>} game-notice - Something deserves an alert. Cancel this to show it yourself.
 * @slot bar-start - Your own controls, at the start of the bar.
 * @slot bar-end - Your own controls, at its end.
 * @slot title - Your own name or logo, in place of the game's name.
 * @slot art - Your own picture, in place of the game's.
 * @slot caption - A few words under the game's name.
 * @slot notice - Your own short notices, in the place where the game would show one.
 * @slot before - Your own controls, on the start screen.
 * @slot after - Your own controls, on the results screen.
 * @slot next - Your own next step on the results screen. "Play again" gives way to it.
 * @csspart frame - The whole box.
 * @csspart bar - The bar at its top.
 * @csspart title - The game's name.
 * @csspart stage - All that is under the bar.
 * @csspart button - A button with words on it.
 * @csspart window - Help, settings, a pause or a question.
 * @csspart results - How a finished game went.
 * @csspart notice - A notice that the page has not cancelled.
 * @cssprop --game-background - The background of the box.
 * @cssprop --game-text - The colour of text.
 * @cssprop --game-accent - The colour of headings and of the main button.
 * @cssprop --game-font - One font in place of the game's own.
 * @cssprop --game-radius - The radius of every corner.
 */
// eslint-disable-next-line @typescript-eslint/no-unsafe-declaration-merging -- the interface only narrows what it inherits
export abstract class GameElement<Engine extends Game = Game> extends LitElement implements SharedProperties {
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', delegatesFocus: true };
  static override properties: PropertyDeclarations = {
    seed: {},
    nextSeed: { attribute: false },
    edition: {},
    daily: { converter: isPresent },
    shareUrl: { attribute: 'share-url' },
    sound: attribute('value'),
    practice: attribute('value'),
    theme: {},
    storage: {},
    storageKey: { attribute: 'storage-key' },
    messages: { converter: (text: string | null) => parseJson(text ?? '{}') },
  };

  /** Makes every game the same one. */
  declare seed: string | undefined;
  /** The seed for the next game only. */
  declare nextSeed: string | undefined;
  /** The edition to play. The default is the newest in English. */
  declare edition: string | undefined;
  /** Plays today's puzzle, with one first try, a streak and a Share button. */
  declare daily: boolean | undefined;
  /** The link in a shared daily. The default is this page's. */
  declare shareUrl: string | undefined;
  /** Whether sound is on until the player says otherwise. */
  declare sound: boolean | undefined;
  /** A game that begins or ends while it is on sets no best. */
  declare practice: boolean | undefined;
  /** The default is `dark`. `auto` follows the device. */
  declare theme: SharedProperties['theme'];
  /** With `none`, nothing is stored. */
  declare storage: 'none' | undefined;
  /** Keeps this element's saves and bests apart from others'. */
  declare storageKey: string | undefined;
  /** Replaces any text. */
  declare messages: object | undefined;

  get #game(): GameController<Engine> {
    return controllerOf(this) as GameController<Engine>;
  }

  /** What the player may see, or `null` before a game. It is the same object until the game changes. */
  get view(): ReturnType<Engine['view']> | null {
    return this.#game.current?.view ?? null;
  }

  /** The result of the game on show, or `null` if that is not over. */
  get outcome(): ReturnType<Engine['outcome']> | null {
    return this.#game.current?.outcome ?? null;
  }

  /** Whether the game on show began as practice, as one of only the missed words does. */
  get isPractice(): boolean {
    return this.#game.isPractice;
  }

  /** The game so far, or `null` before one. */
  get recording(): Recording | null {
    return this.#game.recording;
  }

  /** The next game's options, the player's choices included, or `null` until `game-ready`. */
  get options(): Parameters<Engine['mode']>[0] | null {
    return this.#game.nextOptions;
  }

  /** Begins a game, or resumes the one under way. Rejects if the game cannot be played. */
  start(): Promise<void> {
    return this.#game.start();
  }

  /** Stops the clock, and hides the board. */
  pause(): void {
    this.#game.pause();
  }

  /** Goes on with a paused game, or uncovers a replay. */
  resume(): void {
    this.#game.resume();
  }

  /** Gives up the game, even from behind a replay, with no score. Unlike the Quit button, it does not ask first. */
  quit(): void {
    this.#game.quit();
  }

  /** Sets options for the next game as the player would in Settings. A game under way goes on as it is. */
  choose(options: Partial<Parameters<Engine['mode']>[0]>): void {
    this.#game.choose(options);
  }

  /** Puts a recording in the place of the saved game, paused or ended. Rejects if it does not replay. */
  restore(recording: Recording): Promise<void> {
    return this.#game.restore(recording);
  }

  /** Shows a recording as it stood at a game time, and records nothing. `null` stops watching. */
  watch(recording: Recording | null, at = 0): Promise<void> {
    return this.#game.watch(recording, at);
  }
}

/** A listener on a game gets that game's own outcome, actions and events. */
export interface GameElement<Engine extends Game = Game> {
  addEventListener<Name extends keyof GameEventMap>(
    name: Name,
    listener: Listener<this, EventsOf<Engine>[Name]>,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener<Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: Listener<HTMLElement, HTMLElementEventMap[Name]>,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...given: Parameters<HTMLElement['addEventListener']>): void;
  removeEventListener<Name extends keyof GameEventMap>(
    name: Name,
    listener: Listener<this, EventsOf<Engine>[Name]>,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener<Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: Listener<HTMLElement, HTMLElementEventMap[Name]>,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...given: Parameters<HTMLElement['removeEventListener']>): void;
}

type Listener<Target, Heard> = (this: Target, event: Heard) => unknown;

/** Replacements for any of a game's texts. */
export type Messages<Name extends string> = Readonly<
  Partial<Record<Name | keyof typeof dailyTexts.messages, Message>>
>;
