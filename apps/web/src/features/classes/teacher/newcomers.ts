import { settle } from '@orbit-arcade/elements/input';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { callApi } from '../../../services/api/client.js';
import { confirmFirst } from '../../../ui/sheet.js';
import type { Pupil } from './client/class-client.js';
import { ClassPanel } from './client/class-panel.js';
import { writeTime } from './client/wording.js';
import { pupilsText } from './messages/index.js';
import { askToMerge, askToRemove, requestMerge } from './pupil-actions.js';

const MOST_SHOWN = 50;

function wordsIn(name: string): string[] {
  return (
    name
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** The listed pupils whom a typed name could mean: "ben" and "Ben F" are both Ben Ford. */
function likelyPupils(newcomer: Pupil, listed: readonly Pupil[]): Pupil[] {
  const [first, ...others] = wordsIn(newcomer.name);
  return listed
    .filter(({ name }) => {
      const [given, ...rest] = wordsIn(name);
      return first === given && others.every((word, place) => (rest[place] ?? word).startsWith(word));
    })
    .slice(0, 3);
}

/** Those who typed a name. One press makes each a new pupil, or one who is on the list. */
export class Newcomers extends ClassPanel {
  async #accept(pupils: readonly Pupil[]): Promise<void> {
    const body = { pupils: pupils.map(({ id }) => id) };
    await this.client.change(callApi('PATCH /classes/{class}/newcomers', { ...this.client.about(), body }));
  }

  /** Those who could be only one pupil, and are the only newcomer who could be. */
  get #sureMatches(): (readonly [newcomer: Pupil, pupil: Pupil])[] {
    const { newcomers, listed } = this.client;
    const likely = newcomers
      .slice(0, MOST_SHOWN)
      .map((newcomer) => [newcomer, likelyPupils(newcomer, listed)] as const);
    return likely.flatMap(([newcomer, [pupil, another]]) =>
      pupil && !another && likely.filter(([, pupils]) => pupils.includes(pupil)).length === 1
        ? [[newcomer, pupil] as const]
        : [],
    );
  }

  /** The next row moves under the finger, and two children must not be made one by a slow second tap. */
  async #match(newcomer: Pupil, { id }: Pupil): Promise<void> {
    await this.client.change(requestMerge(this.client, newcomer, id));
    settle(this);
  }

  async #matchAll(): Promise<void> {
    const { client } = this;
    await client.change(
      Promise.all(this.#sureMatches.map(([newcomer, { id }]) => requestMerge(client, newcomer, id))),
    );
  }

  async #removeAll(pupils: readonly Pupil[]): Promise<void> {
    const warning = pupilsText.removeAllWarning({ count: pupils.length });
    if (!(await confirmFirst(pupilsText.askToRemoveAll, warning, pupilsText.remove))) return;
    const body = { pupils: pupils.map(({ id }) => id) };
    await this.client.change(callApi('DELETE /classes/{class}/newcomers', { ...this.client.about(), body }));
  }

  #row(pupil: Pupil, listed: readonly Pupil[]): TemplateResult {
    const { client } = this;
    const { id, name, signedInAt } = pupil;
    const matches = likelyPupils(pupil, listed).map((other) =>
      this.button(pupilsText.isThis(other), () => this.#match(pupil, other), 'slim strong'),
    );
    const actions = html`<div class="row" role="group" aria-label=${name}>
      ${matches} ${this.button(pupilsText.accept, () => this.#accept([pupil]), 'slim')}
      ${client.state.pupils.length > 1 ? this.button(pupilsText.someoneElse, () => askToMerge(client, pupil).then(() => undefined), 'quiet') : nothing}
      ${this.button(pupilsText.remove, () => askToRemove(client, pupil), 'quiet')}
    </div>`;
    return html`<li>
      <div>
        <a href=${client.link('pupil', id)}><bdi>${name}</bdi></a>
        <p class="soft">${signedInAt && writeTime(signedInAt)}</p>
      </div>
      ${this.forOwner(actions)}
    </li>`;
  }

  protected override render(): unknown {
    const { newcomers, listed } = this.client;
    this.hidden = newcomers.length === 0 && !this.status;
    const sure = this.#sureMatches.length;
    const all = html`<div class="row">
      ${sure > 1 ? this.button(pupilsText.matchAll({ count: sure }), () => this.#matchAll(), 'slim strong') : nothing}
      ${this.button(pupilsText.acceptAll, () => this.#accept(newcomers), 'slim')}
      ${this.button(pupilsText.removeAll, () => this.#removeAll(newcomers), 'slim danger')}
    </div>`;
    return html`<h3>${pupilsText.newcomers({ count: newcomers.length })}</h3>
      <ul class="items ruled">
        ${repeat(
          newcomers.slice(0, MOST_SHOWN),
          ({ id }) => id,
          (pupil) => this.#row(pupil, listed),
        )}
      </ul>
      ${newcomers.length > MOST_SHOWN ? html`<p class="soft">${pupilsText.firstOnly({ count: MOST_SHOWN })}</p>` : nothing}
      ${newcomers.length > 1 ? this.forOwner(all) : nothing} ${this.renderStatus()}`;
  }
}

customElements.define('class-newcomers', Newcomers);
