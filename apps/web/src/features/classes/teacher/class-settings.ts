import { card, tickBox } from '@orbit-arcade/elements/design';
import { html, nothing, type TemplateResult } from 'lit';
import { dateOf, writeDate } from '../../../lib/dates.js';
import { leaveFor, siteUrl } from '../../../lib/site-url.js';
import { today } from '../../../lib/today.js';
import { callApi } from '../../../services/api/client.js';
import { apiErrorsText } from '../../../services/api/messages/index.js';
import type { ApiRequest } from '../../../services/api/routes.js';
import {
  allClasses,
  forgetClass,
  ownerLink,
  saveClass,
  type OwnedClass,
} from '../../../services/storage/classes.js';
import { LONGEST_TITLE } from '../../../services/storage/titles.js';
import { copyBox } from '../../../ui/copy-box.js';
import { download } from '../../../ui/download.js';
import { nameForm } from '../../../ui/name-form.js';
import { confirmFirst } from '../../../ui/sheet.js';
import { ClassPanel } from './client/class-panel.js';
import { classText, pupilsText, settingsText } from './messages/index.js';
import { ownLink } from './own-link.js';

/** The ways into a class, its keys, and the end of its year. */
export class ClassSettings extends ClassPanel {
  /** The scoreboard keeps only its hash, so it can be shown only now. */
  #assistantKey: string | undefined;

  async #change(body: ApiRequest<'PATCH /classes/{class}'>['body']): Promise<void> {
    await this.client.change(callApi('PATCH /classes/{class}', { ...this.client.about(), body }));
  }

  async #rename(title: string): Promise<string> {
    await this.#change({ title });
    return settingsText.renamed;
  }

  async #changeCode(method: 'POST' | 'DELETE', action: string): Promise<void> {
    const { client } = this;
    if (client.state.code && !(await confirmFirst(action, settingsText.codeWarning, action))) return;
    await client.change(callApi(`${method} /classes/{class}/code`, client.about()));
  }

  async #makeAssistantLink(): Promise<void> {
    const { client } = this;
    const { newAssistantLink: action, assistantWarning } = settingsText;
    if (client.state.hasAssistant && !(await confirmFirst(action, assistantWarning, action))) return;
    this.#assistantKey = (
      await client.change(callApi('POST /classes/{class}/assistant', client.about()))
    ).key;
  }

  async #closeAssistantLink(): Promise<void> {
    await this.client.change(callApi('DELETE /classes/{class}/assistant', this.client.about()));
  }

  /** The old key works until the new one is used, which is only once this device has it. */
  async #replaceKey(): Promise<string> {
    const { client } = this;
    if (
      !(await confirmFirst(settingsText.replaceLink, settingsText.replaceWarning, settingsText.replaceLink))
    )
      return '';
    const { key } = await callApi('POST /classes/{class}/key', client.about());
    saveClass({ id: client.id, key, title: client.title, at: Date.now() });
    await client.poll();
    return settingsText.replaced;
  }

  async #bringIn(other: OwnedClass): Promise<string> {
    const { client } = this;
    if (
      !(await confirmFirst(
        settingsText.bringInOf(other),
        `${settingsText.bringInWork} ${settingsText.bringInWarning}`,
        settingsText.bringIn,
      ))
    )
      return '';
    await client.change(
      callApi('POST /classes/{class}/merges', { ...client.about(), body: { id: other.id, key: other.key } }),
    );
    forgetClass(other.id);
    return settingsText.broughtIn(other);
  }

  async #export(): Promise<void> {
    const { client } = this;
    const [{ workbookOfClass }, work, rooms] = await Promise.all([
      import('./report/workbook.js'),
      client.readAllGames(),
      client.readAllRooms(),
    ]);
    download(`${client.title} ${today.value}.xlsx`, await workbookOfClass(client, work, rooms));
  }

  async #delete(): Promise<void> {
    const { client } = this;
    const warning = settingsText.deleteWarning({ title: client.title });
    if (!(await confirmFirst(settingsText.askToDelete, warning, settingsText.confirmDelete))) return;
    await callApi('DELETE /classes/{class}', client.about());
    forgetClass(client.id);
    await leaveFor(siteUrl('room/'));
  }

  #waysIn(): TemplateResult {
    const { state, pupilsLink } = this.client;
    const { changeCode, closeCode, openCode } = settingsText;
    const codeButtons = state.code
      ? [
          this.button(changeCode, () => this.#changeCode('POST', changeCode)),
          this.button(closeCode, () => this.#changeCode('DELETE', closeCode)),
        ]
      : this.button(openCode, () => this.#changeCode('POST', openCode));
    return html`<p>${state.code ? settingsText.aboutCode : settingsText.codeClosed}</p>
      <div class="row">${codeButtons}</div>
      ${copyBox(settingsText.pupilsLink, pupilsLink)}
      ${tickBox(settingsText.closeLink, state.isLinkClosed, (isLinkClosed) => this.runTask(() => this.#change({ isLinkClosed })))}`;
  }

  #assistant(): TemplateResult {
    const { id, state } = this.client;
    const key = state.hasAssistant && this.#assistantKey;
    return html`<p>${settingsText.aboutAssistant}</p>
      ${
        key
          ? html`${copyBox(settingsText.assistantLink, ownerLink({ id, key }))}
              <p class="soft">${settingsText.copyNow}</p>`
          : nothing
      }
      <div class="row">
        ${this.button(state.hasAssistant ? settingsText.newAssistantLink : settingsText.makeAssistantLink, () => this.#makeAssistantLink())}
        ${state.hasAssistant ? this.button(settingsText.closeAssistantLink, () => this.#closeAssistantLink()) : nothing}
      </div>`;
  }

  #others(): unknown {
    const items = allClasses()
      .filter(({ id, isAssistant }) => id !== this.client.id && !isAssistant)
      .map(
        (other) =>
          html`<li>
            <p><bdi>${other.title}</bdi></p>
            ${this.rowButton(settingsText.bringIn, settingsText.bringInOf(other), () => this.#bringIn(other))}
          </li>`,
      );
    return items.length > 0
      ? card(
          settingsText.others,
          html`<p>${settingsText.aboutOthers}</p>
            <ul class="items ruled">
              ${items}
            </ul>`,
        )
      : nothing;
  }

  #yearsEnd(): TemplateResult {
    const { endsAt } = this.client.state;
    return html`<p>${settingsText.aboutExport}</p>
      ${endsAt ? html`<p class="warning">${settingsText.endsOn({ date: writeDate(dateOf(new Date(endsAt)), 'long') })}</p>` : nothing}
      <div class="row">
        ${this.button(settingsText.export, () => this.#export())}
        ${this.button(settingsText.delete, () => this.#delete(), 'danger')}
      </div>`;
  }

  protected override render(): TemplateResult {
    const { client } = this;
    if (!client.canChange) return html`<p>${apiErrorsText['read-only']}</p>`;
    const name = { name: client.state.title, longest: LONGEST_TITLE, kind: '' };
    return html`<div class="columns">
        <div class="stack">
          <section class="card">
            ${nameForm(
              classText.name,
              pupilsText.rename,
              this.onSubmit((title) => this.#rename(title)),
              name,
            )}
          </section>
          ${card(settingsText.waysIn, this.#waysIn())} ${card(settingsText.assistant, this.#assistant())}
        </div>
        <div class="stack">
          ${card(
            settingsText.yourLink,
            html`${ownLink(client)}
              <div class="row">${this.button(settingsText.replaceLink, () => this.#replaceKey())}</div>`,
          )}
          ${this.#others()} ${card(settingsText.yearsEnd, this.#yearsEnd())}
        </div>
      </div>
      ${this.renderStatus()}`;
  }
}

customElements.define('class-settings', ClassSettings);
