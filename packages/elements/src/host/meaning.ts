import { html, nothing } from 'lit';
import type { GameController } from './controller.js';
import type { Content } from '../chrome/controls.js';

/** The meaning of the word that the player last asked about. Definitions are loaded only then. */
export class Meaning {
  word: string | undefined;
  readonly #game: GameController;
  #text = '';

  constructor(game: GameController) {
    this.#game = game;
  }

  /** Only the English words have meanings. */
  get isOffered(): boolean {
    return this.#game.wordsLanguage === 'en';
  }

  async lookUp(word: string): Promise<void> {
    const game = this.#game;
    this.word = word;
    this.#text = game.text('loading');
    game.host.requestUpdate();
    const lookUp = await import('./look-up.js').catch(() => undefined);
    const text = (await lookUp?.describe(game, word)) ?? game.text('meaningFailed');
    if (this.word !== word) return;
    this.#text = text;
    game.cues.give({ say: text });
    await game.host.updateComplete;
    lookUp?.scrollToMeaning(game);
  }

  /** Draws the meaning if it is of this word. */
  render(word: string): Content {
    return word === this.word ? html`<p class="meaning">${this.#text}</p>` : nothing;
  }
}
