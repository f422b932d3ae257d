import { createTray, reduceTray, type Tray, type TrayAction } from '@orbit-arcade/wordfinder-core';
import type { ReactiveController } from 'lit';
import { beginTravel } from './art.js';
import { rackText, spell, type Controller } from './speech.js';

/** The tray of the rack on show: it takes the player's handling of tiles, says what moved, and slides them. */
export class Tiles implements ReactiveController {
  readonly #game: Controller;
  #tray = createTray([]);
  #drawn: Tray | undefined;
  #rackCount: number | undefined;
  #shuffles = 0;
  #finishTravel: (() => void) | undefined;

  constructor(game: Controller) {
    this.#game = game;
    game.host.addController(this);
  }

  get tray(): Tray {
    const { view } = this.#game;
    if (view && view.rackCount !== this.#rackCount) {
      this.#rackCount = view.rackCount;
      this.#tray = createTray(view.rack);
    }
    return this.#tray;
  }

  clear(): void {
    this.#rackCount = undefined;
  }

  move(action: TrayAction): void {
    const game = this.#game;
    if (!game.isRunning) return;
    const before = this.tray;
    const { picked, word, letters } = (this.#tray = reduceTray(before, action));
    if (action.type === 'shuffle') game.voice.announce(rackText(game, this.#tray));
    else if (action.type === 'type' && before.word === word) {
      game.voice.announce(game.text('noTile', { letter: spell(action.letter) }));
    } else if (picked !== null)
      game.voice.announce(game.text('picked', { letter: spell([letters[picked]]) }));
    else game.voice.announce(spell(word) || game.text('holdersEmpty'));
  }

  shuffle(): void {
    const { current } = this.#game;
    if (current) this.move({ type: 'shuffle', order: current.game.shuffle(current.state, ++this.#shuffles) });
  }

  check(): void {
    const { word } = this.tray;
    this.#tray = reduceTray(this.#tray, { type: 'reset' });
    this.#game.dispatch({ type: 'submit', word });
  }

  /** Lays out a word from a recording, which does not say how the tiles were moved. */
  act(word: string): void {
    const empty = reduceTray(this.tray, { type: 'reset' });
    const isOfThisRack = this.#game.view?.found.includes(word);
    this.#tray = Array.from(isOfThisRack ? word : '').reduce(
      (tray, letter) => reduceTray(tray, { type: 'type', letter }),
      empty,
    );
  }

  hostUpdate(): void {
    if (this.tray !== this.#drawn) this.#finishTravel = beginTravel(this.#game.host.renderRoot);
    this.#drawn = this.tray;
  }

  hostUpdated(): void {
    this.#finishTravel?.();
    this.#finishTravel = undefined;
  }
}
