import { html, nothing, type TemplateResult } from 'lit';
import { locale } from '../../../i18n/locale.js';
import { follow } from '../../../lib/store.js';
import { today } from '../../../lib/today.js';
import { text } from '../../../texts/index.js';
import { download } from '../../../ui/download.js';
import { switcher, type Choice } from '../../../ui/fields.js';
import { Panel } from '../../../ui/panel.js';
import { readAllGames } from './games-panel.js';
import { reportGrid, WORDS_ON_A_PAGE } from './report-grid.js';
import type { Report, Tries } from './report.js';
import { reuse } from './reuse-words.js';
import { byName, type OpenRoom, type Pupil } from './room-client.js';

const texts = text.report;

/** Who cannot spell what. It follows the room as pupils play. */
export class ReportPanel extends Panel {
  readonly #open: OpenRoom;
  /** `undefined` until the first has come. */
  #shown: { readonly report: Report; readonly tries: Tries } | undefined;
  #wanted: Tries = 'first';
  #hasFailed = false;
  #showsAll = false;
  #asked = 0;

  constructor(open: OpenRoom) {
    super();
    this.#open = open;
    follow(this, [open], () => void this.attempt(() => this.#load()));
  }

  protected override firstUpdated(): void {
    void this.attempt(() => this.#load());
  }

  /** Reads the report again if the last try failed. */
  async catchUp(): Promise<void> {
    if (this.#hasFailed) await this.attempt(() => this.#load());
  }

  async #load(): Promise<Report> {
    const asked = ++this.#asked;
    const tries = this.#wanted;
    this.#hasFailed = false;
    const report = await this.#open.read<Report>(`report?tries=${tries}`).catch((error: unknown) => {
      this.#hasFailed = true;
      throw error;
    });
    if (asked === this.#asked) this.#shown = { report, tries };
    return report;
  }

  async #download(): Promise<void> {
    const [{ workbookOf }, games, report] = await Promise.all([
      import('./workbook.js'),
      readAllGames(this.#open),
      this.#load(),
    ]);
    download(`${this.#open.title} ${today.value}.xlsx`, await workbookOf(report, games));
  }

  #names(
    { pupils: all }: Report,
    label: string,
    statuses: readonly Pupil['status'][],
  ): TemplateResult | typeof nothing {
    const pupils = byName(all).filter(({ status }) => statuses.includes(status));
    const names = pupils.map(({ name }, place) => html`${place > 0 ? ', ' : ''}<bdi>${name}</bdi>`);
    return pupils.length > 0 ? html`<p class="on-screen"><b>${label}</b> ${names}</p>` : nothing;
  }

  #moreWords(length: number): TemplateResult {
    const showAll = (): void => {
      this.#showsAll = true;
      this.requestUpdate();
    };
    return html`<p class="soft ${this.#showsAll ? 'on-paper' : ''}">
      ${texts.hardestOnly(WORDS_ON_A_PAGE, length)}
      <button class="button slim on-screen" @click=${showAll}>${texts.showAll}</button>
    </p>`;
  }

  #grid(report: Report, shownTries: Tries): TemplateResult {
    const { words, pupils } = report;
    const { total } = this.#open.register;
    const tries = Object.entries(texts.tries) as Choice<Tries>[];
    const choose = (wanted: Tries): Promise<void> => {
      this.#wanted = wanted;
      return this.attempt(() => this.#load());
    };
    const key = html`<div class="on-screen">${switcher(texts.whichTry, tries, shownTries, choose)}</div>
      <p class="soft">${texts.aboutTries[shownTries]} ${texts.key}</p>`;
    return html`${this.#names(report, texts.notPlayed, ['absent', 'arrived'])}
    ${this.#names(report, texts.stopped, ['part-way'])} ${words.length > 0 ? key : nothing}
    ${reportGrid(report, this.#showsAll ? Infinity : WORDS_ON_A_PAGE)}
    ${words.length > WORDS_ON_A_PAGE ? this.#moreWords(words.length) : nothing}
    ${total > pupils.length ? html`<p class="warning">${texts.leftOut(pupils.length, total)}</p>` : nothing}`;
  }

  protected override render(): TemplateResult {
    if (!this.#shown) return html`<section class="box">${this.news || text.controls.loading}</section>`;
    const open = this.#open;
    const { report, tries } = this.#shown;
    const { words, pupils } = report;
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
        <span class="on-paper">${new Date().toLocaleDateString(locale(), { dateStyle: 'long' })}</span>
      </p>
      ${pupils.length > 0 ? this.#grid(report, tries) : nothing}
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
