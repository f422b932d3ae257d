import { html, nothing, type TemplateResult } from 'lit';
import { follow } from '../../lib/store.js';
import { today } from '../../lib/today.js';
import { allUnsent, UNSENT } from '../../services/outbox/unsent-results.js';
import { eraseHistory } from '../../services/storage/history.js';
import { records, shelf } from '../../services/storage/local-store.js';
import { allRooms, roomChanges } from '../../services/storage/rooms.js';
import { rereadTheme } from '../../services/storage/theme.js';
import { text } from '../../texts/index.js';
import { download } from '../../ui/download.js';
import { tickBox } from '../../ui/fields.js';
import { Panel } from '../../ui/panel.js';
import { confirmFirst } from '../../ui/sheet.js';
import { storageWarning } from '../../ui/storage-warning.js';
import { exportProgress } from './export.js';
import { isPrivate, readRecords } from './exported-records.js';
import { importProgress } from './import.js';

const texts = text.yourData;

/** A visitor's games are not waiting for anything but their joining. */
function describeUnsent(): string {
  const { length } = allUnsent().filter(({ key }) => key);
  return length > 0 ? texts.unsent(length) : '';
}

/** Export, import and erase. */
export class YourData extends Panel {
  /** How far the present stage of an import has come, from 0 to 1. */
  #imported: number | undefined;
  #withKeys = true;

  constructor() {
    super();
    follow(this, [records(UNSENT), records('player'), roomChanges]);
  }

  async #export(): Promise<string> {
    const { text: json, holdsKeys, problem } = await exportProgress({ withKeys: this.#withKeys });
    download(`orbit-arcade-${today.value}.json`, new Blob([json], { type: 'application/json' }));
    return [holdsKeys && texts.holdsKeys, problem && texts.withoutHistory(problem)].filter(Boolean).join(' ');
  }

  async #import(file: File): Promise<string> {
    try {
      return await importProgress(file, (stage, share) => {
        this.news = texts[stage];
        this.#imported = share;
        this.requestUpdate();
        if (stage === 'reading') void this.updateComplete.then(() => this.scrollIntoView({ block: 'end' }));
      });
    } finally {
      this.#imported = undefined;
      rereadTheme();
    }
  }

  async #erase(): Promise<string> {
    if (!(await confirmFirst(texts.askToErase, `${texts.eraseWarning} ${describeUnsent()}`, texts.erase)))
      return '';
    shelf.erase();
    // Rooms and replays have shelves of their own.
    for (const key of Object.keys(localStorage))
      if (key.startsWith('orbit-arcade/')) localStorage.removeItem(key);
    rereadTheme();
    await eraseHistory();
    return texts.erased;
  }

  protected override render(): TemplateResult {
    const isImporting = this.#imported !== undefined;
    const unsent = describeUnsent();
    const onFile = this.choosing((file) => this.#import(file));
    const keys = tickBox(texts.withKeys, this.#withKeys, (isOn) => (this.#withKeys = isOn));
    return html`<section class="box stack">
      <h2>${texts.title}</h2>
      <p>${texts.about}</p>
      ${storageWarning(texts.safariAdvice)} ${unsent ? html`<p>${unsent}</p>` : nothing}
      ${allRooms().length > 0 || readRecords(isPrivate).length > 0 ? keys : nothing}
      <div class="row">
        <button class="button" ?disabled=${isImporting} @click=${this.pressing(() => this.#export())}>
          ${texts.export}
        </button>
        <label class="button file"
          >${texts.import}<input type="file" accept=".json,application/json" @change=${onFile}
        /></label>
        <button class="button danger" ?disabled=${isImporting} @click=${this.pressing(() => this.#erase())}>
          ${texts.erase}
        </button>
      </div>
      ${this.renderNews()}
      ${isImporting ? html`<progress aria-label=${this.news} value=${this.#imported ?? 0}></progress>` : nothing}
    </section>`;
  }
}

customElements.define('your-data', YourData);
