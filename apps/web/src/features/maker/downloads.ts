import { html, type TemplateResult } from 'lit';
import type { Look } from '../../game-host/look.js';
import { download } from '../../ui/download.js';
import { Panel } from '../../ui/panel.js';
import { htmlFileOf } from '../standalone/html-file.js';
import { filesText } from '../standalone/messages/index.js';
import { scormPackageOf } from '../standalone/scorm-package.js';
import type { ShareableGame } from '../word-lists/shareable-game.js';

const USUAL_PASS_MARK = 70;
const FILE = '.html';
const PACKAGE = ' SCORM.zip';

/** The two ways to take a game away whole, for someone who has no site to put it on. */
export class Downloads extends Panel {
  static override properties = { shareable: {} };
  declare shareable: ShareableGame;
  readonly #look: () => Look;
  /** The status goes under the button that was last pressed. */
  #lastEnding = '';

  constructor(look: () => Look) {
    super();
    this.#look = look;
  }

  async #save(ending: string, make: (shareable: ShareableGame) => Promise<Blob>): Promise<string> {
    const { shareable } = this;
    this.#lastEnding = ending;
    const content = await make(shareable);
    // The list was changed while its file was being made.
    if (shareable !== this.shareable) return this.#save(ending, make);
    download(`${shareable.title.trim() || shareable.listing.texts.title}${ending}`, content);
    return filesText.made;
  }

  #saveFile(): Promise<string> {
    return this.#save(
      FILE,
      async (shareable) => new Blob([await htmlFileOf(shareable, this.#look())], { type: 'text/html' }),
    );
  }

  #savePackage(passMark: string): Promise<string> {
    return this.#save(PACKAGE, (shareable) => scormPackageOf(shareable, this.#look(), Number(passMark)));
  }

  #statusOf(ending: string): TemplateResult {
    return html`<p class="status" role="status">${ending === this.#lastEnding ? this.status : ''}</p>`;
  }

  protected override willUpdate(changed: Map<PropertyKey, unknown>): void {
    if (changed.has('shareable')) this.status = '';
  }

  protected override render(): TemplateResult {
    const { shareable } = this;
    return html`<details class="card">
      <summary>${filesText.title}</summary>
      <div class="stack">
        <p class="soft">${filesText.aboutFile}</p>
        <div class="row">${this.button(filesText.file, () => this.#saveFile())}</div>
        ${this.#statusOf(FILE)}
        <p class="soft">${filesText.aboutPackage} ${shareable.listing.describeScale(shareable.options)}</p>
        <form class="row" @submit=${this.onSubmit((typed) => this.#savePackage(typed))}>
          <label class="pass-mark"
            >${filesText.passMark}<input
              type="number"
              required
              min="0"
              max="100"
              value=${USUAL_PASS_MARK}
              @input=${() => this.runTask(() => '')}
          /></label>
          <button class="button">${filesText.package}</button>
        </form>
        ${this.#statusOf(PACKAGE)}
      </div>
    </details>`;
  }
}

customElements.define('game-downloads', Downloads);
