import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { siteUrl } from '../address.js';
import { readAbout } from '../scoreboard/about.js';
import { text } from '../texts/index.js';
import { copyBox } from '../ui/copy-box.js';
import { switcher, type Choice } from '../ui/fields.js';
import { Panel, valueOf } from '../ui/panel.js';
import { qrCode } from '../ui/qr-code.js';
import type { Made } from './made.js';
import { RoomForm } from './room-form.js';
import { iframeSnippet, scriptSnippet } from './snippets.js';

type Way = keyof typeof texts.ways;

const texts = text.takeAway;

function originOf(typed: string): string {
  const address = typed.includes('://') ? typed.trim() : `https://${typed.trim()}`;
  return URL.canParse(address) ? new URL(address).origin : '';
}

/** The three ways to leave with a game: as a link, as a room for a class, or on a website. */
export class TakeAway extends Panel {
  static override properties = { made: {}, isStale: {} };
  declare made: Made | undefined;
  /** Whether the game has changed since `made` was made from it. */
  declare isStale: boolean;
  #way: Way = 'link';
  #parent = '';
  /** A site with no scoreboard has none. */
  #roomForm: RoomForm | undefined;

  protected override firstUpdated(): void {
    void this.attempt(async () => {
      const about = await readAbout();
      if (about) this.#roomForm = new RoomForm(about, () => this.made);
    });
  }

  #link({ listing, packed }: Made): TemplateResult {
    const link = siteUrl(`${listing.id}/#own=${packed}`);
    return html`<p>${texts.aboutLink}</p>
      ${copyBox(texts.link, link)} ${qrCode(link, texts.qrCode)}`;
  }

  #website({ listing, options, title, packed }: Made): TemplateResult {
    const iframe = iframeSnippet(listing.id, title || listing.texts.title, packed, originOf(this.#parent));
    const onParent = (event: Event): void => {
      this.#parent = valueOf(event);
      this.requestUpdate();
    };
    return html`${copyBox(texts.script, scriptSnippet(listing.id, options))} ${copyBox(texts.iframe, iframe)}
      <label
        >${texts.parent}<input
          inputmode="url"
          placeholder=${texts.parentExample}
          .value=${live(this.#parent)}
          @input=${onParent}
      /></label>`;
  }

  #chosen(made: Made): unknown {
    if (this.#way === 'class') return this.#roomForm;
    return this.#way === 'link' ? this.#link(made) : this.#website(made);
  }

  protected override render(): TemplateResult {
    const ways = (Object.entries(texts.ways) as Choice<Way>[]).filter(
      ([way]) => way !== 'class' || this.#roomForm,
    );
    const choose = (way: Way): void => {
      this.#way = way;
      this.requestUpdate();
    };
    return html`${switcher(texts.how, ways, this.#way, choose)}
      <div class="stack" ?inert=${this.isStale} aria-busy=${this.isStale}>
        ${this.made ? this.#chosen(this.made) : html`<p class="soft">${this.isStale ? nothing : texts.notReady}</p>`}
      </div>`;
  }
}

customElements.define('take-away', TakeAway);
