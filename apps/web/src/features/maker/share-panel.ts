import { html, nothing, type TemplateResult } from 'lit';
import type { Look } from '../../game-host/look.js';
import { siteUrl } from '../../lib/site-url.js';
import { follow, Store } from '../../lib/store.js';
import { readAbout } from '../../services/api/about.js';
import { text } from '../../texts/index.js';
import { copyBox } from '../../ui/copy-box.js';
import { switcher, type Choice } from '../../ui/fields.js';
import { Panel } from '../../ui/panel.js';
import { qrCode } from '../../ui/qr-code.js';
import { RoomForm } from '../classes/teacher/room-form.js';
import type { Made } from '../word-lists/shareable-game.js';
import { chosenLook } from './chosen-look.js';
import { Downloads } from './downloads.js';
import { Playground } from './playground.js';

export type Way = keyof typeof texts.ways;

const texts = text.takeAway;

/** The ways to leave with a game: as a link, as a room for a class, on a website, or as a file. */
export class TakeAway extends Panel {
  static override properties = { made: {}, isStale: {} };
  declare made: Made | undefined;
  /** Whether the game has changed since `made` was made from it. */
  declare isStale: boolean;
  readonly way: Store<Way>;
  readonly playground = new Playground();
  readonly #downloads = new Downloads(() => this.look ?? { theme: 'auto' });
  /** A site with no scoreboard has none. */
  #roomForm: RoomForm | undefined;

  constructor(way: Way) {
    super();
    this.way = new Store(way);
    follow(this, [this.way]);
  }

  /** The playground's look, while that is on show. */
  get look(): Look | undefined {
    return this.way.value === 'website' ? chosenLook.value : undefined;
  }

  protected override firstUpdated(): void {
    void this.attempt(async () => {
      const about = await readAbout();
      if (about) this.#roomForm = new RoomForm(about, () => this.made);
    });
  }

  protected override willUpdate(): void {
    if (!this.made) return;
    this.playground.made = this.made;
    this.#downloads.made = this.made;
  }

  #link({ listing, packed }: Made): TemplateResult {
    const link = siteUrl(`${listing.id}/#own=${packed}`);
    return html`<p>${texts.aboutLink}</p>
      ${copyBox(texts.link, link)} ${qrCode(link, texts.qrCode)}`;
  }

  #chosen(made: Made): unknown {
    if (this.way.value === 'class') return this.#roomForm;
    return this.way.value === 'link' ? this.#link(made) : this.playground;
  }

  protected override render(): TemplateResult {
    const ways = (Object.entries(texts.ways) as Choice<Way>[]).filter(
      ([way]) => way !== 'class' || this.#roomForm,
    );
    const notReady = html`<p class="soft">${this.isStale ? nothing : texts.notReady}</p>`;
    return html`${switcher(texts.how, ways, this.way.value, (way) => this.way.set(way))}
      <div class="stack" ?inert=${this.isStale} aria-busy=${this.isStale}>
        ${this.made ? [this.#chosen(this.made), this.#downloads] : notReady}
      </div>`;
  }
}

customElements.define('take-away', TakeAway);
