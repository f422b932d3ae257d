import { tickBox } from '@orbit-arcade/elements/design';
import { html, nothing, type TemplateResult } from 'lit';
import { listOptionOf, loadEngine } from '../../games/contract/listing.js';
import { findListing } from '../../games/listings.js';
import { AppError } from '../../lib/errors.js';
import type { Link } from '../../lib/fragment.js';
import { unpackOwnGame } from '../../services/links/linked-games.js';
import { Panel } from '../../ui/panel.js';
import { paperText } from './messages/index.js';
import { drawSheet, searchesOf, SHEETS, type PrintedList, type SheetName } from './sheets.js';

/** Shows a list's sheets as they will be printed. */
class PaperPage extends Panel {
  readonly #list: PrintedList;
  #wanted: readonly SheetName[] = SHEETS.filter((name) => name !== 'solution');

  constructor(list: PrintedList) {
    super();
    this.#list = list;
  }

  #want(name: SheetName, isOn: boolean): void {
    this.#wanted = SHEETS.filter((each) => (each === name ? isOn : this.#wanted.includes(each)));
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const wanted = this.#wanted;
    const boxes = SHEETS.map((name) =>
      tickBox(paperText[name], wanted.includes(name), (isOn) => this.#want(name, isOn)),
    );
    const leftOut = wanted.includes('search') ? searchesOf(this.#list).leftOut : [];
    return html`<div class="card stack paper-choices">
        <fieldset>
          <legend>${paperText.which}</legend>
          <div class="fields">${boxes}</div>
        </fieldset>
        ${leftOut.length > 0 ? html`<p class="soft">${paperText.leftOut({ words: leftOut.join(', ') })}</p>` : nothing}
        <div class="row">
          <button class="button main" ?disabled=${wanted.length === 0} @click=${() => print()}>
            ${paperText.print}
          </button>
        </div>
      </div>
      ${wanted.map((name) => drawSheet(name, this.#list))}`;
  }
}

customElements.define('paper-page', PaperPage);

/** Its link is `#<game>=<a packed game>`, as the maker's is. */
export async function openPaperPage({ kind, value }: Link): Promise<Panel> {
  const listing = findListing(kind);
  if (!listing || !listOptionOf(listing)) throw new AppError(paperText.noWords);
  const { title, options: fixed } = await unpackOwnGame(listing, value);
  // On paper, even a list that was made for guessing is spelled.
  const parsed = (await loadEngine(listing)).parseOptions({ ...fixed, task: 'spell' });
  const options = (parsed.ok ? parsed.value : {}) as PrintedList['options'];
  if (!('words' in options)) throw new AppError(paperText.noWords);
  return new PaperPage({ title, options });
}
