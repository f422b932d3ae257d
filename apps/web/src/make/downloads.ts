import { html, type TemplateResult } from 'lit';
import { text } from '../texts/index.js';
import { download } from '../ui/download.js';
import { Panel } from '../ui/panel.js';
import { htmlFileOf } from './files/html-file.js';
import type { Made } from './made.js';

const USUAL_PASS_MARK = 70;
const texts = text.files;

/** The two ways to take a game away whole, for someone who has no site to put it on. */
export class Downloads extends Panel {
  static override properties = { made: {} };
  declare made: Made;

  #save(ending: string, content: Blob, { title, listing }: Made): string {
    const name = `${title.trim() || listing.texts.title}${ending}`;
    download(name, content);
    return texts.made;
  }

  async #saveFile(made: Made): Promise<string> {
    return this.#save('.html', new Blob([await htmlFileOf(made)], { type: 'text/html' }), made);
  }

  async #savePackage(made: Made, passMark: number): Promise<string> {
    const { scormPackageOf } = await import('./files/scorm-package.js');
    return this.#save(' SCORM.zip', await scormPackageOf(made, passMark), made);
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
        <button class="button" @click=${this.pressing(() => this.#saveFile(made))}>${texts.file}</button>
      </div>
      <p class="soft">${texts.aboutPackage} ${made.listing.describeScale(made.options)}</p>
      <form class="row" @submit=${this.submitting((typed) => this.#savePackage(made, Number(typed)))}>
        <label class="pass-mark"
          >${texts.passMark}<input type="number" required min="0" max="100" value=${USUAL_PASS_MARK}
        /></label>
        <button class="button">${texts.package}</button>
      </form>
      ${this.renderNews()}
    </div>`;
  }
}

customElements.define('game-downloads', Downloads);
