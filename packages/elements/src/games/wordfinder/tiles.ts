import { reduceTray, type Tray, type TrayAction } from '@orbit-arcade/wordfinder-core';
import { TILES_TRAVEL } from './cues.js';
import { rackText, spell, type WordfinderContext } from './descriptions.js';
import { EMPTY_LAYOUT, layoutFor, type Layout } from './layout.js';

/** A player who taps this many different tiles running, and no holder, wants one-tap placing. */
const TELLING_TAPS = 3;

/** The tray of the rack on show: it takes the player's handling of tiles, says what moved, and slides them. */
export class Tiles {
  readonly #game: WordfinderContext;
  #layout: Layout = EMPTY_LAYOUT;
  /** The different tiles that have been tapped running, with nothing else done. */
  #tapped: number[] = [];
  /** The last rack from which a tile was placed. */
  #lastUsedRack: number | undefined;

  constructor(game: WordfinderContext) {
    this.#game = game;
  }

  get tray(): Tray {
    const { view, layout } = this.#game;
    if (view && view.rackCount !== this.#layout.rackCount) this.#layout = layoutFor(view, layout);
    return this.#layout.tray;
  }

  get isRackUnused(): boolean {
    return this.#lastUsedRack !== this.#game.view?.rackCount;
  }

  /** The next look at the tray takes it from the game that is then on show. */
  forget(): void {
    this.#layout = EMPTY_LAYOUT;
    this.#lastUsedRack = undefined;
    this.#tapped = [];
  }

  /** A tap on a tile in the rack. */
  tap(tile: number): void {
    const { preferences, status } = this.#game;
    if (status !== 'playing') return;
    const chosen = preferences.chosen('oneTap');
    if (chosen) return this.move({ type: 'place', tile });
    if (this.tray.holders.includes(tile)) return;
    const tapped = this.#tapped.includes(tile) ? [tile] : [...this.#tapped, tile];
    // Someone who has switched it off has said what they want.
    if (tapped.length === TELLING_TAPS && chosen === undefined) return this.#switchToOneTap(tapped);
    this.move({ type: 'pick', tile });
    this.#tapped = tapped;
  }

  move(action: TrayAction): void {
    const game = this.#game;
    if (game.status !== 'playing') return;
    const before = this.tray;
    const tray = reduceTray(before, action);
    this.#lay(tray, action.type === 'shuffle');
    game.cues.give({ say: this.#describe(action, before, tray) });
  }

  shuffle(): void {
    const { current } = this.#game;
    if (!current) return;
    this.move({ type: 'shuffle', order: current.game.shuffle(current.state, this.#layout.shuffles + 1) });
  }

  check(): void {
    const { tray } = this;
    this.#game.cues.answerFirst();
    this.#lay(reduceTray(tray, { type: 'reset' }));
    this.#game.dispatch({ type: 'submit', word: tray.word });
  }

  /** Lays out a word from a recording, which does not say how the tiles were moved. */
  act(word: string): void {
    const isOfThisRack = this.#game.view?.found.includes(word);
    let tray = reduceTray(this.tray, { type: 'reset' });
    for (const letter of isOfThisRack ? word : '')
      tray = reduceTray(tray, { type: 'type', letter, alphabet: this.#game.current?.game.alphabet });
    this.#lay(tray);
  }

  #switchToOneTap(tiles: readonly number[]): void {
    const game = this.#game;
    game.preferences.set('oneTap', true);
    this.#lay(tiles.reduce((tray, tile) => reduceTray(tray, { type: 'place', tile }), this.tray));
    const notice = { kind: 'tip', title: game.text('oneTapIsOn'), text: '', isLong: true };
    game.cues.give({ notice, say: spell(this.tray.word) });
  }

  #lay(tray: Tray, isShuffled = false): void {
    const { rackCount, shuffles } = this.#layout;
    this.#layout = { rackCount, tray, shuffles: isShuffled ? shuffles + 1 : shuffles };
    this.#tapped = [];
    if (tray.word) this.#lastUsedRack = rackCount;

    this.#game.cues.give({ motions: [TILES_TRAVEL] });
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
