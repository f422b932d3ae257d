import { html, LitElement, nothing } from 'lit';
import type { Content } from '../design/content.js';
import type { GameContext } from './game-context.js';

async function describe(game: GameContext, word: string): Promise<string> {
  const found = await (await import('@orbit-arcade/words/definitions')).define(word);
  return found
    ? game.text('definition', { ...found, part: found.partOfSpeech })
    : game.text('noMeaning', { word });
}

/** Scrolls only the game's own boxes, and leaves the host's page where it is. */
function scrollToMeaning(root: ShadowRoot): void {
  const meaning = root.querySelector('.meaning');
  const box = meaning?.closest('.sheet-body, .stage');
  if (!meaning || !box) return;
  box.scrollTop += Math.max(0, meaning.getBoundingClientRect().bottom - box.getBoundingClientRect().bottom);
}

/** The meaning of the word that the player last asked about. Definitions are loaded only then. */
export class Meaning {
  word: string | undefined;
  readonly #host: LitElement;
  readonly #game: GameContext;
  #text = '';

  constructor(host: LitElement, game: GameContext) {
    this.#host = host;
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
    game.ui.redraw();
    const text = await describe(game, word).catch(() => game.text('meaningFailed'));
    if (this.word !== word) return;
    this.#text = text;
    game.cues.give({ say: text });
    await this.#host.updateComplete;
    scrollToMeaning(game.ui.root());
  }

  /** Draws the meaning if it is of this word. */
  render(word: string): Content {
    return word === this.word ? html`<p class="meaning">${this.#text}</p>` : nothing;
  }
}
