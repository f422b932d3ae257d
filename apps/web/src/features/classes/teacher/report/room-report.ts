import { choices, type Choice } from '@orbit-arcade/elements/design';
import { html, nothing, type TemplateResult } from 'lit';
import { byName } from '../../../../lib/by-name.js';
import { today } from '../../../../lib/today.js';
import { callApi } from '../../../../services/api/client.js';
import type { Room } from '../../../../services/api/routes.js';
import { download } from '../../../../ui/download.js';
import type { ClassClient } from '../client/class-client.js';
import { LoadingPanel } from '../client/class-panel.js';
import { inARow, roomName } from '../client/wording.js';
import { reportText, workText } from '../messages/index.js';
import { reportGrid } from './report-grid.js';
import { reportOnPaper } from './report-on-paper.js';
import type { Report, Tries } from './report.js';

/** A grid with more words than this is slow to draw, and its hardest come first. */
const WORDS_AT_FIRST = 20;

/** Who cannot spell what. It follows the room as pupils play. */
export class RoomReport extends LoadingPanel<{ report: Report; tries: Tries }> {
  readonly #room: () => Room;
  #wanted: Tries = 'first';
  #showsAll = false;

  constructor(client: ClassClient, room: () => Room) {
    super(client);
    this.#room = room;
  }

  #read(tries: Tries): Promise<Report> {
    return callApi('GET /rooms/{id}/report', {
      ...this.client.about({ id: this.#room().id }),
      query: { tries },
    });
  }

  protected async load(): Promise<{ report: Report; tries: Tries }> {
    const tries = this.#wanted;
    return { report: await this.#read(tries), tries };
  }

  async #download(): Promise<void> {
    const { client } = this;
    const room = this.#room();
    const [{ workbookOfRoom }, work, first, latest] = await Promise.all([
      import('./workbook.js'),
      client.readAllGames({ room: room.id }),
      this.#read('first'),
      this.#read('latest'),
    ]);
    download(
      `${roomName(client, room)} ${today.value}.xlsx`,
      await workbookOfRoom(client, work, { first, latest }),
    );
  }

  #names({ pupils }: Report, label: string, statuses: readonly string[]): unknown {
    const names = byName(pupils).flatMap(({ id, status }) =>
      statuses.includes(status) ? this.client.nameOf(id) : [],
    );
    return names.length > 0 ? html`<p class="on-screen"><b>${label}</b> ${inARow(names)}</p>` : nothing;
  }

  #grid(report: Report, tries: Tries): TemplateResult {
    const { words, pupils, total } = report;
    const choose = (wanted: Tries): Promise<void> => {
      this.#wanted = wanted;
      return this.reload();
    };
    const key = html`<div class="on-screen unlabelled">
        ${choices(reportText.whichTry, Object.entries(reportText.tries) as Choice<Tries>[], tries, choose)}
      </div>
      <p class="soft">${reportText.aboutTries[tries]} ${reportText.key}</p>`;
    const more = html`<p class="soft on-screen">
      ${reportText.hardestOnly({ shown: WORDS_AT_FIRST, count: words.length })}
      ${this.button(reportText.showAll, () => (this.#showsAll = true), 'slim')}
    </p>`;
    return html`${this.#names(report, reportText.notPlayed, ['absent', 'arrived'])}
      ${this.#names(report, reportText.stopped, ['part-way'])} ${words.length > 0 ? key : nothing}
      ${reportGrid(this.client, report, this.#showsAll ? Infinity : WORDS_AT_FIRST)}
      ${words.length > WORDS_AT_FIRST && !this.#showsAll ? more : nothing}
      ${reportOnPaper(this.client, report)}
      ${total > pupils.length ? html`<p class="warning">${reportText.leftOut({ count: pupils.length, pupils: total })}</p>` : nothing}
      <div class="row on-screen">
        <button class="button" @click=${() => print()}>${reportText.print}</button>
        ${this.button(reportText.download, () => this.#download())}
      </div>`;
  }

  protected draw({ report, tries }: { report: Report; tries: Tries }): unknown {
    const { pupils } = report;
    const finished = pupils.filter(({ status }) => status === 'finished').length;
    if (pupils.length === 0) return html`<p>${reportText.nobodyYet}</p>`;
    return html`<p>${workText.finished({ finished, count: pupils.length })}</p>
      ${this.#grid(report, tries)}`;
  }
}

customElements.define('room-report', RoomReport);
