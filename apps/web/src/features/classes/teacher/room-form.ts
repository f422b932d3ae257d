import { html, nothing, type TemplateResult } from 'lit';
import { keepStorage } from '../../../lib/persistence.js';
import { leaveFor, siteUrl } from '../../../lib/site-url.js';
import type { About } from '../../../services/api/about.js';
import { ApiError, call } from '../../../services/api/client.js';
import { keepClassList, keepRoom, lastClassList, ownerLink } from '../../../services/storage/rooms.js';
import { text } from '../../../texts/index.js';
import { tickBox } from '../../../ui/fields.js';
import { Panel, valueOf } from '../../../ui/panel.js';
import type { Made } from '../../word-lists/shareable-game.js';
import { ClassListField } from './class-list.js';

const texts = text.takeAway;

/** Makes a room for the game, and goes to its page. */
export class RoomForm extends Panel {
  readonly #made: () => Made | undefined;
  readonly #classList = new ClassListField(keepClassList);
  #about: About;
  #showsRanking = false;
  #password = '';

  constructor(about: About, made: () => Made | undefined) {
    super();
    this.#about = about;
    this.#made = made;
    this.#classList.type(lastClassList());
  }

  async #makeRoom(): Promise<void> {
    const made = this.#made();
    if (!made) return;
    const { listing, options, title, edition } = made;
    const { id, key } = await call<{ id: string; key: string }>('POST', 'rooms', undefined, {
      game: listing.id,
      options,
      title,
      edition,
      hasCode: true,
      showsRanking: this.#showsRanking,
      classList: await this.#classList.names(),
      ...(this.#password && { password: this.#password }),
    }).catch((error: unknown) => {
      // The scoreboard may have been out of reach when it was asked about its settings.
      if (error instanceof ApiError && error.reason === 'wrong-password')
        this.#about = { ...this.#about, roomsNeedPassword: true };
      throw error;
    });
    const room = { id, key, title: title || listing.texts.title, at: Date.now() };
    keepRoom(room);
    keepStorage();
    await leaveFor(ownerLink(room));
  }

  protected override render(): TemplateResult {
    const { roomDays, roomsNeedPassword } = this.#about;
    const password = html`<label
      >${texts.roomPassword}<input
        type="password"
        autocomplete="off"
        @input=${(event: Event) => (this.#password = valueOf(event))}
    /></label>`;
    return html`<div class="stack">
      <p>
        ${texts.aboutRooms} ${roomDays ? texts.roomsEnd(roomDays) : nothing}
        <a href=${siteUrl('privacy/')}>${text.pages.privacy.title}</a>
      </p>
      ${this.#classList}
      ${tickBox(text.desk.showsRanking, this.#showsRanking, (isOn) => (this.#showsRanking = isOn))}
      <form class="stack" @submit=${this.submitting(() => this.#makeRoom())}>
        ${roomsNeedPassword ? password : nothing}
        <div class="row"><button class="button main">${texts.makeRoom}</button></div>
      </form>
      ${this.renderNews()}
    </div>`;
  }
}

customElements.define('room-form', RoomForm);
