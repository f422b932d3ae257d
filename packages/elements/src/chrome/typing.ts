import { html, type TemplateResult } from 'lit';
import { icon, ICONS } from '../design/icon.js';

/** Korean, Japanese and Chinese go through other letters on the way to the one that is meant. */
const BUILT_UP = /[\u3040-\ud7ff]/;

/** A dead key's accent, such as ˆ, counts as a letter in Unicode, but not here. */
function lettersOf(text: string): string[] {
  return text.normalize().match(/[^\P{L}\p{Lm}]\p{M}*/gu) ?? [];
}

/**
 * Turns typing into letters, each once. Real keys arrive as `keydown`. Dead keys and phone keyboards compose
 * text in a field, again and again as it grows, so there only the difference counts.
 */
export class Typing {
  readonly #onLetter: (letter: string) => void;
  readonly #onErase: (() => void) | undefined;
  #composed: string[] = [];

  constructor(onLetter: (letter: string) => void, onErase?: () => void) {
    this.#onLetter = onLetter;
    this.#onErase = onErase;
  }

  /** A dead key, or a Korean consonant or vowel, only begins a letter, which the field will bring. */
  key(event: KeyboardEvent): void {
    if (event.key === 'Backspace') this.#onErase?.();
    else if (/^[^\s\p{Lm}\p{Sk}\u3131-\u318e]$/u.test(event.key)) {
      if (!event.repeat) this.#onLetter(event.key);
    } else return;
    event.preventDefault();
  }

  /** The field takes focus without raising a phone's keyboard. A tap on it raises one. */
  render(label: string): TemplateResult {
    return html`<span class="tool typing live" title=${label}>
      ${icon(ICONS.keyboard)}
      <input
        data-focus
        aria-label=${label}
        inputmode="none"
        autocomplete="off"
        autocapitalize="off"
        autocorrect="off"
        spellcheck="false"
        @pointerdown=${(event: Event) => ((event.target as HTMLInputElement).inputMode = 'text')}
        @blur=${(event: Event) => ((event.target as HTMLInputElement).inputMode = 'none')}
        @input=${this.#onInput}
        @compositionend=${this.#onInput}
      />
    </span>`;
  }

  readonly #onInput = (event: Event & Partial<InputEvent>): void => {
    // Safari takes composed text out and puts it back as it finishes.
    if (event.inputType === 'deleteCompositionText') return;
    const field = event.target as HTMLInputElement;
    const goesOn = event.isComposing === true || event.inputType === 'insertFromComposition';
    if (goesOn && BUILT_UP.test(field.value)) return;
    const letters = lettersOf(field.value);
    let same = 0;
    while (same < letters.length && letters[same] === this.#composed[same]) same++;
    for (let erased = same; erased < this.#composed.length; erased++) this.#onErase?.();
    for (const letter of letters.slice(same)) this.#onLetter(letter);

    this.#composed = goesOn ? letters : [];
    if (!goesOn) field.value = '';
  };
}
