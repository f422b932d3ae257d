import { html, nothing, type TemplateResult } from 'lit';
import { isClassStored } from '../../../services/storage/classes.js';
import { alertLine } from '../../../ui/alert-line.js';
import type { Panel } from '../../../ui/panel.js';
import { Polling } from '../../../ui/polling.js';
import type { ClassClient } from './client/class-client.js';
import { ClassPanel } from './client/class-panel.js';
import type { View } from './client/links.js';
import { classText, workText } from './messages/index.js';

const POLL_EVERY = 5000;
const TABS = ['class', 'work', 'pupils', 'settings'] as const;
const TAB_OF: Partial<Record<View, View>> = { set: 'work', room: 'work', pupil: 'pupils', cards: 'pupils' };

/** What stands around each of the teacher's pages, and keeps the class up to date. */
export class ClassPage extends ClassPanel {
  readonly #view: View;
  readonly #content: Panel;
  readonly #polling: Polling;

  constructor(client: ClassClient, view: View, content: Panel) {
    super(client);
    this.#view = view;
    this.#content = content;
    this.#polling = new Polling(this, POLL_EVERY, () => client.poll());
  }

  protected override render(): TemplateResult {
    const { client } = this;
    const current = TAB_OF[this.#view] ?? this.#view;
    const tabs = TABS.filter((tab) => tab !== 'settings' || client.canChange).map(
      (tab) =>
        html`<a href=${client.link(tab)} aria-current=${tab === current ? 'page' : nothing}
          >${classText.tabs[tab]}</a
        >`,
    );
    const setWork = html`<a class="button ${client.state.rooms > 0 ? 'main' : ''}" href=${client.link('set')}
      >${workText.set}</a
    >`;
    return html`<div class="row class-head on-screen">
        <div>
          <h1><bdi>${client.title}</bdi></h1>
          <p class="soft">
            ${client.canChange ? nothing : classText.readOnly}
            ${client.state.code ? html`${classText.code} <b class="class-code" translate="no">${client.state.code}</b>` : classText.noCode}
          </p>
        </div>
        <a class="button" href=${client.link('projector')}>${classText.projector}</a>
        ${this.#view === 'set' ? nothing : this.forOwner(setWork)}
      </div>
      <nav class="tabs on-screen" aria-label=${classText.pages}>${tabs}</nav>
      ${alertLine(!isClassStored(client.id) && classText.keyNotSaved)}
      ${alertLine(this.#polling.errorMessage)} ${this.#content}`;
  }
}

customElements.define('class-page', ClassPage);
