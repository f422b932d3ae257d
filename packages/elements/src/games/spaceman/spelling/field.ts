import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { SpellingContext } from './messages/index.js';
import { LONGEST_DRAFT, progressOf, write } from './progress.js';

/** Where the player writes: a real text field, which the keys on screen type into too. */
export class Field {
  readonly #game: SpellingContext;

  constructor(game: SpellingContext) {
    this.#game = game;
  }

  get input(): HTMLInputElement | null {
    return this.#game.ui.root().querySelector('.attempt');
  }

  type(character: string): void {
    const [start, end] = this.#selection;
    this.#replace(start, end, character);
  }

  erase(): void {
    const [start, end] = this.#selection;
    const last = /\P{M}\p{M}*$/u.exec(progressOf(this.#game).draft.slice(0, start))?.[0] ?? '';
    this.#replace(start === end ? start - last.length : start, end, '');
  }

  /** It takes focus without raising a phone's keyboard. A tap on it raises one. */
  render(): TemplateResult {
    const game = this.#game;
    const input = (event: Event): HTMLInputElement => event.target as HTMLInputElement;
    return html`<input
      class="attempt ${game.options?.capitals ? '' : 'small'}"
      part="attempt"
      data-focus
      aria-label=${game.text('attempt')}
      placeholder=${game.text('attempt')}
      lang=${game.wordsLanguage}
      translate="no"
      dir="auto"
      maxlength=${LONGEST_DRAFT}
      inputmode="none"
      enterkeyhint="go"
      autocomplete="off"
      autocapitalize="off"
      autocorrect="off"
      spellcheck="false"
      writingsuggestions="false"
      .value=${live(progressOf(this.#game).draft)}
      @pointerdown=${(event: Event) => (input(event).inputMode = 'text')}
      @blur=${(event: Event) => (input(event).inputMode = 'none')}
      @input=${(event: Event) => write(this.#game, input(event).value)}
      @keydown=${this.#keepQuestionMark}
    />`;
  }

  get #selection(): [start: number, end: number] {
    const { length } = progressOf(this.#game).draft;
    const { input } = this;
    const isDrawn = input?.value === progressOf(this.#game).draft;
    return isDrawn ? [input.selectionStart ?? length, input.selectionEnd ?? length] : [length, length];
  }

  #replace(start: number, end: number, text: string): void {
    const { draft } = progressOf(this.#game);
    // The field is changed first, so that its caret stays where the player is writing.
    if (this.input?.value === draft) this.input.setRangeText(text, start, end, 'end');
    write(this.#game, draft.slice(0, start) + text + draft.slice(end));
  }

  /** A question mark reads the board, unless the words have one. */
  readonly #keepQuestionMark = (event: KeyboardEvent): void => {
    if (event.key === '?' && this.#game.view?.keyboard.some(({ letter }) => letter === '?'))
      event.stopPropagation();
  };
}
