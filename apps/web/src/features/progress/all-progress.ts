import { choices, tabs, type Choice } from '@orbit-arcade/elements/design';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Listing } from '../../games/contract/listing.js';
import { findListing, LISTINGS } from '../../games/listings.js';
import { currentLink, reopen } from '../../lib/current-link.js';
import { subscribeWhileConnected } from '../../lib/store.js';
import { today } from '../../lib/today.js';
import { historyChanges } from '../../services/storage/history-changes.js';
import type { History } from '../../services/storage/history.js';
import { recordChanges } from '../../services/storage/local-store.js';
import { PENDING_GAMES } from '../../services/storage/pending-games.js';
import { readAllGames } from '../../services/storage/played-games.js';
import { navText } from '../../ui/messages/index.js';
import { focusOn, Panel } from '../../ui/panel.js';
import { YourData } from '../export/your-data.js';
import { progressText } from './messages/index.js';
import { summary } from './summary.js';
import './game-history.js';

type Tab = keyof typeof progressText.tabs;

/** By the kind of the page's link. */
const TABS: Partial<Record<string, Tab>> = {
  history: 'history',
  data: 'data',
  account: 'data',
  recover: 'data',
};

/** The progress page. It reads the history again whenever that changes, in any tab of the browser. */
export class AllProgress extends Panel {
  static override properties = { account: {} };

  /** The scoreboard's panel, on a site that has one. */
  declare account: Panel | undefined;

  readonly #yourData = new YourData();
  #history: History | undefined;
  /** Damaged records are set aside by the read that finds them, so a later read would not know of them. */
  #setAside = 0;
  #reads = 0;
  /** The game whose history was last on show. */
  #listing: Listing | undefined;

  constructor() {
    super();
    subscribeWhileConnected(this, [historyChanges, recordChanges(PENDING_GAMES)], () => void this.read());
    subscribeWhileConnected(this, [
      today,
      ...['best/', 'daily/', 'title/'].map((folder) => recordChanges(folder)),
    ]);
    subscribeWhileConnected(this, [currentLink], () => void this.#followLink());
  }

  async read(): Promise<void> {
    const read = ++this.#reads;
    const { errors, ...history } = await readAllGames();
    this.#setAside += history.setAside;
    if (read !== this.#reads) return;

    const removed = history.results.filter(({ id }) => !history.withReplay.has(id)).length;
    if (this.#setAside > 0) errors.push(progressText.setAside({ records: this.#setAside }));
    if (removed > 0) errors.push(progressText.removed({ replays: removed }));
    // Each review has other words, so its score compares with nothing.
    this.#history = { ...history, results: history.results.filter(({ kind }) => kind !== 'review') };
    this.status = errors.join(' ');
    this.requestUpdate();
  }

  /** A link that led here has gone from the page, and has taken the focus with it. */
  async #followLink(): Promise<void> {
    this.requestUpdate();
    await this.updateComplete;
    if (this.contains(document.activeElement) || document.querySelector('dialog[open]')) return;
    focusOn(this);
    scrollTo(0, 0);
  }

  #gameHistory(history: History): TemplateResult {
    const listing =
      findListing(currentLink.value.value) ??
      this.#listing ??
      findListing(history.results.at(-1)?.game) ??
      LISTINGS[0];
    this.#listing = listing;
    const games = LISTINGS.map(({ id, texts }) => [id, texts.title] as const);
    return html`<div class="unlabelled">
        ${choices(progressText.game, games, listing.id, (id) => reopen(`#history=${id}`))}
      </div>
      ${keyed(listing, html`<game-history .listing=${listing} .history=${history}></game-history>`)}`;
  }

  #panel(tab: Tab): unknown {
    const history = this.#history;
    if (tab === 'data') return html`<div class="columns">${this.#yourData}${this.account}</div>`;
    if (!history) return nothing;
    return tab === 'history' ? this.#gameHistory(history) : summary(history.results);
  }

  protected override render(): TemplateResult {
    const tab = TABS[currentLink.value.kind] ?? 'summary';
    const all = Object.entries(progressText.tabs) as Choice<Tab>[];
    const show = (chosen: Tab): void => reopen(chosen === 'summary' ? '' : `#${chosen}`);
    return html`${tabs(navText.progress, all, tab, show, this.#panel(tab))} ${this.renderStatus()}`;
  }
}

customElements.define('all-progress', AllProgress);
