import { button, emptyState, ICONS, menu, table } from '@orbit-arcade/elements/design';
import { html, nothing, type TemplateResult } from 'lit';
import { labelOf, type Listing } from '../../games/contract/listing.js';
import { locale } from '../../i18n/locale.js';
import { siteUrl } from '../../lib/site-url.js';
import { subscribeWhileConnected } from '../../lib/store.js';
import type { History, Result } from '../../services/storage/history.js';
import { localStore, recordChanges } from '../../services/storage/local-store.js';
import { controlsText, navText } from '../../ui/messages/index.js';
import { Panel } from '../../ui/panel.js';
import { chart } from './chart.js';
import { progressText } from './messages/index.js';
import { nameOfMode } from './mode-name.js';
import { describeTrend } from './trend.js';

const FIRST_ROWS = 10;
const MORE_ROWS = 100;

/** One game's chart, replays and bests. */
class GameHistory extends Panel {
  static override properties = {
    listing: {},
    history: {},
    chosenMode: { state: true },
    rows: { state: true },
  };

  declare listing: Listing;
  declare history: History;
  declare private chosenMode: string | undefined;
  declare private rows: number;

  constructor() {
    super();
    this.rows = FIRST_ROWS;
    subscribeWhileConnected(this, [recordChanges('best/'), recordChanges('title/')]);
  }

  #row({ id, at, kind, score }: Result): unknown[] {
    const date = new Date(at);
    const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
    const when = date.toLocaleString(locale(), {
      year,
      month: 'short',
      day: 'numeric',
      hour: 'numeric',
      minute: '2-digit',
    });
    const link = html`<a
      href=${siteUrl(`${this.listing.id}/#history=${id}`)}
      aria-label=${progressText.watchOf({ when })}
      >${controlsText.watch}</a
    >`;
    return [
      kind === 'free' ? when : progressText.whenAndKind({ when, kind: labelOf(progressText.kinds, kind) }),
      score,
      this.history.withReplay.has(id) ? link : progressText.replayRemoved,
    ];
  }

  #games(all: readonly Result[]): TemplateResult {
    const { listing } = this;
    const modes = [...new Set(all.map(({ mode }) => mode))];
    const shownMode = modes.find((mode) => mode === this.chosenMode) ?? all.at(-1)?.mode;
    const results = all.filter(({ mode }) => mode === shownMode);
    const rows = results
      .slice(-this.rows)
      .reverse()
      .map((result) => this.#row(result));
    const named = modes.map((mode) => [mode, nameOfMode(listing, mode, all)] as const);
    return html`<div class="card stack">
      ${menu(progressText.mode, named, shownMode, (mode) => (this.chosenMode = mode))}
      <p>${describeTrend(results)}</p>
      ${results.length > 1 ? chart(results) : nothing}
      ${table(progressText.games, [progressText.when, listing.texts.scoreName, progressText.replay], rows)}
      ${results.length > this.rows ? button(progressText.more, () => (this.rows += MORE_ROWS)) : nothing}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { listing } = this;
    const { id, texts } = listing;
    const results = this.history.results.filter(({ game }) => game === id);
    const bests = localStore
      .bests()
      .filter(({ game }) => game === id)
      .map(({ mode, score }) => [nameOfMode(listing, mode, results), score])
      .sort();
    const play = html`<a class="button main" href=${siteUrl(`${id}/`)}
      >${navText.playGame({ game: texts.title })}</a
    >`;
    return html`${results.length > 0 ? this.#games(results) : html`<div class="card">${emptyState(ICONS.chart, progressText.nothingYet, play)}</div>`}
    ${bests.length > 0 ? html`<div class="card">${table(progressText.bests, [progressText.mode, texts.scoreName], bests)}</div>` : nothing}`;
  }
}

customElements.define('game-history', GameHistory);
