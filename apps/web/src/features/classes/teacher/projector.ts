import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { locale } from '../../../i18n/locale.js';
import { siteUrl } from '../../../lib/site-url.js';
import { follow } from '../../../lib/store.js';
import { text } from '../../../texts/index.js';
import { Panel } from '../../../ui/panel.js';
import { Polling } from '../../../ui/polling.js';
import { qrCode } from '../../../ui/qr-code.js';
import { byName, type OpenRoom, type Pupil } from './room-client.js';

const POLL_EVERY = 2000;
const texts = text.projector;

function chip({ name, status }: Pupil): TemplateResult {
  return html`<li class=${status}>
    <bdi>${name}</bdi><span class="unseen">: ${texts.statuses[status]}</span>
  </li>`;
}

/** What the class sees on the wall: the way in, and who has come and finished. It shows no score and no key. */
export class Projector extends Panel {
  readonly #open: OpenRoom;
  readonly #polling: Polling;
  readonly #leave: () => void;

  constructor(open: OpenRoom, leave: () => void) {
    super();
    this.#leave = leave;
    this.#open = open;
    this.#polling = new Polling(this, POLL_EVERY, () => open.poll());
    follow(this, [open]);
  }

  /** With no class list and no ranking, a room has no names to give out. */
  #door(): TemplateResult | typeof nothing {
    const open = this.#open;
    const { doorClosesAt, hasClassList, showsRanking } = open.room;
    if (!hasClassList && !showsRanking) return nothing;
    const until = doorClosesAt && new Date(doorClosesAt).toLocaleTimeString(locale(), { timeStyle: 'short' });
    const toggle = this.pressing(() => (until ? open.closeDoor() : open.openDoor()));
    return html`<div class="door row">
        <button class="button ${until ? '' : 'main'}" @click=${toggle}>
          ${until ? texts.closeDoor : texts.openDoor}
        </button>
        <p role="status">${until ? texts.doorIsOpen(until) : texts.doorIsClosed}</p>
      </div>
      ${this.news ? html`<p class="warning" role="alert">${this.news}</p>` : nothing}`;
  }

  protected override render(): TemplateResult {
    const { title, register, playersLink } = this.#open;
    const { code, pupils } = register;
    const here = pupils.filter(({ status }) => status !== 'absent');
    const finished = here.filter(({ status }) => status === 'finished');
    const wayIn = html`<p>
        ${texts.goTo} <b>${siteUrl().replace(/^https?:\/\/|\/$/g, '')}</b> ${texts.andType}
      </p>
      <p class="code" translate="no">${code}</p>`;
    return html`<section class="box stack way-in">
        <h2>${title}</h2>
        ${code ? wayIn : html`<p>${texts.noCode}</p>`}
        ${qrCode(playersLink, text.desk.playersQrCode, { canSave: false })}
      </section>
      <section class="box stack">
        <h2 aria-live="polite">${texts.tally(here.length, finished.length)}</h2>
        ${this.#polling.trouble ? html`<p class="warning" role="alert">${this.#polling.trouble}</p>` : nothing}
        ${this.#door()}
        <ul class="pupils" aria-label=${text.desk.pupils}>
          ${repeat(byName(pupils), ({ name }) => name, chip)}
        </ul>
        <p><button class="button slim" @click=${this.#leave}>${texts.leave}</button></p>
      </section>`;
  }
}

customElements.define('room-projector', Projector);
