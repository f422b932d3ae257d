import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import '../daily/daily-calendar.js';
import { readAllGames } from '../../services/storage/played-games.js';
import type { History } from '../../services/storage/history.js';
import { PENDING_GAMES } from '../../services/storage/pending-games.js';
import { recordChanges } from '../../services/storage/local-store.js';
import type { Listing } from '../../games/contract/listing.js';
import { historyChanges } from '../../services/storage/history-changes.js';
import { subscribeWhileConnected } from '../../lib/store.js';
import { Panel } from '../../ui/panel.js';
import './game-progress.js';
import { progressText } from './messages/index.js';
import { LISTINGS } from '../../games/listings.js';
import { dailiesText } from '../daily/messages/index.js';
import { box } from '../../ui/box.js';

/** The progress of every game, the most played first. It reads the history again whenever that changes, in any tab. */
export class AllProgress extends Panel {
  #history: History | undefined;
  /** Damaged records are set aside by the read that finds them, so a later read would not know of them. */
  #setAside = 0;
  #reads = 0;

  constructor() {
    super();
    subscribeWhileConnected(this, [historyChanges, recordChanges(PENDING_GAMES)], () => void this.read());
  }

  async read(): Promise<void> {
    const read = ++this.#reads;
    const { errors, ...history } = await readAllGames();
    this.#setAside += history.setAside;
    if (read !== this.#reads) return;

    const removed = history.results.filter(({ id }) => !history.withReplay.has(id)).length;
    if (this.#setAside > 0) errors.push(progressText.setAside({ records: this.#setAside }));
    if (removed > 0) errors.push(progressText.removed({ replays: removed }));
    this.#history = history;
    this.status = errors.join(' ');
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const history = this.#history;
    if (!history) return this.renderStatus();
    const countOf = ({ id }: Listing): number => history.results.filter(({ game }) => game === id).length;
    const games = repeat(
      LISTINGS.toSorted((a, b) => countOf(b) - countOf(a)),
      ({ id }) => id,
      (listing) => html`<game-progress .listing=${listing} .history=${history}></game-progress>`,
    );
    return html`${this.renderStatus()} ${games}
    ${box(dailiesText.calendar, html`<daily-calendar></daily-calendar>`)}`;
  }
}

customElements.define('all-progress', AllProgress);
