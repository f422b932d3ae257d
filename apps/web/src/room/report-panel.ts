import { html, nothing, type TemplateResult } from 'lit';
import { follow } from '../stores/store.js';
import { today } from '../stores/today.js';
import { text } from '../texts/index.js';
import { download } from '../ui/download.js';
import { switcher, type Choice } from '../ui/fields.js';
import { Panel } from '../ui/panel.js';
import { readAllGames } from './games.js';
import { byName, type OpenRoom, type Pupil } from './open-room.js';
import { reportGrid } from './report-grid.js';
import type { Report, Tries } from './report.js';
import { reuse } from './reuse.js';

/** As many words as fit across a sheet of paper. */
const WORDS_ON_A_PAGE = 20;
const texts = text.report;

/** Who cannot spell what. It follows the room as pupils play. */
export class ReportPanel extends Panel {
  readonly #open: OpenRoom;
  #report: Report;
  #tries: Tries = 'first';
  #showsAll = false;
  #asked = 0;

  constructor(open: OpenRoom, report: Report) {
    super();
    this.#open = open;
    this.#report = report;
    follow(this, [open], () => void this.attempt(() => this.#load(this.#tries)));
  }

  async #load(tries: Tries): Promise<void> {
    const asked = ++this.#asked;
    const report = await this.#open.read<Report>(`report?tries=${tries}`);
    if (asked !== this.#asked) return;
    this.#report = report;
    this.#tries = tries;
  }

  async #download(): Promise<void> {
    const [{ workbookOf }, games] = await Promise.all([
      import('./workbook.js'),
      readAllGames(this.#open),
      this.#load(this.#tries),
    ]);
    download(`${this.#open.title} ${today.value}.xlsx`, await workbookOf(this.#report, games));
  }

  #names(label: string, statuses: readonly Pupil['status'][]): TemplateResult | typeof nothing {
    const pupils = byName(this.#report.pupils).filter(({ status }) => statuses.includes(status));
    const names = pupils.map(({ name }, place) => html`${place > 0 ? ', ' : ''}<bdi>${name}</bdi>`);
    return pupils.length > 0 ? html`<p class="on-screen"><b>${label}</b> ${names}</p>` : nothing;
  }

  #moreWords(): TemplateResult {
    const { length } = this.#report.words;
    const showAll = (): void => {
      this.#showsAll = true;
      this.requestUpdate();
    };
    return html`<p class="soft ${this.#showsAll ? 'on-paper' : ''}">
      ${texts.hardestOnly(WORDS_ON_A_PAGE, length)}
      <button class="button slim on-screen" @click=${showAll}>${texts.showAll}</button>
    </p>`;
  }

  #grid(): TemplateResult {
    const { words, pupils } = this.#report;
    const { total } = this.#open.register;
    const tries = Object.entries(texts.tries) as Choice<Tries>[];
    const choose = (wanted: Tries): Promise<void> => this.attempt(() => this.#load(wanted));
    const key = html`<div class="on-screen">${switcher(texts.whichTry, tries, this.#tries, choose)}</div>
      <p class="soft">${texts.aboutTries[this.#tries]} ${texts.key}</p>`;
    return html`${this.#names(texts.notPlayed, ['absent', 'arrived'])}
    ${this.#names(texts.stopped, ['part-way'])} ${words.length > 0 ? key : nothing}
    ${reportGrid(this.#report, this.#showsAll ? Infinity : WORDS_ON_A_PAGE)}
    ${words.length > WORDS_ON_A_PAGE ? this.#moreWords() : nothing}
    ${total > pupils.length ? html`<p class="warning">${texts.leftOut(pupils.length, total)}</p>` : nothing}`;
  }

  protected override render(): TemplateResult {
    const open = this.#open;
    const { words, pupils } = this.#report;
    const missed = words.filter((word) => word.missed > 0);
    const finished = pupils.filter(({ status }) => status === 'finished');
    const nextWeek = html`<button
      class="button main"
      @click=${this.pressing(() => reuse(open, texts.nextTitle(open.title), missed))}
    >
      ${texts.nextWeek(missed.length)}
    </button>`;
    return html`<section class="box stack">
      <h2>
        <span class="on-paper"><bdi>${open.title}</bdi>: </span>${texts.title}
      </h2>
      <p>
        ${pupils.length > 0 ? texts.tally(finished.length, pupils.length) : texts.nobodyYet}
        <span class="on-paper">${new Date().toLocaleDateString(undefined, { dateStyle: 'long' })}</span>
      </p>
      ${pupils.length > 0 ? this.#grid() : nothing}
      <div class="row on-screen" ?hidden=${pupils.length === 0}>
        ${missed.length > 0 ? nextWeek : nothing}
        <button class="button" @click=${() => print()}>${texts.print}</button>
        <button class="button" @click=${this.pressing(() => this.#download())}>${texts.download}</button>
      </div>
      ${this.renderNews()}
    </section>`;
  }
}

customElements.define('room-report', ReportPanel);
