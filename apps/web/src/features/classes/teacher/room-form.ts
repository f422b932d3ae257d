import { tickBox } from '@orbit-arcade/elements/design';
import { html, nothing, type TemplateResult } from 'lit';
import { requestPersistentStorage } from '../../../lib/persistence.js';
import { leaveFor, siteUrl } from '../../../lib/site-url.js';
import type { About } from '../../../services/api/about.js';
import { ApiError, callApi } from '../../../services/api/client.js';
import { lastClassList, ownerLink, saveClassList, saveRoom } from '../../../services/storage/rooms.js';
import { navText } from '../../../ui/messages/index.js';
import { Panel, valueOf } from '../../../ui/panel.js';
import type { ShareableGame } from '../../word-lists/shareable-game.js';
import { ClassListField } from './class-list.js';
import { dashboardText, roomFormText } from './messages/index.js';

/** Makes a room for the game, and goes to its page. */
export class RoomForm extends Panel {
  readonly #shareable: () => ShareableGame | undefined;
  readonly #classList = new ClassListField(saveClassList);
  #about: About;
  #showsRanking = false;
  #password = '';

  constructor(about: About, shareable: () => ShareableGame | undefined) {
    super();
    this.#about = about;
    this.#shareable = shareable;
    this.#classList.type(lastClassList());
  }

  async #makeRoom(): Promise<void> {
    const shareable = this.#shareable();
    if (!shareable) return;
    const { listing, options, title, edition } = shareable;
    const { id, key } = await callApi('POST /rooms', {
      body: {
        game: listing.id,
        options,
        title,
        edition,
        hasCode: true,
        showsRanking: this.#showsRanking,
        classList: await this.#classList.names(),
        ...(this.#password && { password: this.#password }),
      },
    }).catch((error: unknown) => {
      // The scoreboard may have been out of reach when it was asked about its settings.
      if (error instanceof ApiError && error.reason === 'wrong-password')
        this.#about = { ...this.#about, roomsNeedPassword: true };
      throw error;
    });
    const room = { id, key, title: title || listing.texts.title, at: Date.now() };
    saveRoom(room);
    requestPersistentStorage();
    await leaveFor(ownerLink(room));
  }

  protected override render(): TemplateResult {
    const { roomDays, roomsNeedPassword } = this.#about;
    const password = html`<label
      >${roomFormText.roomPassword}<input
        type="password"
        autocomplete="off"
        @input=${(event: Event) => (this.#password = valueOf(event))}
    /></label>`;
    return html`<div class="stack">
      <p>
        ${roomFormText.aboutRooms} ${roomDays ? roomFormText.roomsEnd({ count: roomDays }) : nothing}
        <a href=${siteUrl('privacy/')}>${navText.privacy}</a>
      </p>
      ${this.#classList}
      ${tickBox(dashboardText.showsRanking, this.#showsRanking, (isOn) => (this.#showsRanking = isOn))}
      <form class="stack" @submit=${this.onSubmit(() => this.#makeRoom())}>
        ${roomsNeedPassword ? password : nothing}
        <div class="row"><button class="button main">${roomFormText.makeRoom}</button></div>
      </form>
      ${this.renderStatus()}
    </div>`;
  }
}

customElements.define('room-form', RoomForm);
