import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { locale } from '../../../i18n/locale.js';
import { callApi } from '../../../services/api/client.js';
import type { ApiAnswer } from '../../../services/api/routes.js';
import { alertLine } from '../../../ui/alert-line.js';
import { Polling } from '../../../ui/polling.js';
import { qrCode } from '../../../ui/qr-code.js';
import type { Pupil } from './client/class-client.js';
import { LoadingPanel } from './client/class-panel.js';
import { siteAddress } from './client/wording.js';
import { classText, projectorText } from './messages/index.js';

const POLL_EVERY = 2000;
/** Whoever has signed in or played this lately is taken to be in the lesson. */
const LESSON = 2 * 3_600_000;

type Status = keyof typeof projectorText.statuses;

/** What the class sees on the wall: the way in, and who has come and finished. It shows no score and no key. */
export class Projector extends LoadingPanel<ApiAnswer<'GET /classes/{class}/overview'>> {
  readonly #polling = new Polling(this, POLL_EVERY, () => this.client.poll());

  protected load(): Promise<ApiAnswer<'GET /classes/{class}/overview'>> {
    return callApi('GET /classes/{class}/overview', this.client.about());
  }

  #statusOf({ id, signedInAt, playedAt }: Pupil): Status {
    const { set = 0, done = 0 } = this.data?.pupils.find((row) => row.id === id) ?? {};
    if (set > 0 && done === set) return 'finished';
    if ((playedAt ?? 0) > Date.now() - LESSON) return 'part-way';
    return (signedInAt ?? 0) > Date.now() - LESSON ? 'arrived' : 'absent';
  }

  #door(): TemplateResult {
    const { client } = this;
    const { doorClosesAt } = client.state;
    const until = doorClosesAt && new Date(doorClosesAt).toLocaleTimeString(locale(), { timeStyle: 'short' });
    const toggle = (): Promise<unknown> =>
      client.change(callApi(`${until ? 'DELETE' : 'POST'} /classes/{class}/door`, client.about()));
    return html`<div class="door row">
      ${this.forOwner(this.button(until ? projectorText.closeDoor : projectorText.openDoor, toggle, until ? '' : 'main'))}
      <p role="status">${until ? projectorText.doorIsOpen({ until }) : projectorText.doorIsClosed}</p>
    </div>`;
  }

  protected draw(): unknown {
    const { client } = this;
    const { code } = client.state;
    const pupils = [...client.listed, ...client.newcomers].map((pupil) => ({
      ...pupil,
      status: this.#statusOf(pupil),
    }));
    const here = pupils.filter(({ status }) => status !== 'absent');
    const finished = here.filter(({ status }) => status === 'finished');
    const chips = repeat(
      pupils,
      ({ id }) => id,
      ({ name, status }) =>
        html`<li class=${status}>
          <bdi>${name}</bdi><span class="unseen">: ${projectorText.statuses[status]}</span>
        </li>`,
    );
    const howToJoin = html`<p>${projectorText.goTo} <b>${siteAddress()}</b> ${projectorText.andType}</p>
      <p class="code" translate="no">${code}</p>`;
    return html`<section class="card stack how-to-join">
        <h2><bdi>${client.title}</bdi></h2>
        ${code ? howToJoin : html`<p>${projectorText.noCode}</p>`}
        ${qrCode(client.pupilsLink, projectorText.qrCode, { canSave: false })}
      </section>
      <section class="card stack">
        <h2 aria-live="polite">
          ${projectorText.here({ count: here.length })}, ${projectorText.finished({ count: finished.length })}
        </h2>
        ${alertLine(this.#polling.errorMessage)} ${client.listed.length > 0 ? this.#door() : nothing}
        <ul class="pupils" aria-label=${classText.tabs.pupils}>
          ${chips}
        </ul>
        <p><a class="button slim" href=${client.link('class')}>${projectorText.leave}</a></p>
      </section>`;
  }
}

customElements.define('class-projector', Projector);
