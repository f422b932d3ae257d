import { html, type TemplateResult } from 'lit';
import { startOf } from '../../../lib/dates.js';
import { randomId } from '../../../lib/random-id.js';
import { leaveFor, siteUrl } from '../../../lib/site-url.js';
import { subscribeWhileConnected } from '../../../lib/store.js';
import { today } from '../../../lib/today.js';
import type { About } from '../../../services/api/about.js';
import { ApiError, callApi } from '../../../services/api/client.js';
import { allClasses, classChanges, type OwnedClass } from '../../../services/storage/classes.js';
import { Panel } from '../../../ui/panel.js';
import type { ShareableGame } from '../../word-lists/shareable-game.js';
import { ClassForm, roomOf } from './class-form.js';
import { teacherLink } from './client/links.js';
import { classFormText } from './messages/index.js';

/** The maker's way to give its game to a class: one that this device has, or a new one. */
export class WithClass extends Panel {
  readonly #shareable: () => ShareableGame | undefined;
  readonly #form: ClassForm;
  /** With it, a second try after a lost answer sets nothing twice. */
  #token = randomId();

  constructor(about: About, shareable: () => ShareableGame | undefined) {
    super();
    this.#shareable = shareable;
    this.#form = new ClassForm(about, shareable);
    subscribeWhileConnected(this, [classChanges]);
  }

  async #setFor({ id, key }: OwnedClass): Promise<void> {
    const game = this.#shareable();
    if (!game) return;
    const room = { ...roomOf(game), opensAt: startOf(today.value), closesAt: startOf(today.value, 7) };
    const { ids } = await callApi('POST /classes/{class}/rooms', {
      path: { class: id },
      key,
      body: { rooms: [room], token: this.#token },
    }).catch((error: unknown) => {
      if (error instanceof ApiError && error.reason === 'already-set') this.#token = randomId();
      throw error;
    });
    this.#token = randomId();
    await leaveFor(teacherLink('room', id, ids[0]));
  }

  protected override render(): TemplateResult {
    const classes = allClasses().filter(({ isAssistant }) => !isAssistant);
    const newClass = html`<p><a href=${siteUrl('room/')}>${classFormText.forTheYear}</a></p>`;
    if (classes.length === 0) return html`${this.#form} ${newClass}`;
    return html`<p>${classFormText.aboutSetting}</p>
      <div class="row">
        ${classes.map((owned) => this.button(classFormText.setFor(owned), () => this.#setFor(owned), 'strong'))}
      </div>
      ${this.renderStatus()}
      <details>
        <summary>${classFormText.otherPeople}</summary>
        <div class="stack">${this.#form} ${newClass}</div>
      </details>`;
  }
}

customElements.define('with-class', WithClass);
