import { card, tickBox } from '@orbit-arcade/elements/design';
import { sentences } from '@orbit-arcade/elements/i18n';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { callApi } from '../../../services/api/client.js';
import { nameForm } from '../../../ui/name-form.js';
import { askForText, confirmFirst } from '../../../ui/sheet.js';
import { ClassListField } from './class-list.js';
import type { Group, Pupil } from './client/class-client.js';
import { ClassPanel } from './client/class-panel.js';
import { pupilLink } from './client/wording.js';
import { classListText, pupilsText, todayText } from './messages/index.js';
import { Newcomers } from './newcomers.js';

const LONGEST_GROUP_NAME = 30;

/** The class list, and who is in which group. */
export class PupilList extends ClassPanel {
  readonly #newNames = new ClassListField(classListText.moreNames);
  readonly #newcomers = new Newcomers(this.client);
  /** Ticks that are on their way to the scoreboard, by the pupil's and the group's ids. They go one after another. */
  readonly #pending = new Map<string, boolean>();
  #sending: Promise<unknown> = Promise.resolve();

  async #addNames(): Promise<string> {
    const names = await this.#newNames.names();
    if (!names?.length) return names ? pupilsText.noNames : '';
    const { added } = await this.client.change(
      callApi('POST /classes/{class}/pupils', { ...this.client.about(), body: { names } }),
    );
    this.#newNames.type('');
    return sentences(
      pupilsText.added({ count: added }),
      added < names.length && pupilsText.alreadyThere({ count: names.length - added }),
    );
  }

  async #addGroup(name: string): Promise<void> {
    await this.client.change(
      callApi('POST /classes/{class}/groups', { ...this.client.about(), body: { name } }),
    );
    const field = this.querySelector<HTMLInputElement>('.new-group input');
    if (field?.value.trim() === name) field.value = '';
  }

  async #renameGroup(group: Group): Promise<void> {
    const field = {
      label: pupilsText.newName,
      value: group.name,
      longest: LONGEST_GROUP_NAME,
      action: pupilsText.rename,
    };
    const name = await askForText(pupilsText.renameOf(group), field);
    if (name)
      await this.client.change(
        callApi('PATCH /classes/{class}/groups/{group}', {
          ...this.client.about({ group: group.id }),
          body: { name },
        }),
      );
  }

  async #removeGroup(group: Group): Promise<void> {
    if (
      await confirmFirst(pupilsText.askToRemoveGroup, pupilsText.removeGroupWarning(group), pupilsText.remove)
    )
      await this.client.change(
        callApi('DELETE /classes/{class}/groups/{group}', this.client.about({ group: group.id })),
      );
  }

  async #setMember(pupil: string, group: string, isMember: boolean): Promise<void> {
    const { client } = this;
    const route = `${isMember ? 'PUT' : 'DELETE'} /classes/{class}/groups/{group}/pupils/{pupil}` as const;
    const send = (): Promise<unknown> => client.change(callApi(route, client.about({ group, pupil })));
    this.#pending.set(pupil + group, isMember);
    this.#sending = this.#sending.then(send, send);
    await this.#sending.finally(
      () => this.#pending.get(pupil + group) === isMember && this.#pending.delete(pupil + group),
    );
  }

  #groupsOf(pupil: Pupil): unknown {
    const { client } = this;
    if (!client.canChange)
      return pupil.groups.length > 0 ? html`<p class="soft">${client.groupsOf(pupil)}</p>` : nothing;
    const boxes = client.state.groups.map(({ id, name }) =>
      tickBox(name, this.#pending.get(pupil.id + id) ?? pupil.groups.includes(id), (isOn) =>
        this.runTask(() => this.#setMember(pupil.id, id, isOn)),
      ),
    );
    return html`<div class="row memberships" role="group" aria-label=${pupilsText.groupsOf(pupil)}>
      ${boxes}
    </div>`;
  }

  #groups(): TemplateResult {
    const { listed, state } = this.client;
    const items = state.groups.map(
      (group) =>
        html`<li>
          <p>
            <b><bdi>${group.name}</bdi></b>
            <span class="soft"
              >${pupilsText.count({ count: listed.filter(({ groups }) => groups.includes(group.id)).length })}</span
            >
          </p>
          <div class="row">
            ${this.rowButton(pupilsText.rename, pupilsText.renameOf(group), () => this.#renameGroup(group))}
            ${this.rowButton(pupilsText.remove, pupilsText.removeOf(group), () => this.#removeGroup(group))}
          </div>
        </li>`,
    );
    return card(
      pupilsText.groups,
      html`${
          items.length > 0
            ? html`<ul class="items ruled">
                ${items}
              </ul>`
            : html`<p class="soft">${pupilsText.aboutGroups}</p>`
        }
        <div class="new-group">
          ${nameForm(
            pupilsText.newGroup,
            pupilsText.addGroup,
            this.onSubmit((name) => this.#addGroup(name)),
            { longest: LONGEST_GROUP_NAME, kind: '' },
          )}
        </div>`,
    );
  }

  protected override render(): TemplateResult {
    const { client } = this;
    const { listed } = client;
    const rows = repeat(
      listed,
      ({ id }) => id,
      (pupil) =>
        html`<li>
          <p>${pupilLink(client, pupil.id)}</p>
          ${this.#groupsOf(pupil)}
        </li>`,
    );
    const list = html`${this.forOwner(html`<div class="row"><a class="button strong" href=${client.link('cards')}>${pupilsText.printCards}</a></div>`)}
      <ul class="items ruled register">
        ${rows}
      </ul>`;
    const add = html`${this.#newNames}
      <div class="row">
        ${this.button(pupilsText.add, () => this.#addNames(), listed.length > 0 ? '' : 'main')}
      </div>`;
    return html`<div class="card" ?hidden=${client.newcomers.length === 0}>
        <h2 class="unseen">${todayText.whoNeedsYou}</h2>
        ${this.#newcomers}
      </div>
      ${listed.length > 0 ? [this.forOwner(this.#groups()), card(pupilsText.count({ count: listed.length }), list)] : nothing}
      ${this.forOwner(card(pupilsText.add, add))} ${this.renderStatus()}`;
  }
}

customElements.define('pupil-list', PupilList);
