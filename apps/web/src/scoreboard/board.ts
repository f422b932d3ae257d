import { html, nothing, type TemplateResult } from 'lit';
import { siteUrl } from '../address.js';
import { records } from '../data/shelf.js';
import { isRanked, type Listing } from '../games/listing.js';
import { follow } from '../stores/store.js';
import { text } from '../texts/index.js';
import { Panel } from '../ui/panel.js';
import { table } from '../ui/table.js';
import { call, type BoardRow } from './api.js';
import { nicknameForm } from './join-form.js';
import { currentPlayer, join } from './player.js';

interface Board {
  readonly entries: readonly BoardRow[];
  readonly you: BoardRow | null;
}

const texts = text.board;

/** The public board for one mode. */
export class PublicBoard extends Panel {
  readonly #listing: Listing;
  readonly #mode: string;
  #period = 'all';
  #board: Board | undefined;

  constructor(listing: Listing, mode: string) {
    super();
    this.#listing = listing;
    this.#mode = mode;
    follow(this, [records('player')]);
    void this.attempt(() => (this.#isRanked ? this.#show('all') : listing.texts.rankedHint));
  }

  get #isRanked(): boolean {
    return isRanked(this.#listing, this.#mode);
  }

  async #show(period: string): Promise<string> {
    this.#period = period;
    this.#board = undefined;
    this.news = text.controls.loading;
    this.requestUpdate();
    const path = `boards/${this.#listing.id}?mode=${this.#mode}&period=${period}`;
    const board = await call<Board>('GET', path, currentPlayer()?.key);
    if (period !== this.#period) return this.news;
    this.#board = board;
    return board.entries.length === 0 ? texts.empty : '';
  }

  async #join(name: string): Promise<string> {
    await join(name);
    return this.#isRanked ? texts.joinedAndRanked : `${texts.joined} ${this.#listing.texts.rankedHint ?? ''}`;
  }

  #table({ entries, you }: Board): TemplateResult {
    const { id, describeMode } = this.#listing;
    const isYours = ({ replay }: BoardRow): boolean => replay === you?.replay;
    const rows = you && !entries.some(isYours) ? [...entries, you] : entries;
    const cells = rows.map((row) => [
      row.rank,
      html`<a href=${siteUrl(`${id}/#replay=${row.replay ?? ''}`)} title=${texts.watch}
          ><bdi>${row.name}</bdi></a
        >
        ${isYours(row) ? texts.you : nothing}`,
      row.score,
    ]);
    const headings = [texts.rank, texts.player, this.#listing.texts.scoreName];
    return table(describeMode(this.#mode), headings, cells, rows.findIndex(isYours));
  }

  #membership(): TemplateResult {
    const player = currentPlayer();
    const account = siteUrl('progress/#account');
    if (player)
      return html`<p>
        ${texts.playingAs} <bdi>${player.name}</bdi>. <a href=${account}>${texts.manage}</a>
      </p>`;
    const onName = this.submitting((name) => this.#join(name));
    return html`<p>${text.account.pitch} <a href=${account}>${texts.haveCode}</a></p>
      ${nicknameForm(text.account.nickname, text.account.join, onName)}`;
  }

  #periods(): TemplateResult {
    const buttons = Object.entries(texts.periods).map(
      ([period, label]) =>
        html`<button
          class="button"
          aria-pressed=${period === this.#period}
          @click=${this.pressing(() => this.#show(period))}
        >
          ${label}
        </button>`,
    );
    return html`<div class="row" role="group" aria-label=${texts.period}>${buttons}</div>`;
  }

  protected override render(): TemplateResult {
    return html`${this.#membership()} ${this.#isRanked ? this.#periods() : nothing} ${this.renderNews()}
    ${this.#board?.entries[0] && this.#table(this.#board)}`;
  }
}

customElements.define('public-board', PublicBoard);
