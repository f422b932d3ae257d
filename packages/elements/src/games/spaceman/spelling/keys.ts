import { html, nothing, type TemplateResult } from 'lit';
import type { Content } from '../../../host/index.js';
import { icon } from '../../../design/icon.js';
import { unmarked } from '../../../i18n/game-words.js';
import { capital } from '../board/descriptions.js';
import { HALF_SPACE, sayCharacter } from './marks.js';
import type { SpellingContext } from './messages/index.js';

const SHIFT = 'M12 4l8 9h-4v7H8v-7H4z';

/** A press leaves focus in the field, so that Enter checks the word and does not press the key again. */
function keepFocus(event: Event): void {
  event.preventDefault();
}

/** The keys on screen that write in the field. */
export class Keys {
  readonly #game: SpellingContext;
  readonly #type: (character: string) => void;
  /** It lasts for one letter. */
  #isShifted = false;

  constructor(game: SpellingContext, type: (character: string) => void) {
    this.#game = game;
    this.#type = type;
  }

  key(letter: string): TemplateResult {
    const { wordsLanguage } = this.#game;
    const character = this.#isShifted ? capital(letter, wordsLanguage) : letter;
    const isSpace = character === ' ' || character === HALF_SPACE;
    const press = (): void => {
      this.#isShifted = false;
      this.#type(character);
    };
    return html`<button
      part="key"
      class="key playable ${isSpace ? 'space' : ''}"
      lang=${isSpace ? nothing : wordsLanguage}
      translate=${isSpace ? nothing : 'no'}
      aria-disabled="false"
      data-repeats
      @mousedown=${keepFocus}
      @click=${press}
    >
      ${unmarked(sayCharacter(this.#game, character))}
    </button>`;
  }

  /** Only a game in which capitals count has it. */
  shift(): Content {
    const game = this.#game;
    if (!game.options?.capitals) return nothing;
    const press = (): void => {
      this.#isShifted = !this.#isShifted;
      game.ui.redraw();
    };
    return html`<button
      part="key"
      class="key playable shift"
      aria-label=${game.text('shift')}
      title=${game.text('shift')}
      aria-disabled="false"
      aria-pressed=${this.#isShifted}
      @mousedown=${keepFocus}
      @click=${press}
    >
      ${icon(SHIFT)}
    </button>`;
  }
}
