import type { GameController } from './controller.js';

/** Which window is open inside the game's box. Opening one pauses the game, and closing it goes on. */
export class Windows {
  name: string | undefined;
  /** A change of option that waits for the player to agree to quit. */
  pending: readonly [name: string, value: unknown] | undefined;
  readonly #game: GameController;
  #opener: Element | null | undefined;
  #wasRunning = false;

  constructor(game: GameController) {
    this.#game = game;
  }

  open(name: string): void {
    const game = this.#game;
    if (!this.name) this.#wasRunning = game.isRunning;
    this.#opener = game.host.shadowRoot?.activeElement;
    this.name = name;
    this.pending = undefined;
    game.pause();
    game.focus.moveOn();
  }

  close(): void {
    if (this.name === 'help') this.#game.preferences.set('seenHelp', true);
    this.name = this.pending = undefined;
    this.#game.host.requestUpdate();
  }

  /** Closes the window as the player does, and puts them back where they were. */
  leave(): void {
    this.close();
    if (this.#wasRunning && this.#game.isUnderWay) this.#game.resume();
    else this.#game.focus.moveOn(this.#opener);
  }

  /** Changes an option, after asking if that would end a game. */
  change(name: string, value: unknown): void {
    const game = this.#game;
    if (!game.isUnderWay) return game.choose(name, value);
    this.pending = [name, value];
    game.focus.moveOn();
  }

  answer(agrees: boolean): void {
    if (agrees && this.pending) this.#game.choose(...this.pending);
    this.pending = undefined;
    this.#game.focus.moveOn();
  }
}
