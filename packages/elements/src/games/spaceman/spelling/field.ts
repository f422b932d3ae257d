import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { SpacemanContext } from '../board/descriptions.js';

/** Far past what the rules take, so that they can say why a long attempt is refused. */
const LONGEST_DRAFT = 200;

/** How far the player has got with one word. It is saved beside the game, so a reload uncovers nothing. */
interface Progress {
  readonly round: number;
  readonly isCovered: boolean;
  readonly draft: string;
}

/** Where the player writes: a real text field, which the keys on screen type into too. */
export class Field {
  readonly #game: SpacemanContext;

  constructor(game: SpacemanContext) {
    this.#game = game;
  }

  get progress(): Progress {
    const round = this.#game.view?.round ?? 0;
    const saved = this.#game.layout as Partial<Progress> | null | undefined;
    if (saved?.round !== round) return { round, isCovered: false, draft: '' };
    return {
      round,
      isCovered: saved.isCovered === true,
      draft: typeof saved.draft === 'string' ? saved.draft : '',
    };
  }

  get input(): HTMLInputElement | null {
    return this.#game.ui.root().querySelector('.attempt');
  }

  /** Writing anything covers the word. */
  write(draft: string): void {
    this.#game.save({ ...this.progress, isCovered: true, draft: draft.slice(0, LONGEST_DRAFT) });
  }

  /** Begins the word again, with nothing written. */
  uncover(): void {
    this.#game.save({ ...this.progress, isCovered: false, draft: '' });
  }

  type(character: string): void {
    const [start, end] = this.#selection;
    this.#replace(start, end, character);
  }

  erase(): void {
    const [start, end] = this.#selection;
    const last = /\P{M}\p{M}*$/u.exec(this.progress.draft.slice(0, start))?.[0] ?? '';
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
      .value=${live(this.progress.draft)}
      @pointerdown=${(event: Event) => (input(event).inputMode = 'text')}
      @blur=${(event: Event) => (input(event).inputMode = 'none')}
      @input=${(event: Event) => this.write(input(event).value)}
      @keydown=${this.#keepQuestionMark}
    />`;
  }

  get #selection(): [start: number, end: number] {
    const { length } = this.progress.draft;
    const { input } = this;
    const isDrawn = input?.value === this.progress.draft;
    return isDrawn ? [input.selectionStart ?? length, input.selectionEnd ?? length] : [length, length];
  }

  #replace(start: number, end: number, text: string): void {
    const { draft } = this.progress;
    // The field is changed first, so that its caret stays where the player is writing.
    if (this.input?.value === draft) this.input.setRangeText(text, start, end, 'end');
    this.write(draft.slice(0, start) + text + draft.slice(end));
  }

  /** A question mark reads the board, unless the words have one. */
  readonly #keepQuestionMark = (event: KeyboardEvent): void => {
    if (event.key === '?' && this.#game.view?.keyboard.some(({ letter }) => letter === '?'))
      event.stopPropagation();
  };
}
