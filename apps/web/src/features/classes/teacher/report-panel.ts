import { choices, type Choice } from '@orbit-arcade/elements/design';
import { html, nothing, type TemplateResult } from 'lit';
import { locale } from '../../../i18n/locale.js';
import { subscribeWhileConnected } from '../../../lib/store.js';
import { today } from '../../../lib/today.js';
import { callApi } from '../../../services/api/client.js';
import { download } from '../../../ui/download.js';
import { controlsText } from '../../../ui/messages/index.js';
import { Panel } from '../../../ui/panel.js';
import { readAllGames } from './games-panel.js';
import { reportText } from './messages/index.js';
import { reportGrid, WORDS_ON_A_PAGE } from './report-grid.js';
import type { Report, Tries } from './report.js';
import { reuse } from './reuse-words.js';
import { byName, type Pupil, type RoomClient } from './room-client.js';

/** Who cannot spell what. It follows the room as pupils play. */
export class ReportPanel extends Panel {
  readonly #client: RoomClient;
  /** `undefined` until the first has come. */
  #shown: { readonly report: Report; readonly tries: Tries } | undefined;
  #wanted: Tries = 'first';
  #hasFailed = false;
  #showsAll = false;
  #asked = 0;

  constructor(client: RoomClient) {
    super();
    this.#client = client;
    subscribeWhileConnected(this, [client], () => void this.runTask(() => this.#load()));
  }

  protected override firstUpdated(): void {
    void this.runTask(() => this.#load());
  }

  /** Reads the report again if the last try failed. */
  async catchUp(): Promise<void> {
    if (this.#hasFailed) await this.runTask(() => this.#load());
  }

  async #load(): Promise<Report> {
    const asked = ++this.#asked;
    const tries = this.#wanted;
    this.#hasFailed = false;
    const report = await callApi('GET /rooms/{id}/report', { ...this.#client.owner, query: { tries } }).catch(
      (error: unknown) => {
        this.#hasFailed = true;
        throw error;
      },
    );
    if (asked === this.#asked) this.#shown = { report, tries };
    return report;
  }

  async #download(): Promise<void> {
    const [{ workbookOf }, games, report] = await Promise.all([
      import('./workbook.js'),
      readAllGames(this.#client),
      this.#load(),
    ]);
    download(`${this.#client.title} ${today.value}.xlsx`, await workbookOf(report, games));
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
      ${reportText.hardestOnly({ shown: WORDS_ON_A_PAGE, count: length })}
      <button class="button slim on-screen" @click=${showAll}>${reportText.showAll}</button>
    </p>`;
  }

  #grid(report: Report, shownTries: Tries): TemplateResult {
    const { words, pupils } = report;
    const { total } = this.#client.attendance;
    const tries = Object.entries(reportText.tries) as Choice<Tries>[];
    const choose = (wanted: Tries): Promise<void> => {
      this.#wanted = wanted;
      return this.runTask(() => this.#load());
    };
    const key = html`<div class="on-screen">${choices(reportText.whichTry, tries, shownTries, choose)}</div>
      <p class="soft">${reportText.aboutTries[shownTries]} ${reportText.key}</p>`;
    return html`${this.#names(report, reportText.notPlayed, ['absent', 'arrived'])}
    ${this.#names(report, reportText.stopped, ['part-way'])} ${words.length > 0 ? key : nothing}
    ${reportGrid(report, this.#showsAll ? Infinity : WORDS_ON_A_PAGE)}
    ${words.length > WORDS_ON_A_PAGE ? this.#moreWords(words.length) : nothing}
    ${total > pupils.length ? html`<p class="warning">${reportText.leftOut({ count: pupils.length, pupils: total })}</p>` : nothing}`;
  }

  protected override render(): TemplateResult {
    if (!this.#shown) return html`<section class="card">${this.status || controlsText.loading}</section>`;
    const client = this.#client;
    const { report, tries } = this.#shown;
    const { words, pupils } = report;
    const missed = words.filter((word) => word.missed > 0);
    const finished = pupils.filter(({ status }) => status === 'finished');
    const nextWeek = this.button(
      reportText.nextWeek({ count: missed.length }),
      () => reuse(client, reportText.nextTitle({ title: client.title }), missed),
      'main',
    );
    return html`<section class="card stack">
      <h2>
        <span class="on-paper"><bdi>${client.title}</bdi>: </span>${reportText.title}
      </h2>
      <p>
        ${pupils.length > 0 ? reportText.tally({ finished: finished.length, count: pupils.length }) : reportText.nobodyYet}
        <span class="on-paper">${new Date().toLocaleDateString(locale(), { dateStyle: 'long' })}</span>
      </p>
      ${pupils.length > 0 ? this.#grid(report, tries) : nothing}
      <div class="row on-screen" ?hidden=${pupils.length === 0}>
        ${missed.length > 0 ? nextWeek : nothing}
        <button class="button" @click=${() => print()}>${reportText.print}</button>
        ${this.button(reportText.download, () => this.#download())}
      </div>
      ${this.renderStatus()}
    </section>`;
  }
}

customElements.define('room-report', ReportPanel);
