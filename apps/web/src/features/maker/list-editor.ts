import { icon, ICONS } from '@orbit-arcade/elements/design';
import { createRandom } from '@orbit-arcade/game-kit';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { subscribeWhileConnected } from '../../lib/store.js';
import type { Row } from '../../services/storage/lists.js';
import { Panel } from '../../ui/panel.js';
import { gameOf } from '../word-lists/list-to-game.js';
import { answersOf, entriesOf, findRepeat, LONGEST_WORD, swapped } from '../word-lists/rows.js';
import { pickedUnit, unitsOf } from '../word-lists/units.js';
import type { Draft } from './draft.js';
import { listText } from './messages/index.js';
import { unitPicker } from './unit-picker.js';

const PAGE = 200;
/** A longer one scrolls in a box of its own. */
const SHORT_LIST = 20;

/** A list's words and clues, to be corrected. */
export class ListEditor extends Panel {
  readonly #draft: Draft;
  #page = 0;
  /** On a phone, clues take a line each, so the empty fields wait until they are asked for. */
  #showsClues = false;

  constructor(draft: Draft) {
    super();
    this.#draft = draft;
    subscribeWhileConnected(this, [draft]);
  }

  get #rows(): readonly Row[] {
    return this.#draft.list.rows;
  }

  /** The ticks stay on show for as long as any word is left out, so that the game is what the table says. */
  get #hasTicks(): boolean {
    return this.#rows.length > this.#draft.most || this.#rows.some(({ isPicked }) => !isPicked);
  }

  /** The rows with their places: those of the unit that is played, or else all. */
  get #shown(): [number, Row][] {
    const unit = pickedUnit(unitsOf(this.#rows, this.#draft.list.split));
    return [...this.#rows.entries()].filter(([, { isPicked }]) => isPicked || !unit);
  }

  get #lastPage(): number {
    return Math.max(0, Math.ceil(this.#shown.length / PAGE) - 1);
  }

  protected override willUpdate(): void {
    this.#page = Math.max(0, Math.min(this.#page, this.#lastPage));
  }

  /** The button that was pressed may have gone with its rows, and Undo is what comes next. */
  async #removeRows(edit: (rows: readonly Row[]) => Row[]): Promise<void> {
    this.#draft.editRows(edit);
    await this.updateComplete;
    if (!this.contains(document.activeElement) || this.#rows.length === 0)
      this.querySelector<HTMLElement>('.undo')?.focus();
  }

  #swap(): void {
    const { language, clueLanguage } = this.#draft.chosen;
    this.#draft.editRows((rows) => rows.map(swapped), { undoneWith: { chosen: { language, clueLanguage } } });
    this.#draft.choose({ language: clueLanguage, clueLanguage: language });
  }

  async #addClues(): Promise<void> {
    this.#showsClues = true;
    this.requestUpdate();
    await this.updateComplete;
    this.querySelector<HTMLElement>('.clue:placeholder-shown')?.focus();
  }

  #turn(step: number): void {
    this.#page += step;
    this.requestUpdate();
  }

  #picking(): TemplateResult {
    const rows = this.#rows;
    const { most } = this.#draft;
    const isLong = rows.length > most;
    const sample = (): void => this.#draft.pick(createRandom(String(Math.random()), '').shuffle(rows));
    const paging = html`<button class="button slim" @click=${() => this.#turn(-1)}>
        ${listText.earlier}
      </button>
      <button class="button slim" @click=${() => this.#turn(1)}>${listText.later}</button>`;
    return html`<p class="warning">
        ${isLong && !this.#draft.list.split ? listText.tooLong({ count: most, length: rows.length }) : nothing}
        ${listText.ticked({ words: entriesOf(rows).length })}
      </p>
      <div class="row">
        <button class="button slim" @click=${sample}>
          ${isLong ? listText.sample({ size: most }) : listText.tickAll}
        </button>
        <button class="button slim" @click=${() => this.#draft.pick([])}>${listText.untick}</button>
        ${this.#lastPage > 0 ? paging : nothing}
      </div>`;
  }

  #row(row: Row, index: number, hasTicks: boolean): TemplateResult {
    const place = index + 1;
    const field = (event: Event): HTMLInputElement => event.target as HTMLInputElement;
    const change = (parts: Partial<Row>, cell?: string): void =>
      this.#draft.editRows((rows) => rows.map((each, at) => (at === index ? { ...each, ...parts } : each)), {
        cell,
      });
    const cell = (name: 'word' | 'clue', longest: number): TemplateResult =>
      html`<input
        class=${name}
        dir="auto"
        aria-label=${listText[name]({ place })}
        placeholder=${name === 'clue' ? listText.noClue : nothing}
        maxlength=${longest}
        .value=${live(row[name])}
        @input=${(event: Event) => change({ [name]: field(event).value }, `${name} ${place}`)}
      />`;
    const tick = html`<input
      type="checkbox"
      aria-label=${listText.use({ place })}
      .checked=${live(row.isPicked)}
      @change=${(event: Event) => change({ isPicked: field(event).checked })}
    />`;
    const remove = (): Promise<void> => this.#removeRows((rows) => rows.toSpliced(index, 1));
    const [word = '', ...others] = answersOf(row);
    const also = html`<label class="also"
      >${listText.also}<input
        dir="auto"
        aria-label=${listText.alsoOf({ place })}
        placeholder=${listText.alsoExample}
        maxlength="400"
        .value=${live(row.also ?? others.join('; '))}
        @input=${(event: Event) => change({ word, also: field(event).value }, `also ${place}`)}
    /></label>`;
    const addAnswer = async ({ currentTarget }: Event): Promise<void> => {
      const entry = (currentTarget as HTMLElement).parentElement;
      if (others.length === 0) change({ also: '' });
      await this.updateComplete;
      entry?.querySelector<HTMLElement>('.also input')?.focus();
    };
    return html`<div class="entry">
      <span class="number">${hasTicks ? tick : place}</span>
      ${cell('word', LONGEST_WORD)} ${cell('clue', 200)}
      <button
        class="tool add"
        aria-label=${listText.addAnswer({ place })}
        title=${listText.also}
        @click=${addAnswer}
      >
        ${icon(ICONS.plus)}
      </button>
      ${row.also === undefined && others.length === 0 ? nothing : also}
      <button class="tool" aria-label=${listText.remove({ place })} @click=${remove}>
        ${icon(ICONS.close)}
      </button>
    </div>`;
  }

  #table(): TemplateResult {
    const first = this.#page * PAGE;
    const hasTicks = this.#hasTicks;
    const rows = this.#shown
      .slice(first, first + PAGE)
      .map(([index, row]) => this.#row(row, index, hasTicks));
    return html`<h2>${listText.title({ count: this.#rows.length })}</h2>
      <div class="fields units">${unitPicker(this.#draft)}</div>
      ${hasTicks ? this.#picking() : nothing}
      <div class="list ${rows.length > SHORT_LIST ? 'scrolls' : ''} ${this.#showsClues ? 'with-clues' : ''}">
        ${rows}
      </div>`;
  }

  protected override render(): TemplateResult {
    const draft = this.#draft;
    const hasRows = this.#rows.length > 0;
    const repeat = findRepeat(this.#rows, gameOf(draft.listing, draft.list).options.capitals === 'count');
    return html`${hasRows ? this.#table() : nothing}
      <p class="status" role="status">
        ${repeat && listText.repeated({ place: repeat.place, earlier: repeat.earlier })}
      </p>
      <div class="row" ?hidden=${!hasRows && !draft.canUndo}>
        <button
          class="button slim add-clues"
          ?hidden=${this.#showsClues || this.#rows.every(({ clue }) => clue)}
          @click=${() => this.#addClues()}
        >
          ${listText.addClues}
        </button>
        <button
          class="button slim undo"
          aria-disabled=${!draft.canUndo}
          @click=${this.onPress(() => draft.undo())}
        >
          ${listText.undo}
        </button>
        <button
          class="button slim"
          ?hidden=${!this.#rows.some(({ clue }) => clue)}
          @click=${() => this.#swap()}
        >
          ${listText.swap}
        </button>
        <button class="button slim" ?hidden=${!hasRows} @click=${() => this.#removeRows(() => [])}>
          ${listText.clear}
        </button>
      </div>`;
  }
}

customElements.define('list-editor', ListEditor);
