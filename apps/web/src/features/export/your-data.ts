import { tickBox } from '@orbit-arcade/elements/design';
import { sentences } from '@orbit-arcade/elements/i18n';
import { html, nothing, type TemplateResult } from 'lit';
import { subscribeWhileConnected } from '../../lib/store.js';
import { today } from '../../lib/today.js';
import { isSyncing } from '../../services/api/player.js';
import { allUnsent, UNSENT } from '../../services/outbox/unsent-results.js';
import { allClasses, classChanges } from '../../services/storage/classes.js';
import { eraseHistory } from '../../services/storage/history.js';
import { localStore, recordChanges } from '../../services/storage/local-store.js';
import { rereadTheme } from '../../services/storage/theme.js';
import { download } from '../../ui/download.js';
import { Panel } from '../../ui/panel.js';
import { confirmFirst } from '../../ui/sheet.js';
import { storageWarning } from '../../ui/storage-warning.js';
import { exportProgress } from './export.js';
import { isPrivate, readRecords } from './exported-records.js';
import { importProgress } from './import.js';
import { yourDataText } from './messages/index.js';

/** A visitor's games are not waiting for anything but their joining. */
function describeUnsent(): string {
  const { length } = allUnsent().filter(({ key }) => key);
  return length > 0 ? yourDataText.unsent({ results: length }) : '';
}

/** Export, import and erase. */
export class YourData extends Panel {
  /** How far the present stage of an import has come, from 0 to 1. */
  #imported: number | undefined;
  #withKeys = true;

  constructor() {
    super();
    subscribeWhileConnected(this, [
      recordChanges(UNSENT),
      recordChanges('player'),
      recordChanges('sync'),
      classChanges,
    ]);
  }

  async #export(): Promise<string> {
    const { text: json, holdsKeys, historyError } = await exportProgress({ withKeys: this.#withKeys });
    download(`orbit-arcade-${today.value}.json`, new Blob([json], { type: 'application/json' }));
    return sentences(
      holdsKeys && yourDataText.holdsKeys,
      historyError && yourDataText.withoutHistory({ why: historyError }),
    );
  }

  async #import(file: File): Promise<string> {
    try {
      return await importProgress(file, (stage, share) => {
        this.status = yourDataText[stage];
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
    const { askToErase, eraseWarning, erase } = yourDataText;
    if (
      !(await confirmFirst(
        askToErase,
        sentences(eraseWarning, describeUnsent(), isSyncing() && yourDataText.staysOnScoreboard),
        erase,
      ))
    )
      return '';
    localStore.erase();
    // Rooms and replays have stores of their own.
    for (const key of Object.keys(localStorage))
      if (key.startsWith('orbit-arcade/')) localStorage.removeItem(key);
    rereadTheme();
    await eraseHistory();
    return yourDataText.erased;
  }

  protected override render(): TemplateResult {
    const isImporting = this.#imported !== undefined;
    const unsent = describeUnsent();
    const onFile = this.onFile((file) => this.#import(file));
    const keys = tickBox(yourDataText.withKeys, this.#withKeys, (isOn) => (this.#withKeys = isOn));
    return html`<section class="card stack">
      <h2>${yourDataText.title}</h2>
      <p>${isSyncing() ? yourDataText.aboutSynced : yourDataText.about}</p>
      ${storageWarning(yourDataText.safariAdvice)} ${unsent ? html`<p>${unsent}</p>` : nothing}
      ${allClasses().length > 0 || readRecords(isPrivate).length > 0 ? keys : nothing}
      <div class="row">
        <button class="button" ?disabled=${isImporting} @click=${this.onPress(() => this.#export())}>
          ${yourDataText.export}
        </button>
        <label class="button file"
          >${yourDataText.import}<input type="file" accept=".json,application/json" @change=${onFile}
        /></label>
        <button class="button danger" ?disabled=${isImporting} @click=${this.onPress(() => this.#erase())}>
          ${yourDataText.erase}
        </button>
      </div>
      ${this.renderStatus()}
      ${isImporting ? html`<progress aria-label=${this.status} value=${this.#imported ?? 0}></progress>` : nothing}
    </section>`;
  }
}

customElements.define('your-data', YourData);
