import { html, nothing, type TemplateResult } from 'lit';
import { leaveFor, siteUrl } from '../address.js';
import type { OwnGame } from '../checked.js';
import { keepStorage } from '../data/persistence.js';
import { hasFields, shelf } from '../data/shelf.js';
import type { Listing } from '../games/listing.js';
import { readAbout, type About } from '../scoreboard/about.js';
import { ApiError, call } from '../scoreboard/api.js';
import { text } from '../texts/index.js';
import { copyBox } from '../ui/copy-box.js';
import { Panel, valueOf } from '../ui/panel.js';
import { qrCode } from '../ui/qr-code.js';
import { iframeSnippet, scriptSnippet } from './snippets.js';

export interface Made extends OwnGame {
  readonly listing: Listing;
  readonly packed: string;
  /** The edition that the preview plays. */
  readonly edition: string;
}

interface OwnedRoom {
  readonly id: string;
  readonly key: string;
  readonly title: string;
}

const texts = text.takeAway;
const isOwnedRoom = hasFields<OwnedRoom>({ id: 'string', key: 'string', title: 'string' });

function ownerLink({ id, key }: OwnedRoom): string {
  return siteUrl(`room/#owner=${id}.${key}`);
}

/** The ways to leave with a game: a link, a QR code, two snippets and a room. */
class TakeAway extends Panel {
  static override properties = { made: {} };
  declare made: Made;
  #parent = '';
  #about: About | null = null;
  #password = '';

  protected override firstUpdated(): void {
    void this.attempt(async () => (this.#about = await readAbout()));
  }

  async #makeRoom(): Promise<void> {
    const { listing, options, title, edition } = this.made;
    const { id, key } = await call<OwnedRoom>('POST', 'rooms', undefined, {
      game: listing.id,
      options,
      title,
      edition,
      ...(this.#password && { password: this.#password }),
    }).catch((error: unknown) => {
      // The scoreboard may have been out of reach when it was asked about its settings.
      if (this.#about && error instanceof ApiError && error.reason === 'wrong-password')
        this.#about = { ...this.#about, roomsNeedPassword: true };
      throw error;
    });
    const room = { id, key, title: title || listing.texts.title };
    shelf.write(`room/${id}`, room);
    keepStorage();
    await leaveFor(ownerLink(room));
  }

  #rooms({ roomDays, roomsNeedPassword }: About): TemplateResult {
    const password = html`<label
      >${texts.roomPassword}<input
        type="password"
        autocomplete="off"
        @input=${(event: Event) => (this.#password = valueOf(event))}
    /></label>`;
    const rooms = shelf.names('room/').flatMap((name) => shelf.read(name, isOwnedRoom) ?? []);
    return html`<h3>${texts.rooms}</h3>
      <p>
        ${texts.aboutRooms} ${roomDays ? texts.roomsEnd(roomDays) : nothing}
        <a href=${siteUrl('privacy/')}>${text.pages.privacy.title}</a>
      </p>
      <form class="row" @submit=${this.submitting(() => this.#makeRoom())}>
        ${roomsNeedPassword ? password : nothing}
        <button class="button">${texts.makeRoom}</button>
      </form>
      ${this.renderNews()}
      ${rooms.map((room) => html`<p>${texts.yourRoom} <a href=${ownerLink(room)}>${room.title}</a></p>`)}`;
  }

  #setParent(event: Event): void {
    const typed = valueOf(event).trim();
    const address = typed.includes('://') ? typed : `https://${typed}`;
    this.#parent = URL.canParse(address) ? new URL(address).origin : '';
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const { listing, options, title, packed } = this.made;
    const link = siteUrl(`${listing.id}/#own=${packed}`);
    const iframe = iframeSnippet(listing.id, title || listing.texts.title, packed, this.#parent);
    return html`${copyBox(texts.link, link)}
      <p>${texts.aboutLink}</p>
      ${qrCode(link, texts.qrCode)}
      <h3>${texts.ownSite}</h3>
      ${copyBox(texts.script, scriptSnippet(listing.id, options))} ${copyBox(texts.iframe, iframe)}
      <label
        >${texts.parent}<input
          inputmode="url"
          placeholder=${texts.parentExample}
          @input=${(event: Event) => this.#setParent(event)}
      /></label>
      ${this.#about ? this.#rooms(this.#about) : nothing}`;
  }
}

customElements.define('take-away', TakeAway);
