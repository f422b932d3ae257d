import { reduceTray, type Tray, type TrayAction } from '@orbit-arcade/wordfinder-core';
import type { ReactiveController } from 'lit';
import { beginTravel } from './art.js';
import { EMPTY_LAYOUT, layoutFor, type Layout } from './layout.js';
import { rackText, spell, type Controller } from './speech.js';

/** The tray of the rack on show: it takes the player's handling of tiles, says what moved, and slides them. */
export class Tiles implements ReactiveController {
  readonly #game: Controller;
  #layout: Layout = EMPTY_LAYOUT;
  #drawn: Tray | undefined;
  #finishTravel: (() => void) | undefined;

  constructor(game: Controller) {
    this.#game = game;
    game.host.addController(this);
  }

  get tray(): Tray {
    const { view, layout } = this.#game;
    if (view && view.rackCount !== this.#layout.rackCount) this.#layout = layoutFor(view, layout);
    return this.#layout.tray;
  }

  /** The next look at the tray takes it from the game that is then on show. */
  forget(): void {
    this.#layout = EMPTY_LAYOUT;
  }

  move(action: TrayAction): void {
    const game = this.#game;
    if (!game.isRunning) return;
    const before = this.tray;
    const tray = reduceTray(before, action);
    this.#lay(tray, action.type === 'shuffle');
    game.announcer.announce(this.#describe(action, before, tray));
  }

  shuffle(): void {
    const { current } = this.#game;
    if (!current) return;
    this.move({ type: 'shuffle', order: current.game.shuffle(current.state, this.#layout.shuffles + 1) });
  }

  check(): void {
    const { tray } = this;
    this.#lay(reduceTray(tray, { type: 'reset' }));
    this.#game.dispatch({ type: 'submit', word: tray.word });
  }

  /** Lays out a word from a recording, which does not say how the tiles were moved. */
  act(word: string): void {
    const isOfThisRack = this.#game.view?.found.includes(word);
    let tray = reduceTray(this.tray, { type: 'reset' });
    for (const letter of isOfThisRack ? word : '') tray = reduceTray(tray, { type: 'type', letter });
    this.#lay(tray);
  }

  hostUpdate(): void {
    if (this.tray !== this.#drawn) this.#finishTravel = beginTravel(this.#game.host.renderRoot);
    this.#drawn = this.tray;
  }

  hostUpdated(): void {
    this.#finishTravel?.();
    this.#finishTravel = undefined;
  }

  #lay(tray: Tray, isShuffled = false): void {
    const { rackCount, shuffles } = this.#layout;
    this.#layout = { rackCount, tray, shuffles: isShuffled ? shuffles + 1 : shuffles };
    this.#game.save(this.#layout);
  }

  #describe(action: TrayAction, before: Tray, after: Tray): string {
    const game = this.#game;
    if (action.type === 'shuffle') return rackText(game, after);
    if (action.type === 'type' && before.word === after.word)
      return game.text('noTile', { letter: spell(action.letter) });
    if (after.picked !== null) return game.text('picked', { letter: spell([after.letters[after.picked]]) });
    return spell(after.word) || game.text('holdersEmpty');
  }
}
