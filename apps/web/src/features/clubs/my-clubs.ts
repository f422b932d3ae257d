import { card } from '@orbit-arcade/elements/design';
import { html, nothing, type TemplateResult } from 'lit';
import { randomId } from '../../lib/random-id.js';
import { callApi } from '../../services/api/client.js';
import { currentPlayer } from '../../services/api/player.js';
import type { ApiAnswer } from '../../services/api/routes.js';
import { wordsLanguage } from '../../services/storage/language-choices.js';
import { Panel } from '../../ui/panel.js';
import { clubsText } from './messages/index.js';
import { keyOfMember, nicknameField } from './nickname.js';

type Clubs = ApiAnswer<'GET /clubs'>['clubs'];

/** The player's clubs, and a form that makes one. */
class MyClubs extends Panel {
  readonly #clubs: Clubs;
  /** With it, a second try after a lost answer makes no second club. */
  readonly #token = randomId();

  constructor(clubs: Clubs) {
    super();
    this.#clubs = clubs;
  }

  async #make(name: string): Promise<void> {
    const key = await keyOfMember(this.querySelector('form') as HTMLFormElement);
    const body = { name, language: wordsLanguage as 'en', token: this.#token };
    const { id } = await callApi('POST /clubs', { key, body });
    if (this.isConnected) location.hash = `#club=${id}`;
  }

  protected override render(): TemplateResult {
    const links = this.#clubs.map(
      ({ id, name }) =>
        html`<li>
          <a href="#club=${id}"><bdi>${name}</bdi></a>
        </li>`,
    );
    return html`<div class="stack">
      ${
        links.length > 0
          ? card(
              clubsText.yours,
              html`<ul class="items ruled">
                ${links}
              </ul>`,
            )
          : nothing
      }
      ${card(
        clubsText.make,
        html`<p>${clubsText.pitch}</p>
          <form class="stack" @submit=${this.onSubmit((name) => this.#make(name))}>
            <label>${clubsText.name}<input name="club" required maxlength="40" autocomplete="off" /></label>
            ${nicknameField()}
            <div class="row">
              <button class="button ${links.length > 0 ? '' : 'main'}">${clubsText.make}</button>
            </div>
          </form>
          ${this.renderStatus()}`,
      )}
    </div>`;
  }
}

customElements.define('my-clubs', MyClubs);

export async function openMyClubs(): Promise<unknown> {
  const key = currentPlayer()?.key;
  return new MyClubs(key ? (await callApi('GET /clubs', { key })).clubs : []);
}
