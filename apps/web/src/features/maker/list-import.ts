import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { languageName } from '../../i18n/languages.js';
import { subscribeWhileConnected } from '../../lib/store.js';
import { Panel, valueOf } from '../../ui/panel.js';
import { listPreview } from '../word-lists/list-preview.js';
import { listImportText } from '../word-lists/messages/index.js';
import type { Draft } from './draft.js';
import type { PendingImport } from './pending-import.js';

/** Takes a pasted or dropped list, and shows how it was read before it is added. */
export class ListImport extends Panel {
  readonly #draft: Draft;
  readonly #pending: PendingImport;

  constructor(draft: Draft, pending: PendingImport) {
    super();
    this.#draft = draft;
    this.#pending = pending;
    // What was said of the last Add may not be true after the next change.
    subscribeWhileConnected(this, [draft], () => (this.status = ''));
    this.addEventListener('dragover', (event) => event.preventDefault());
    this.addEventListener('drop', (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      void this.runTask(() => pending.open(file));
    });
  }

  async #add(): Promise<string> {
    const merged = await this.#pending.accept();
    // The new rows are above this panel, and may have pushed it off the screen.
    requestAnimationFrame(() => this.scrollIntoView({ block: 'nearest' }));
    if (merged) return listImportText.added({ added: merged.added, count: merged.changed });
    return this.#pending.result ? '' : listImportText.nothingToAdd;
  }

  #onInput(event: InputEvent): void {
    this.#pending.type(valueOf(event), event.inputType === 'insertFromPaste');
  }

  #guess(): TemplateResult | typeof nothing {
    const { result, entries, file, languages } = this.#pending;
    if (!result)
      return file ? html`<p role="status">${listImportText.reading({ file: file.name })}</p>` : nothing;
    const language =
      languages.language && listImportText.languageFound({ language: languageName(languages.language) });
    const count = entries.length;
    const found = file
      ? listImportText.foundInFile({ count, file: file.name })
      : listImportText.found({ count });
    return listPreview(this.#pending, result, html`<b>${found}</b> ${language}`);
  }

  protected override render(): TemplateResult {
    const pending = this.#pending;
    const hasRows = this.#draft.list.rows.length > 0;
    const onFile = this.onFile((file) => pending.open(file));
    const drop = this.button(listImportText.dropFile, () => pending.drop());
    return html`<label
        >${listImportText.label}<textarea
          rows=${hasRows ? 3 : 5}
          placeholder=${listImportText.example}
          .value=${live(this.#draft.list.pasted)}
          @input=${(event: InputEvent) => this.#onInput(event)}
        ></textarea>
      </label>
      ${this.#guess()}
      <div class="row">
        ${this.button(listImportText.add, () => this.#add(), pending.result ? 'strong' : hasRows ? '' : 'main')}
        <label class="button file">${listImportText.chooseFile}<input type="file" @change=${onFile} /></label>
        ${pending.file ? drop : nothing}
      </div>
      ${this.renderStatus()}`;
  }
}

customElements.define('list-import', ListImport);
