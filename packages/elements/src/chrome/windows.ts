import type { Game } from '@orbit-arcade/game-kit';
import type { LitElement } from 'lit';
import { settle } from '../input/presses.js';
import type { GameState } from '../lifecycle/game-state.js';
import type { Preferences } from '../storage/preferences.js';
import type { FocusKeeper } from './focus.js';

/** The game that the windows open over. */
export interface CoveredGame extends GameState<Game> {
  readonly host: LitElement;
  readonly definition: GameState<Game>['definition'] & { readonly helpSeenPreference?: string };
  readonly focus: FocusKeeper;
  readonly preferences: Preferences;
  pause(): void;
  resume(): void;
  quit(): void;
  choose(options: object): void;
}

/** Asks whether to quit the game under way. */
interface Question {
  /** The change of option that needs a new game, if that is why. */
  readonly change?: object;
}

/** Which window is open inside the game's box. Opening one pauses the game, and closing it goes on. */
export class Windows {
  name: string | undefined;
  /** It stands in front of any window. */
  question: Question | undefined;
  readonly #game: CoveredGame;
  #opener: Element | null | undefined;
  #wasRunning = false;
  /** Whether the help is open because this is a first visit, and not because the player asked. */
  isUnasked = false;

  constructor(game: CoveredGame) {
    this.#game = game;
  }

  get isOpen(): boolean {
    return !!(this.name ?? this.question);
  }

  open(name: string): void {
    this.#interrupt();
    this.name = name;
    this.question = undefined;
  }

  /** Opens the help on a first visit, in a game that wants that. */
  offerHelp(): void {
    const { definition, preferences } = this.#game;
    if (!definition.helpSeenPreference || preferences.isOn(definition.helpSeenPreference)) return;
    this.name = 'help';
    this.isUnasked = true;
  }

  /** Drops whatever no longer fits, now that something else is on show. */
  followGame(): void {
    const game = this.#game;
    this.question = undefined;
    const isShared = this.name === 'help' || this.name === 'settings';
    const hidesAGame = this.isUnasked && !!game.current && !game.isRunning;
    if (!isShared || hidesAGame) this.name = undefined;
  }

  close(): void {
    const { definition, preferences, host } = this.#game;
    if (this.name === 'help' && definition.helpSeenPreference)
      preferences.set(definition.helpSeenPreference, true);
    this.name = undefined;
    this.question = undefined;
    this.isUnasked = false;
    host.requestUpdate();
  }

  /** Closes what is in front as the player does, and puts them back where they were. */
  leave(): void {
    const game = this.#game;
    if (this.question && this.name) {
      this.question = undefined;
      game.focus.moveOn();
      return;
    }
    this.close();
    // If going on costs a move, the pause card says so first.
    const hasCost = !game.isLesson && game.current?.game.onResume?.(game.current.state);
    if (this.#wasRunning && game.isUnderWay && !hasCost) game.resume();
    else if (this.#wasRunning && hasCost) game.focus.moveOn();
    else game.focus.moveOn(this.#opener);
  }

  /** Quits, after asking if that would lose anything. */
  askToQuit(): void {
    if (!this.#game.hasSomethingToLose) return this.#game.quit();
    this.#interrupt();
    this.#ask({});
  }

  /** Changes an option, after asking if that would end a game. */
  change(name: string, value: unknown): void {
    const game = this.#game;
    if (!game.isUnderWay) return game.choose({ [name]: value });
    this.#ask({ change: { [name]: value } });
  }

  agreeToQuit(): void {
    const game = this.#game;
    const change = this.question?.change;
    game.quit();
    if (change) game.choose(change);
    game.focus.moveOn();
  }

  /** The button that agrees may appear under the finger that asked, so at first it ignores even a slow second tap. */
  #ask(question: Question): void {
    const { host, focus } = this.#game;
    this.question = question;
    focus.moveOn();
    void host.updateComplete.then(() => {
      const agree = host.renderRoot.querySelector('.destroys');
      if (agree) settle(agree);
    });
  }

  #interrupt(): void {
    const game = this.#game;
    if (!this.isOpen) this.#wasRunning = game.isRunning;
    this.#opener = game.host.shadowRoot?.activeElement;
    this.isUnasked = false;
    game.pause();
    game.focus.moveOn();
  }
}
