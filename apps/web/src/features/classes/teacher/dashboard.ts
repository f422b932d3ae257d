import { html, nothing, type TemplateResult } from 'lit';
import { locale } from '../../../i18n/locale.js';
import { leaveFor, siteUrl } from '../../../lib/site-url.js';
import { follow } from '../../../lib/store.js';
import { forgetRoom } from '../../../services/storage/rooms.js';
import { text } from '../../../texts/index.js';
import { copyBox } from '../../../ui/copy-box.js';
import { Panel } from '../../../ui/panel.js';
import { Polling } from '../../../ui/polling.js';
import { qrCode } from '../../../ui/qr-code.js';
import { confirmFirst } from '../../../ui/sheet.js';
import { storageWarning } from '../../../ui/storage-warning.js';
import { activityOf } from '../../word-lists/list-to-game.js';
import { GamesPanel } from './games-panel.js';
import { PupilsPanel } from './pupils-panel.js';
import { ReportPanel } from './report-panel.js';
import { reuse, wordsOf } from './reuse-words.js';
import type { OpenRoom } from './room-client.js';

const POLL_EVERY = 5000;
const texts = text.desk;

/** What a room's owner sees. */
export class RoomDesk extends Panel {
  readonly #open: OpenRoom;
  readonly #polling: Polling;
  readonly #report: ReportPanel;
  readonly #pupils: PupilsPanel;
  readonly #games: GamesPanel;
  readonly #isKeyStored: boolean;

  constructor(open: OpenRoom, { isKeyStored }: { isKeyStored: boolean }) {
    super();
    this.#isKeyStored = isKeyStored;
    this.#open = open;
    this.#polling = new Polling(this, POLL_EVERY, async () => {
      await open.poll();
      await this.#report.catchUp();
    });
    this.#report = new ReportPanel(open);
    this.#pupils = new PupilsPanel(open);
    this.#games = new GamesPanel(open);
    follow(this, [open]);
  }

  async #changeCode(): Promise<void> {
    if (await confirmFirst(texts.askToChangeCode, texts.codeWarning, texts.changeCode))
      await this.#open.newCode();
  }

  async #closeCode(): Promise<void> {
    if (await confirmFirst(texts.askToCloseCode, texts.codeWarning, texts.closeCode))
      await this.#open.closeCode();
  }

  async #delete(): Promise<void> {
    if (!(await confirmFirst(texts.askToDelete, texts.deleteWarning, texts.confirmDelete))) return;
    await this.#open.delete();
    forgetRoom(this.#open.id);
    await leaveFor(siteUrl('make/'));
  }

  #button(label: string, task: () => unknown, kind = ''): TemplateResult {
    return html`<button class="button ${kind}" @click=${this.pressing(task)}>${label}</button>`;
  }

  #wayIn(): TemplateResult {
    const { id, title, room, listing, register, playersLink } = this.#open;
    const { code } = register;
    const end = room.endsAt && new Date(room.endsAt).toLocaleDateString(locale(), { dateStyle: 'long' });
    const codeButtons = code
      ? [
          this.#button(texts.changeCode, () => this.#changeCode()),
          this.#button(texts.closeCode, () => this.#closeCode()),
        ]
      : this.#button(texts.openCode, () => this.#open.newCode());
    return html`<section class="box stack">
      <h2>${title}</h2>
      ${this.#isKeyStored ? nothing : html`<p class="warning" role="alert">${texts.keyNotSaved}</p>`}
      <p class="soft">${activityOf(listing, { ...room.options })?.label ?? listing.texts.title}</p>
      ${end ? html`<p class="warning">${texts.endsOn(end)}</p>` : nothing}
      <p>${code ? texts.aboutCode : texts.codeClosed}</p>
      ${code ? html`<p class="code" translate="no">${code}</p>` : nothing}
      <div class="row">
        <a class="button main" href="#projector=${id}">${texts.projector}</a>${codeButtons}
      </div>
      <details>
        <summary>${texts.linkAndQrCode}</summary>
        <div class="stack">
          ${copyBox(texts.playersLink, playersLink)} ${qrCode(playersLink, texts.playersQrCode)}
        </div>
      </details>
    </section>`;
  }

  #words(): TemplateResult {
    const open = this.#open;
    const words = wordsOf(open);
    const items = words.map(
      ({ word, also = [], clue }) =>
        html`<li><bdi>${[word, ...also].join(' / ')}</bdi> <bdi class="soft">${clue}</bdi></li>`,
    );
    return html`<section class="box stack">
      <h2>${words.length > 0 ? texts.words(words.length) : texts.setUp}</h2>
      ${
        words.length > 0
          ? html`<ul class="room-words" tabindex="0" aria-label=${texts.words(words.length)}>
              ${items}
            </ul>`
          : nothing
      }
      <div class="row">
        ${this.#button(words.length > 0 ? texts.reuseWords : texts.reuseSetUp, () => reuse(open, open.room.title, words))}
      </div>
    </section>`;
  }

  protected override render(): TemplateResult {
    const { trouble } = this.#polling;
    return html`${this.#wayIn()} ${trouble ? html`<p class="warning" role="alert">${trouble}</p>` : nothing}
      ${this.#report} ${this.#words()} ${this.#pupils} ${this.#games}
      <details class="box" ?open=${!this.#isKeyStored}>
        <summary>${texts.yourKey}</summary>
        <div class="stack">
          ${copyBox(texts.ownersLink, location.href)}
          <div class="row">${this.#button(texts.delete, () => this.#delete(), 'danger')}</div>
        </div>
      </details>
      ${storageWarning(texts.safariAdvice)} ${this.renderNews()}`;
  }
}

customElements.define('room-desk', RoomDesk);
