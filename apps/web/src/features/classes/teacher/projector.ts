import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { locale } from '../../../i18n/locale.js';
import { siteUrl } from '../../../lib/site-url.js';
import { subscribeWhileConnected } from '../../../lib/store.js';
import { alertLine } from '../../../ui/alert-line.js';
import { Panel } from '../../../ui/panel.js';
import { Polling } from '../../../ui/polling.js';
import { qrCode } from '../../../ui/qr-code.js';
import { dashboardText, projectorText } from './messages/index.js';
import { byName, type Pupil, type RoomClient } from './room-client.js';

const POLL_EVERY = 2000;

function chip({ name, status }: Pupil): TemplateResult {
  return html`<li class=${status}>
    <bdi>${name}</bdi><span class="unseen">: ${projectorText.statuses[status]}</span>
  </li>`;
}

/** What the class sees on the wall: the way in, and who has come and finished. It shows no score and no key. */
export class Projector extends Panel {
  readonly #client: RoomClient;
  readonly #polling: Polling;
  readonly #leave: () => void;

  constructor(client: RoomClient, leave: () => void) {
    super();
    this.#leave = leave;
    this.#client = client;
    this.#polling = new Polling(this, POLL_EVERY, () => client.poll());
    subscribeWhileConnected(this, [client]);
  }

  /** With no class list and no ranking, a room has no names to give out. */
  #door(): TemplateResult | typeof nothing {
    const client = this.#client;
    const { doorClosesAt, hasClassList, showsRanking } = client.room;
    if (!hasClassList && !showsRanking) return nothing;
    const until = doorClosesAt && new Date(doorClosesAt).toLocaleTimeString(locale(), { timeStyle: 'short' });
    const toggle = this.onPress(() =>
      client.change(until ? 'DELETE /rooms/{id}/door' : 'POST /rooms/{id}/door'),
    );
    return html`<div class="door row">
        <button class="button ${until ? '' : 'main'}" @click=${toggle}>
          ${until ? projectorText.closeDoor : projectorText.openDoor}
        </button>
        <p role="status">${until ? projectorText.doorIsOpen({ until }) : projectorText.doorIsClosed}</p>
      </div>
      ${alertLine(this.status)}`;
  }

  protected override render(): TemplateResult {
    const { title, attendance, playersLink } = this.#client;
    const { code, pupils } = attendance;
    const here = pupils.filter(({ status }) => status !== 'absent');
    const finished = here.filter(({ status }) => status === 'finished');
    const tally = `${projectorText.here({ count: here.length })}, ${projectorText.finished({ count: finished.length })}`;
    const howToJoin = html`<p>
        ${projectorText.goTo} <b>${siteUrl().replace(/^https?:\/\/|\/$/g, '')}</b> ${projectorText.andType}
      </p>
      <p class="code" translate="no">${code}</p>`;
    return html`<section class="card stack how-to-join">
        <h2>${title}</h2>
        ${code ? howToJoin : html`<p>${projectorText.noCode}</p>`}
        ${qrCode(playersLink, dashboardText.playersQrCode, { canSave: false })}
      </section>
      <section class="card stack">
        <h2 aria-live="polite">${tally}</h2>
        ${alertLine(this.#polling.errorMessage)} ${this.#door()}
        <ul class="pupils" aria-label=${dashboardText.pupils}>
          ${repeat(byName(pupils), ({ name }) => name, chip)}
        </ul>
        <p><button class="button slim" @click=${this.#leave}>${projectorText.leave}</button></p>
      </section>`;
  }
}

customElements.define('room-projector', Projector);
