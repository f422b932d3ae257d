import { html, nothing, type TemplateResult } from 'lit';
import { siteUrl } from '../address.js';
import type { OwnGame } from '../checked.js';
import { hasFields, shelf } from '../data/shelf.js';
import type { Listing } from '../games.js';
import { call, findScoreboard } from '../scoreboard/api.js';
import { copyBox } from '../ui/copy-box.js';
import { Panel } from '../ui/panel.js';
import { qrCode } from '../ui/qr-code.js';
import { iframeSnippet, scriptSnippet } from './snippets.js';

export interface Made extends OwnGame {
  readonly listing: Listing;
  readonly packed: string;
}

interface OwnedRoom {
  readonly id: string;
  readonly key: string;
  readonly title: string;
}

const isOwnedRoom = hasFields<OwnedRoom>({ id: 'string', key: 'string', title: 'string' });

function ownerLink({ id, key }: OwnedRoom): string {
  return siteUrl(`room/#owner=${id}.${key}`);
}

/** The ways to leave with a game: a link, a QR code, two snippets and a room. */
class TakeAway extends Panel {
  static override properties = { made: {} };
  declare made: Made;
  #parent = '';
  #hasScoreboard = false;

  protected override firstUpdated(): void {
    void this.attempt(async () => (this.#hasScoreboard = !!(await findScoreboard())));
  }

  async #makeRoom(): Promise<void> {
    const { listing, options, title } = this.made;
    const { id, key } = await call<OwnedRoom>('POST', 'rooms', undefined, {
      game: listing.id,
      options,
      title,
    });
    const room = { id, key, title: title || listing.title };
    shelf.write(`room/${id}`, room);
    location.assign(ownerLink(room));
  }

  #rooms(): TemplateResult {
    const rooms = shelf.names('room/').flatMap((name) => shelf.read(name, isOwnedRoom) ?? []);
    return html`<h3>A private board</h3>
      <p>A room gathers everyone’s results for this game. Its words are kept on the scoreboard’s server.</p>
      <div class="row">
        <button class="button" @click=${() => this.attempt(() => this.#makeRoom())}>Make a room</button
        >${this.renderNews()}
      </div>
      ${rooms.map((room) => html`<p>Your room: <a href=${ownerLink(room)}>${room.title}</a></p>`)}`;
  }

  #setParent({ target }: Event): void {
    const typed = (target as HTMLInputElement).value.trim();
    const address = typed.includes('://') ? typed : `https://${typed}`;
    this.#parent = URL.canParse(address) ? new URL(address).origin : '';
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const { listing, options, title, packed } = this.made;
    const link = siteUrl(`${listing.id}/#own=${packed}`);
    return html`${copyBox('Link', link)}
      <p>
        The link holds your whole game, so no server sees it. Keep it: its menu reopens the game here for
        editing.
      </p>
      ${qrCode(link, 'QR code for the link')}
      <h3>On your own site</h3>
      ${copyBox('Script snippet', scriptSnippet(listing.id, options))}
      ${copyBox('Iframe snippet, for editors that strip scripts', iframeSnippet(listing.id, title || listing.title, packed, this.#parent))}
      <label
        >Your site’s address, if the iframe should send it results<input
          inputmode="url"
          placeholder="https://school.example"
          @input=${(event: Event) => this.#setParent(event)}
      /></label>
      ${this.#hasScoreboard ? this.#rooms() : nothing}`;
  }
}

customElements.define('take-away', TakeAway);
