import { createRandom } from '@orbit-arcade/game-kit';
import { readWordList } from '@orbit-arcade/words/list';
import { describeDetail } from '@orbit-arcade/words/list-wording';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { text } from '../texts/index.js';
import { icon } from '../ui/icons.js';
import { Panel } from '../ui/panel.js';
import { confirmFirst } from '../ui/sheet.js';

interface Entry {
  readonly word: string;
  readonly clue?: string;
}

interface Row {
  word: string;
  clue: string;
  isPicked: boolean;
}

const texts = text.list;
const PAGE = 200;
/** A little over the reader's limit, so that it can still say what kind of file a huge one is. */
const MOST_BYTES = 2_200_000;

/** Takes a pasted or dropped list, and lets it be corrected in a table. */
export class ListEditor extends Panel {
  readonly #label: string;
  readonly #most: number;
  readonly #onChange: () => void;
  #rows: Row[] = [];
  #notes: readonly string[] = [];
  #page = 0;

  constructor(label: string, most: number, entries: readonly (string | Entry)[], onChange: () => void) {
    super();
    this.#label = label;
    this.#most = most;
    this.#onChange = onChange;
    this.#add(entries.map((entry) => (typeof entry === 'string' ? { word: entry } : entry)));
    this.addEventListener('dragover', (event) => event.preventDefault());
    this.addEventListener('drop', (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      void this.attempt(() => this.#read(file));
    });
  }

  get entries(): Entry[] {
    const isLong = this.#rows.length > this.#most;
    const used = this.#rows.filter(({ word, isPicked }) => word.trim() && (isPicked || !isLong));
    return used.map(({ word, clue }) => (clue.trim() ? { word, clue } : { word }));
  }

  #add(entries: readonly Entry[]): number {
    const known = new Set(this.#rows.map(({ word }) => word.toLowerCase()));
    const fresh = entries.filter(({ word }) => !known.has(word.toLowerCase()));
    for (const { word, clue = '' } of fresh)
      this.#rows.push({ word, clue, isPicked: this.#rows.length < this.#most });
    return fresh.length;
  }

  async #read(source: File | string): Promise<string> {
    const list = await readWordList(
      typeof source === 'string' ? source : await source.slice(0, MOST_BYTES).arrayBuffer(),
    );
    const sentences = list.details.map((detail) => describeDetail(detail, texts.reader));
    this.#notes = list.ok ? sentences : [];
    if (!list.ok) return sentences.join(' ');
    const added = this.#add(list.value.entries);
    const repeated = list.value.entries.length - added;
    if (typeof source === 'string') (this.querySelector('textarea') as HTMLTextAreaElement).value = '';
    this.#onChange();
    return texts.added(added, repeated);
  }

  #edit(change: () => unknown): void {
    change();
    this.#page = Math.max(0, Math.min(this.#page, Math.ceil(this.#rows.length / PAGE) - 1));
    this.#onChange();
    this.requestUpdate();
  }

  async #clear(): Promise<void> {
    const agrees = await confirmFirst(texts.askToClear, texts.clearWarning, texts.confirmClear);
    if (agrees) this.#edit(() => (this.#rows = []));
  }

  #pick(rows: readonly Row[]): void {
    const picked = new Set(rows.slice(0, this.#most));
    this.#edit(() => this.#rows.forEach((row) => (row.isPicked = picked.has(row))));
  }

  #picking(): TemplateResult {
    const sample = (): Row[] => createRandom(String(Math.random()), '').shuffle(this.#rows);
    const turn = (step: number) => () => this.#edit(() => (this.#page += step));
    return html`<p class="warning">${texts.tooLong(this.#most, this.#rows.length, this.entries.length)}</p>
      <div class="row">
        <button class="button" @click=${() => this.#pick(sample())}>${texts.sample(this.#most)}</button>
        <button class="button" @click=${() => this.#pick([])}>${texts.untick}</button>
        <button class="button" @click=${turn(-1)}>${texts.earlier}</button>
        <button class="button" @click=${turn(1)}>${texts.later}</button>
      </div>`;
  }

  #row(row: Row, place: number): TemplateResult {
    const field = (event: Event): HTMLInputElement => event.target as HTMLInputElement;
    const cell = (name: 'word' | 'clue', longest: number): TemplateResult =>
      html`<td>
        <input
          aria-label=${texts[name](place)}
          maxlength=${longest}
          .value=${live(row[name])}
          @input=${(event: Event) => this.#edit(() => (row[name] = field(event).value))}
        />
      </td>`;
    const tick = html`<input
      type="checkbox"
      aria-label=${texts.use(place)}
      .checked=${live(row.isPicked)}
      @change=${(event: Event) => this.#edit(() => (row.isPicked = field(event).checked))}
    />`;
    return html`<tr>
      <td>${this.#rows.length > this.#most ? tick : place}</td>
      ${cell('word', 40)} ${cell('clue', 200)}
      <td>
        <button
          class="tool"
          aria-label=${texts.remove(place)}
          @click=${() => this.#edit(() => this.#rows.splice(place - 1, 1))}
        >
          ${icon('close')}
        </button>
      </td>
    </tr>`;
  }

  #table(): TemplateResult {
    const first = this.#page * PAGE;
    return html`${this.#rows.length > this.#most ? this.#picking() : nothing}
      <div class="list">
        <table>
          <thead>
            <tr>
              <th scope="col">${texts.numberHeading}</th>
              <th scope="col">${texts.wordHeading}</th>
              <th scope="col">${texts.clueHeading}</th>
              <td></td>
            </tr>
          </thead>
          <tbody>
            ${this.#rows.slice(first, first + PAGE).map((row, index) => this.#row(row, first + index + 1))}
          </tbody>
        </table>
      </div>
      <div class="row">
        <button class="button" @click=${() => this.#clear()}>${texts.clear}</button>
      </div>`;
  }

  protected override render(): TemplateResult {
    const readTyped = this.pressing(() => this.#read(this.querySelector('textarea')?.value ?? ''));
    const readFile = this.choosing((file) => this.#read(file));
    return html`<label>${this.#label}<textarea rows="4" placeholder=${texts.example}></textarea></label>
      <div class="row">
        <button class="button main" @click=${readTyped}>${texts.add}</button>
        <label class="button file">${texts.chooseFile}<input type="file" @change=${readFile} /></label>
      </div>
      ${this.renderNews()}
      ${
        this.#notes.length > 0
          ? html`<ul class="notes" tabindex="0" aria-label=${texts.notes}>
              ${this.#notes.map((note) => html`<li>${note}</li>`)}
            </ul>`
          : nothing
      }
      ${this.#rows.length > 0 ? this.#table() : nothing}`;
  }
}

customElements.define('list-editor', ListEditor);
