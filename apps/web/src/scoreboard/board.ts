import { html, nothing, type TemplateResult } from 'lit';
import { siteUrl } from '../address.js';
import type { Listing } from '../games.js';
import { Panel } from '../ui/panel.js';
import { table } from '../ui/table.js';
import { call, type BoardRow } from './api.js';
import { JOIN_PITCH, nicknameForm } from './join-form.js';
import { currentPlayer, join } from './player.js';

const PERIODS = { day: 'Today', week: 'This week', all: 'All time' };

interface Board {
  readonly entries: readonly BoardRow[];
  readonly you: BoardRow | null;
}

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
    if (listing.isRanked(mode)) this.#show('all');
    else this.news = listing.rankedHint ?? '';
  }

  #show(period: string): void {
    this.#period = period;
    this.news = 'Loading…';
    void this.attempt(async () => {
      const board = await call<Board>(
        'GET',
        `boards/${this.#listing.id}?mode=${this.#mode}&period=${period}`,
        currentPlayer()?.key,
      );
      if (period === this.#period) this.#board = board;
      return board.entries.length === 0 ? 'Nobody is on this board yet.' : '';
    });
  }

  #table({ entries, you }: Board): TemplateResult {
    const { id, scoreName, describeMode } = this.#listing;
    const rows = you && !entries.some(({ replay }) => replay === you.replay) ? [...entries, you] : entries;
    const cells = rows.map(({ rank, name, score, replay = '' }) => [
      rank,
      html`<a href=${siteUrl(`${id}/#replay=${replay}`)} title="Watch this game"><bdi>${name}</bdi></a
        >${replay === you?.replay ? ' (you)' : ''}`,
      score,
    ]);
    return table(
      describeMode(this.#mode),
      ['Rank', 'Player', scoreName],
      cells,
      rows.findIndex(({ replay }) => replay === you?.replay),
    );
  }

  protected override render(): TemplateResult {
    const player = currentPlayer();
    const periods = Object.entries(PERIODS).map(
      ([period, label]) =>
        html`<button
          class="button"
          aria-pressed=${period === this.#period}
          @click=${() => this.#show(period)}
        >
          ${label}
        </button>`,
    );
    const onName = (name: string): Promise<void> =>
      this.attempt(() => join(name).then(() => 'You have joined. Your next game counts.'));
    return html`${
      player
        ? html`<p>
            You play as <bdi>${player.name}</bdi>. <a href=${siteUrl('progress/#account')}>Manage</a>
          </p>`
        : html`<p>${JOIN_PITCH} <a href=${siteUrl('progress/#account')}>I have a recovery code</a></p>
            ${nicknameForm('Nickname', 'Join', onName)}`
    }
    ${this.#listing.isRanked(this.#mode) ? html`<div class="row" role="group" aria-label="Period">${periods}</div>` : nothing}
    ${this.renderNews()} ${this.#board?.entries[0] && this.#table(this.#board)}`;
  }
}

customElements.define('public-board', PublicBoard);
