import { html, nothing } from 'lit';
import type { GameController } from './controller.js';
import type { Content } from './controls.js';

export const MEANING_MESSAGES = {
  definition: '{word} ({part}): {meaning}',
  noMeaning: 'There is no meaning to show for “{word}”.',
  meaningFailed: 'The meaning could not be loaded. Try again.',
};

/** The meaning of the word that the player last asked about. Definitions are loaded only then. */
export class Meaning {
  word: string | undefined;
  readonly #game: GameController;
  #text = '';

  constructor(game: GameController) {
    this.#game = game;
  }

  async lookUp(word: string): Promise<void> {
    const game = this.#game;
    this.word = word;
    this.#text = game.text('loading');
    game.host.requestUpdate();
    const text = await import('@orbit-arcade/words/definitions')
      .then(({ define }) => define(word))
      .then(
        (found) =>
          found
            ? game.text('definition', { ...found, part: found.partOfSpeech })
            : game.text('noMeaning', { word }),
        () => game.text('meaningFailed'),
      );
    if (this.word !== word) return;
    this.#text = text;
    game.cues.give({ say: text });
    await game.host.updateComplete;
    this.#scrollIntoView();
  }

  /** Scrolls only the game's own boxes, and leaves the host's page where it is. */
  #scrollIntoView(): void {
    const meaning = this.#game.host.renderRoot.querySelector('.meaning');
    const box = meaning?.closest('.content, .stage');
    if (!meaning || !box) return;
    box.scrollTop += Math.max(0, meaning.getBoundingClientRect().bottom - box.getBoundingClientRect().bottom);
  }

  /** Draws the meaning if it is of this word. */
  render(word: string): Content {
    return word === this.word ? html`<p class="meaning">${this.#text}</p>` : nothing;
  }
}
