import { describeDetail } from '@orbit-arcade/words/list-wording';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { follow } from '../stores/store.js';
import { text } from '../texts/index.js';
import { Panel, valueOf } from '../ui/panel.js';
import type { Draft } from './draft.js';
import type { Incoming } from './incoming.js';
import { layoutPickers } from './layout-pickers.js';

const texts = text.listImport;

/** Takes a pasted or dropped list, and shows how it was read before it is added. */
export class ListImport extends Panel {
  readonly #draft: Draft;
  readonly #incoming: Incoming;

  constructor(draft: Draft, incoming: Incoming) {
    super();
    this.#draft = draft;
    this.#incoming = incoming;
    // What was said of the last Add may not be true after the next change.
    follow(this, [draft], () => (this.news = ''));
    this.addEventListener('dragover', (event) => event.preventDefault());
    this.addEventListener('drop', (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      void this.attempt(() => incoming.open(file));
    });
  }

  async #add(): Promise<string> {
    const merged = await this.#incoming.accept();
    if (merged) return texts.added(merged.added, merged.clued);
    return this.#incoming.result ? '' : texts.nothingToAdd;
  }

  #onInput(event: InputEvent): void {
    this.#incoming.type(valueOf(event), event.inputType === 'insertFromPaste');
  }

  #guess(): TemplateResult | typeof nothing {
    const { result, layout, entries, file } = this.#incoming;
    if (!result) return file ? html`<p role="status">${texts.reading(file.name)}</p>` : nothing;
    const sentences = result.details.map((detail) => describeDetail(detail, texts.reader));
    const verdict = result.ok
      ? html`<p role="status"><b>${texts.found(entries.length, file?.name)}</b></p>`
      : html`<p class="warning" role="alert">${sentences.join(' ')}</p>`;
    const notes = html`<ul class="notes" tabindex="0" aria-label=${texts.notes}>
      ${sentences.map((note) => html`<li>${note}</li>`)}
    </ul>`;
    return html`<div class="guess stack">
      ${verdict} ${layout ? layoutPickers(this.#incoming, layout) : nothing}
      ${result.ok && sentences.length > 0 ? notes : nothing}
    </div>`;
  }

  protected override render(): TemplateResult {
    const incoming = this.#incoming;
    const onFile = this.choosing((file) => incoming.open(file));
    const drop = html`<button class="button" @click=${this.pressing(() => incoming.drop())}>
      ${texts.dropFile}
    </button>`;
    return html`<label
        >${texts.label}<textarea
          rows="4"
          placeholder=${texts.example}
          .value=${live(this.#draft.list.pasted)}
          @input=${(event: InputEvent) => this.#onInput(event)}
        ></textarea>
      </label>
      ${this.#guess()}
      <div class="row">
        <button class="button main" @click=${this.pressing(() => this.#add())}>${texts.add}</button>
        <label class="button file">${texts.chooseFile}<input type="file" @change=${onFile} /></label>
        ${incoming.file ? drop : nothing}
      </div>
      ${this.renderNews()}`;
  }
}

customElements.define('list-import', ListImport);
