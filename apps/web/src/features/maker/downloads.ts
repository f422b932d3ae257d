import { html, type TemplateResult } from 'lit';
import type { Look } from '../../game-host/look.js';
import { text } from '../../texts/index.js';
import { download } from '../../ui/download.js';
import { Panel } from '../../ui/panel.js';
import { htmlFileOf } from '../standalone/html-file.js';
import { scormPackageOf } from '../standalone/scorm-package.js';
import type { Made } from '../word-lists/shareable-game.js';

const USUAL_PASS_MARK = 70;
const FILE = '.html';
const PACKAGE = ' SCORM.zip';
const texts = text.files;

/** The two ways to take a game away whole, for someone who has no site to put it on. */
export class Downloads extends Panel {
  static override properties = { made: {} };
  declare made: Made;
  readonly #look: () => Look;
  /** News goes under the button that was last pressed. */
  #lastEnding = '';

  constructor(look: () => Look) {
    super();
    this.#look = look;
  }

  async #save(ending: string, make: (made: Made) => Promise<Blob>): Promise<string> {
    const { made } = this;
    this.#lastEnding = ending;
    const content = await make(made);
    // The list was changed while its file was being made.
    if (made !== this.made) return this.#save(ending, make);
    download(`${made.title.trim() || made.listing.texts.title}${ending}`, content);
    return texts.made;
  }

  #saveFile(): Promise<string> {
    return this.#save(
      FILE,
      async (made) => new Blob([await htmlFileOf(made, this.#look())], { type: 'text/html' }),
    );
  }

  #savePackage(passMark: string): Promise<string> {
    return this.#save(PACKAGE, (made) => scormPackageOf(made, this.#look(), Number(passMark)));
  }

  #newsOf(ending: string): TemplateResult {
    return html`<p class="news" role="status">${ending === this.#lastEnding ? this.news : ''}</p>`;
  }

  protected override willUpdate(changed: Map<PropertyKey, unknown>): void {
    if (changed.has('made')) this.news = '';
  }

  protected override render(): TemplateResult {
    const { made } = this;
    return html`<div class="stack">
      <h3>${texts.title}</h3>
      <p class="soft">${texts.aboutFile}</p>
      <div class="row">
        <button class="button" @click=${this.pressing(() => this.#saveFile())}>${texts.file}</button>
      </div>
      ${this.#newsOf(FILE)}
      <p class="soft">${texts.aboutPackage} ${made.listing.describeScale(made.options)}</p>
      <form class="row" @submit=${this.submitting((typed) => this.#savePackage(typed))}>
        <label class="pass-mark"
          >${texts.passMark}<input
            type="number"
            required
            min="0"
            max="100"
            value=${USUAL_PASS_MARK}
            @input=${() => this.attempt(() => '')}
        /></label>
        <button class="button">${texts.package}</button>
      </form>
      ${this.#newsOf(PACKAGE)}
    </div>`;
  }
}

customElements.define('game-downloads', Downloads);
