import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { follow } from '../../lib/store.js';
import { text } from '../../texts/index.js';
import { Panel, valueOf } from '../../ui/panel.js';
import { listPreview } from '../word-lists/list-preview.js';
import type { Draft } from './draft.js';
import type { Incoming } from './pending-import.js';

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
    if (merged) return texts.added(merged.added, merged.changed);
    return this.#incoming.result ? '' : texts.nothingToAdd;
  }

  #onInput(event: InputEvent): void {
    this.#incoming.type(valueOf(event), event.inputType === 'insertFromPaste');
  }

  #guess(): TemplateResult | typeof nothing {
    const { result, entries, file, languages } = this.#incoming;
    if (!result) return file ? html`<p role="status">${texts.reading(file.name)}</p>` : nothing;
    const language = languages.language && texts.languageFound(languages.language);
    return listPreview(
      this.#incoming,
      result,
      html`<b>${texts.found(entries.length, file?.name)}</b> ${language}`,
    );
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
