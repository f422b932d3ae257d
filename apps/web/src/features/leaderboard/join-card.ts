import { html, nothing, type TemplateResult } from 'lit';
import { siteUrl } from '../../lib/site-url.js';
import { subscribeWhileConnected } from '../../lib/store.js';
import { currentPlayer, hiddenKey, join, unknownKey } from '../../services/api/player.js';
import { flushOutbox } from '../../services/outbox/outbox.js';
import {
  allUnsent,
  findUnsent,
  isUnclaimed,
  UNSENT,
  type UnsentResult,
} from '../../services/outbox/unsent-results.js';
import { recordChanges } from '../../services/storage/local-store.js';
import { nameForm } from '../../ui/name-form.js';
import { Panel } from '../../ui/panel.js';
import { storageWarning } from '../../ui/storage-warning.js';
import { accountText, boardText } from './messages/index.js';
import { playerWarning } from './player-warning.js';

/** Under a board: a way to join it, or who is playing. */
export class JoinCard extends Panel {
  /** Set on joining here: the games that were waiting for that. */
  #claimed: readonly UnsentResult[] | undefined;

  constructor() {
    super();
    subscribeWhileConnected(this, [unknownKey, hiddenKey, recordChanges('player'), recordChanges(UNSENT)]);
  }

  async #join(name: string): Promise<void> {
    const waiting = allUnsent().filter(isUnclaimed);
    await join(name);
    await flushOutbox();
    this.#claimed = waiting;
  }

  protected override willUpdate(): void {
    const claimed = this.#claimed;
    if (!claimed || !currentPlayer()) return;
    if (claimed.some(({ recording }) => findUnsent(recording))) this.status = boardText.joinedAndWaiting;
    else this.status = claimed.length > 0 ? boardText.joinedAndClaimed : boardText.joined;
  }

  protected override render(): TemplateResult {
    const player = currentPlayer();
    const account = siteUrl('progress/#account');
    const hasScore = allUnsent().some(isUnclaimed);
    const content = player
      ? html`<p>
            ${boardText.playingAs} <b><bdi>${player.name}</bdi></b
            >. <a href=${account}>${boardText.manage}</a>
          </p>
          ${playerWarning(player)} ${this.#claimed ? storageWarning(accountText.safariAdvice) : nothing}`
      : html`<h2>${hasScore ? boardText.addYourScore : boardText.invitation}</h2>
          ${nameForm(
            accountText.nickname,
            accountText.join,
            this.onSubmit((name) => this.#join(name)),
            { kind: hasScore ? 'main' : '' },
          )}
          <p class="soft">${accountText.pitch} <a href=${account}>${boardText.haveCode}</a></p>`;
    return html`<section class="card stack">${content} ${this.renderStatus()}</section>`;
  }
}

customElements.define('join-card', JoinCard);
