import { html, nothing, type TemplateResult } from 'lit';
import { locale } from '../../../i18n/locale.js';
import { leaveFor, siteUrl } from '../../../lib/site-url.js';
import { subscribeWhileConnected } from '../../../lib/store.js';
import { callApi } from '../../../services/api/client.js';
import { forgetRoom } from '../../../services/storage/rooms.js';
import { alertLine } from '../../../ui/alert-line.js';
import { copyBox } from '../../../ui/copy-box.js';
import { Panel } from '../../../ui/panel.js';
import { Polling } from '../../../ui/polling.js';
import { qrCode } from '../../../ui/qr-code.js';
import { confirmFirst } from '../../../ui/sheet.js';
import { storageWarning } from '../../../ui/storage-warning.js';
import { activityOf } from '../../word-lists/list-to-game.js';
import { GamesPanel } from './games-panel.js';
import { dashboardText } from './messages/index.js';
import { PupilsPanel } from './pupils-panel.js';
import { ReportPanel } from './report-panel.js';
import { reuse, wordsOf } from './reuse-words.js';
import type { RoomClient } from './room-client.js';

const POLL_EVERY = 5000;

/** What a room's owner sees. */
export class RoomDashboard extends Panel {
  readonly #client: RoomClient;
  readonly #polling: Polling;
  readonly #report: ReportPanel;
  readonly #pupils: PupilsPanel;
  readonly #games: GamesPanel;
  readonly #isKeyStored: boolean;

  constructor(client: RoomClient, { isKeyStored }: { isKeyStored: boolean }) {
    super();
    this.#isKeyStored = isKeyStored;
    this.#client = client;
    this.#polling = new Polling(this, POLL_EVERY, async () => {
      await client.poll();
      await this.#report.catchUp();
    });
    this.#report = new ReportPanel(client);
    this.#pupils = new PupilsPanel(client);
    this.#games = new GamesPanel(client);
    subscribeWhileConnected(this, [client]);
  }

  async #changeCode(): Promise<void> {
    const { askToChangeCode, codeWarning, changeCode } = dashboardText;
    if (await confirmFirst(askToChangeCode, codeWarning, changeCode))
      await this.#client.change('POST /rooms/{id}/code');
  }

  async #closeCode(): Promise<void> {
    const { askToCloseCode, codeWarning, closeCode } = dashboardText;
    if (await confirmFirst(askToCloseCode, codeWarning, closeCode))
      await this.#client.change('DELETE /rooms/{id}/code');
  }

  async #delete(): Promise<void> {
    const { askToDelete, deleteWarning, confirmDelete } = dashboardText;
    if (!(await confirmFirst(askToDelete, deleteWarning, confirmDelete))) return;
    await callApi('DELETE /rooms/{id}', this.#client.owner);
    forgetRoom(this.#client.id);
    await leaveFor(siteUrl('make/'));
  }

  #howToJoin(): TemplateResult {
    const { id, title, room, listing, attendance, playersLink } = this.#client;
    const { code } = attendance;
    const end = room.endsAt && new Date(room.endsAt).toLocaleDateString(locale(), { dateStyle: 'long' });
    const codeButtons = code
      ? [
          this.button(dashboardText.changeCode, () => this.#changeCode()),
          this.button(dashboardText.closeCode, () => this.#closeCode()),
        ]
      : this.button(dashboardText.openCode, () => this.#client.change('POST /rooms/{id}/code'));
    return html`<section class="card stack">
      <h2>${title}</h2>
      ${alertLine(!this.#isKeyStored && dashboardText.keyNotSaved)}
      <p class="soft">${activityOf(listing, { ...room.options })?.texts.label ?? listing.texts.title}</p>
      ${end ? html`<p class="warning">${dashboardText.endsOn({ date: end })}</p>` : nothing}
      <p>${code ? dashboardText.aboutCode : dashboardText.codeClosed}</p>
      ${code ? html`<p class="code" translate="no">${code}</p>` : nothing}
      <div class="row">
        <a class="button main" href="#projector=${id}">${dashboardText.projector}</a>${codeButtons}
      </div>
      <details>
        <summary>${dashboardText.linkAndQrCode}</summary>
        <div class="stack">
          ${copyBox(dashboardText.playersLink, playersLink)}
          ${qrCode(playersLink, dashboardText.playersQrCode)}
        </div>
      </details>
    </section>`;
  }

  #words(): TemplateResult {
    const client = this.#client;
    const words = wordsOf(client);
    const title = words.length > 0 ? dashboardText.words({ count: words.length }) : dashboardText.setUp;
    const items = words.map(
      ({ word, also = [], clue }) =>
        html`<li><bdi>${[word, ...also].join(' / ')}</bdi> <bdi class="soft">${clue}</bdi></li>`,
    );
    return html`<section class="card stack">
      <h2>${title}</h2>
      ${
        words.length > 0
          ? html`<ul class="room-words" tabindex="0" aria-label=${title}>
              ${items}
            </ul>`
          : nothing
      }
      <div class="row">
        ${this.button(words.length > 0 ? dashboardText.reuseWords : dashboardText.reuseSetUp, () => reuse(client, client.room.title, words))}
      </div>
    </section>`;
  }

  protected override render(): TemplateResult {
    const { errorMessage } = this.#polling;
    return html`${this.#howToJoin()} ${alertLine(errorMessage)} ${this.#report} ${this.#words()}
      ${this.#pupils} ${this.#games}
      <details class="card" ?open=${!this.#isKeyStored}>
        <summary>${dashboardText.yourKey}</summary>
        <div class="stack">
          ${copyBox(dashboardText.ownersLink, location.href)}
          <div class="row">${this.button(dashboardText.delete, () => this.#delete(), 'danger')}</div>
        </div>
      </details>
      ${storageWarning(dashboardText.safariAdvice)} ${this.renderStatus()}`;
  }
}

customElements.define('room-dashboard', RoomDashboard);
