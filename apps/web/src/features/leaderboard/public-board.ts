import { choices, emptyState, ICONS, menu, table, type Choice } from '@orbit-arcade/elements/design';
import { html, nothing, type TemplateResult } from 'lit';
import type { Listing } from '../../games/contract/listing.js';
import { LISTINGS } from '../../games/listings.js';
import { messageOf } from '../../lib/errors.js';
import { siteUrl } from '../../lib/site-url.js';
import { subscribeWhileConnected, type Subscribable } from '../../lib/store.js';
import { callApi } from '../../services/api/client.js';
import { currentPlayer } from '../../services/api/player.js';
import type { ApiAnswer } from '../../services/api/routes.js';
import { deliveries } from '../../services/outbox/outbox.js';
import { allUnsent, isUnclaimed } from '../../services/outbox/unsent-results.js';
import { recordChanges } from '../../services/storage/local-store.js';
import { controlsText, navText } from '../../ui/messages/index.js';
import { Panel } from '../../ui/panel.js';
import { JoinCard } from './join-card.js';
import { boardText } from './messages/index.js';
import { nearest, rankedModes, defaultMode, type RankedMode } from './ranked-modes.js';

type Board = ApiAnswer<'GET /boards/{game}'>;
type Period = keyof typeof boardText.periods;

const reconnections: Subscribable = {
  subscribe(listener) {
    addEventListener('online', listener);
    return () => removeEventListener('online', listener);
  },
};

function boardTable({ id, texts }: Listing, { entries, you }: Board): TemplateResult {
  const isYours = ({ replay }: { replay: string }): boolean => replay === you?.replay;
  const rows = you && !entries.some(isYours) ? [...entries, you] : entries;
  const cells = rows.map((row) => [
    html`<span class="place place-${row.rank}">${row.rank}</span>`,
    html`<a href=${siteUrl(`${id}/#replay=${row.replay}`)} title=${boardText.watch}><bdi>${row.name}</bdi></a>
      ${isYours(row) ? boardText.you : nothing}`,
    row.score,
  ]);
  return table(
    boardText.chooseName,
    [boardText.rank, boardText.player, texts.scoreName],
    cells,
    rows.findIndex(isYours),
  );
}

/** The scoreboard's page: one game's board, with a way to join it and a way to play for it. */
export class PublicBoard extends Panel {
  readonly #joinCard = new JoinCard();
  /** Someone who has come to add a score finds the form first. */
  readonly #hasComeToJoin = allUnsent().some(isUnclaimed);
  #listing: Listing;
  #modes: readonly RankedMode[] = [];
  #mode: string;
  #period: Period = 'all';
  /** The board, or what to say in its place. It is never one of another mode or period than those chosen. */
  #board: Board | string = '';
  #loads = 0;

  /** It opens at the ranked mode that is most like `mode`. */
  constructor(listing: Listing, mode: string) {
    super();
    this.#listing = listing;
    this.#mode = mode;
    subscribeWhileConnected(
      this,
      [recordChanges('player'), deliveries, reconnections],
      () => void this.#load(),
    );
    void this.#load();
  }

  async #fetch(load: number): Promise<Board | string> {
    const [modes, usual] = await Promise.all([rankedModes(this.#listing), defaultMode(this.#listing)]);
    if (load !== this.#loads) return '';
    const { id: game } = this.#listing;
    this.#modes = modes;
    this.#mode = nearest(modes, this.#mode || usual);
    this.requestUpdate();
    return callApi('GET /boards/{game}', {
      path: { game },
      query: { mode: this.#mode, period: this.#period },
      key: currentPlayer()?.key,
    });
  }

  async #load(): Promise<void> {
    const load = ++this.#loads;
    this.#board = controlsText.loading;
    this.requestUpdate();
    const board = await this.#fetch(load).catch(messageOf);
    if (load !== this.#loads) return;
    this.#board = board;
    this.requestUpdate();
  }

  #show(listing: Listing, mode: string, period = this.#period): Promise<void> {
    if (listing !== this.#listing) this.#modes = [];
    this.#listing = listing;
    this.#mode = mode;
    this.#period = period;
    history.replaceState(null, '', `#${listing.id}=${mode}`);
    return this.#load();
  }

  #standings(): unknown {
    const board = this.#board;
    if (typeof board === 'string') return html`<p class="empty-state" role="status">${board}</p>`;
    if (board.entries.length === 0) return emptyState(ICONS.trophy, boardText.empty);
    const { you } = board;
    const { scoreName } = this.#listing.texts;
    // The player's own place comes first, since their row may be fifty rows down.
    return html`${you ? html`<p class="own-rank">${boardText.ownRank({ rank: you.rank, scoreName, score: you.score })}</p>` : nothing}
    ${boardTable(this.#listing, board)}`;
  }

  protected override render(): TemplateResult {
    const listing = this.#listing;
    const games = LISTINGS.map((each) => [each, each.texts.title] as const);
    const modes = this.#modes.map(({ mode }) => [mode, listing.describeMode(mode)] as const);
    const periods = Object.entries(boardText.periods) as Choice<Period>[];
    const boards = html`<div class="unlabelled">
        ${choices(boardText.game, games, listing, (chosen) => this.#show(chosen, ''))}
      </div>
      <section class="card stack">
        <div class="fields unlabelled">
          ${menu(boardText.mode, modes, this.#mode, (mode) => this.#show(listing, mode))}
          ${choices(boardText.period, periods, this.#period, (period) => this.#show(listing, this.#mode, period))}
        </div>
        ${this.#standings()}
      </section>`;
    const play = html`<a
      class="button ${this.#hasComeToJoin ? '' : 'main'} to-play"
      href=${siteUrl(`${listing.id}/#mode=${this.#mode}`)}
      aria-label=${navText.playGame({ game: listing.texts.title })}
      >${navText.play}</a
    >`;
    return this.#hasComeToJoin
      ? html`${play}${this.#joinCard}${boards}`
      : html`${play}${boards}${this.#joinCard}`;
  }
}

customElements.define('public-board', PublicBoard);
