import { choices, type Choice } from '@orbit-arcade/elements/design';
import { html, nothing, type TemplateResult } from 'lit';
import { listOptionOf } from '../../games/contract/listing.js';
import { Store, subscribeWhileConnected } from '../../lib/store.js';
import { readAbout } from '../../services/api/about.js';
import { copyBox } from '../../ui/copy-box.js';
import { Panel } from '../../ui/panel.js';
import { qrCode } from '../../ui/qr-code.js';
import { WithClass } from '../classes/teacher/with-class.js';
import { courseText } from '../word-lists/messages/index.js';
import { linkOf, paperLinkOf, type ShareableGame } from '../word-lists/shareable-game.js';
import { chosenLook } from './chosen-look.js';
import { Downloads } from './downloads.js';
import { shareText } from './messages/index.js';
import { Playground } from './playground.js';

export type ShareMethod = keyof typeof shareText.methods;

/** The ways to leave with a game: as a link, as work for a class, on a website, or as a file. */
export class SharePanel extends Panel {
  static override properties = { shareable: {}, isStale: {} };
  declare shareable: ShareableGame | undefined;
  /** Whether the game has changed since `shareable` was made from it. */
  declare isStale: boolean;
  readonly method: Store<ShareMethod>;
  readonly #playground = new Playground();
  readonly #downloads = new Downloads(() =>
    this.method.value === 'website' ? chosenLook.value : { theme: 'auto' },
  );
  /** A site with no scoreboard has none. */
  #withClass: WithClass | undefined;

  constructor(method: ShareMethod) {
    super();
    this.method = new Store(method);
    subscribeWhileConnected(this, [this.method]);

    void this.runTask(async () => {
      const about = await readAbout();
      if (about) this.#withClass = new WithClass(about, () => this.shareable);
    });
  }

  protected override willUpdate(): void {
    if (!this.shareable) return;
    this.#playground.shareable = this.shareable;
    this.#downloads.shareable = this.shareable;
  }

  #link(shareable: ShareableGame): TemplateResult {
    const link = linkOf(shareable);
    return html`<div class="link-and-code">
      <div class="stack">
        ${copyBox(shareText.link, link, { isMain: true })}
        <p class="soft">${shareText.aboutLink}</p>
      </div>
      ${qrCode(link, shareText.qrCode)}
    </div>`;
  }

  #paper({ listing, options, packed }: ShareableGame): unknown {
    if (!options[listOptionOf(listing) ?? '']) return nothing;
    return html`<div class="row">
      <a class="button" href=${paperLinkOf(listing.id, packed)}>${courseText.print}</a>
    </div>`;
  }

  #chosen(shareable: ShareableGame): unknown {
    if (this.method.value === 'class') return this.#withClass;
    return this.method.value === 'link' ? this.#link(shareable) : this.#playground;
  }

  protected override render(): TemplateResult {
    const methods = (Object.entries(shareText.methods) as Choice<ShareMethod>[]).filter(
      ([method]) => method !== 'class' || this.#withClass,
    );
    const notReady = html`<p class="soft">${this.isStale ? nothing : shareText.notReady}</p>`;
    return html`<div class="unlabelled">
        ${choices(shareText.how, methods, this.method.value, (method) => this.method.set(method))}
      </div>
      <div class="stack" ?inert=${this.isStale} aria-busy=${this.isStale}>
        ${
          this.shareable
            ? html`<section class="card">${this.#chosen(this.shareable)}</section>
                ${this.#paper(this.shareable)} ${this.#downloads}`
            : notReady
        }
      </div>`;
  }
}

customElements.define('share-panel', SharePanel);
