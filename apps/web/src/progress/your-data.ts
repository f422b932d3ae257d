import { html, type TemplateResult } from 'lit';
import { exportProgress, importProgress } from '../data/backup.js';
import { dateOf } from '../data/calendar.js';
import { eraseHistory } from '../data/history.js';
import { shelf } from '../data/shelf.js';
import { download } from '../ui/download.js';
import { Panel } from '../ui/panel.js';
import { confirmFirst } from '../ui/sheet.js';

const ERASE_WARNING =
  'Your history, bests, streaks, saved games and settings go for good. If you have joined the scoreboard or made a room, keep its recovery code or link first.';

/** Export, import and erase. */
export class YourData extends Panel {
  async #export(): Promise<string> {
    const { text, problem } = await exportProgress();
    download(`orbit-arcade-${dateOf(new Date())}.json`, new Blob([text], { type: 'application/json' }));
    return problem ? `${problem} The file has only your bests and streaks.` : '';
  }

  async #import(field: HTMLInputElement): Promise<string> {
    const file = field.files?.[0];
    if (!file) return '';
    const news = await importProgress(file).finally(() => (field.value = ''));
    dispatchEvent(new Event('progress-change'));
    return news;
  }

  async #erase(): Promise<string> {
    if (!(await confirmFirst('Erase everything on this device?', ERASE_WARNING, 'Erase'))) return '';
    // Rooms and challenges have shelves of their own.
    for (const key of Object.keys(localStorage))
      if (key.startsWith('orbit-arcade/')) localStorage.removeItem(key);
    shelf.erase();
    await eraseHistory();
    for (const change of ['progress-change', 'player-change']) dispatchEvent(new Event(change));
    return 'Everything was erased.';
  }

  protected override render(): TemplateResult {
    return html`<section class="box stack">
      <h2>Your data</h2>
      <p>
        Your progress stays in this browser. Export it to keep a copy. Importing merges a copy with what is
        here.
      </p>
      <div class="row">
        <button class="button" @click=${() => this.attempt(() => this.#export())}>Export</button>
        <label class="button file"
          >Import<input
            type="file"
            accept=".json,application/json"
            @change=${(event: Event) => this.attempt(() => this.#import(event.target as HTMLInputElement))}
        /></label>
        <button class="button danger" @click=${() => this.attempt(() => this.#erase())}>Erase</button>
      </div>
      ${this.renderNews()}
    </section>`;
  }
}

customElements.define('your-data', YourData);
