import type { Recording } from '@orbit-arcade/game-kit';
import { html, nothing, type TemplateResult } from 'lit';
import { isUnderWay } from '../../game-host/game-element.js';
import type { GamePage } from '../../game-host/play-context.js';
import { loadEngineIn } from '../../games/contract/listing.js';
import { messageOf } from '../../lib/errors.js';
import { siteUrl } from '../../lib/site-url.js';
import { subscribeWhileConnected } from '../../lib/store.js';
import { callApi } from '../../services/api/client.js';
import { currentPlayer, hiddenKey, join, unknownKey } from '../../services/api/player.js';
import type { ApiAnswer } from '../../services/api/routes.js';
import { deliveries, flushOutbox } from '../../services/outbox/outbox.js';
import { findUnsent, UNSENT } from '../../services/outbox/unsent-results.js';
import { wordsLanguage } from '../../services/storage/language-choices.js';
import { recordChanges } from '../../services/storage/local-store.js';
import type { Choice } from '../../ui/fields.js';
import { controlsText } from '../../ui/messages/index.js';
import { nameForm } from '../../ui/name-form.js';
import { Panel, valueOf } from '../../ui/panel.js';
import { storageWarning } from '../../ui/storage-warning.js';
import { table } from '../../ui/table.js';
import { accountText, boardText } from './messages/index.js';
import { playerWarning } from './player-warning.js';
import { nearest, rankedModes, type RankedMode } from './ranked-modes.js';
import type { Ranking } from './ranking.js';

type Board = ApiAnswer<'GET /boards/{game}'>;
type Period = keyof typeof boardText.periods;

/** The public boards of one game, with a way to join them and a way to play for them. */
export class PublicBoard extends Panel {
  readonly #page: GamePage;
  readonly #ranking: Ranking;
  readonly #modes: readonly RankedMode[];
  #shown: RankedMode | undefined;
  #period: Period = 'all';
  /** The board, or what to say in its place. It is never one of another mode or period than those chosen. */
  #board: Board | string = '';
  #loads = 0;
  /** Set on joining here, with the game on show if that was waiting to be claimed. */
  #joined: { readonly claimed: Recording | undefined } | undefined;

  constructor(page: GamePage, ranking: Ranking, modes: readonly RankedMode[]) {
    super();
    this.#ranking = ranking;
    this.#page = page;
    this.#modes = modes;
    this.#shown = nearest(modes, page.game.options ?? {});
    subscribeWhileConnected(this, [unknownKey, hiddenKey, recordChanges(UNSENT)]);
    subscribeWhileConnected(this, [recordChanges('player'), deliveries], () => void this.#load());
    void this.#load();
  }

  static async open(page: GamePage, ranking: Ranking): Promise<PublicBoard> {
    return new PublicBoard(
      page,
      ranking,
      rankedModes(page.listing, await loadEngineIn(page.listing, wordsLanguage)),
    );
  }

  async #load(): Promise<void> {
    const load = ++this.#loads;
    this.#board = controlsText.loading;
    this.requestUpdate();
    const board = await callApi('GET /boards/{game}', {
      path: { game: this.#page.listing.id },
      query: { mode: this.#shown?.mode ?? '', period: this.#period },
      key: currentPlayer()?.key,
    }).catch(messageOf);
    if (load !== this.#loads) return;
    this.#board = board;
    this.requestUpdate();
  }

  #show(mode: string | undefined, period: Period): Promise<void> {
    this.#shown = this.#modes.find((each) => each.mode === mode);
    this.#period = period;
    return this.#load();
  }

  /** Joins, and sends the games that were waiting for that. */
  async #join(name: string): Promise<void> {
    const { recording } = this.#page.game;
    const claimed = (recording && findUnsent(recording)?.recording) ?? undefined;
    await join(name);
    await flushOutbox();
    this.#joined = { claimed };
  }

  /** What joining has brought, as things stand now. */
  #welcome(claimed: Recording | undefined): string {
    const { game, listing, mode } = this.#page;
    if (claimed) return findUnsent(claimed) ? boardText.joinedAndWaiting : boardText.joinedAndClaimed;
    if (isUnderWay(game) && this.#ranking.standing === 'ranked') return boardText.joinedMidGame;
    if (game.nextSeed) return boardText.joinedAndRanked;
    const isModeRanked = this.#modes.some((each) => each.mode === mode);
    return isModeRanked ? boardText.joined : `${boardText.joined} ${listing.texts.rankedHint ?? ''}`;
  }

  protected override willUpdate(): void {
    if (this.#joined) this.status = this.#welcome(this.#joined.claimed);
  }

  #playShown(): void {
    this.#page.game.choose(this.#shown?.choices ?? {});
    this.closest('dialog')?.close();
  }

  #membership(): TemplateResult {
    const player = currentPlayer();
    const account = siteUrl('progress/#account');
    if (!player) {
      const onName = this.onSubmit((name) => this.#join(name));
      return html`<p>${accountText.pitch} <a href=${account}>${boardText.haveCode}</a></p>
        ${nameForm(accountText.nickname, accountText.join, onName)}`;
    }
    return html`<p>
        ${boardText.playingAs} <bdi>${player.name}</bdi>. <a href=${account}>${boardText.manage}</a>
      </p>
      ${playerWarning(player)} ${this.#joined ? storageWarning(accountText.safariAdvice) : nothing}`;
  }

  #pickers(): TemplateResult {
    const { listing, mode: nextMode } = this.#page;
    const shown = this.#shown?.mode;
    const modes = this.#modes.map(
      ({ mode }) =>
        html`<option value=${mode} .selected=${mode === shown}>${listing.describeMode(mode)}</option>`,
    );
    const periods = (Object.entries(boardText.periods) as Choice<Period>[]).map(
      ([period, label]) =>
        html`<button
          class="button slim"
          aria-pressed=${period === this.#period}
          @click=${() => this.#show(shown, period)}
        >
          ${label}
        </button>`,
    );
    const play = html`<button class="button main" @click=${() => this.#playShown()}>
      ${isUnderWay(this.#page.game) ? boardText.playThisModeNext : boardText.playThisMode}
    </button>`;
    return html`<select
        aria-label=${boardText.mode}
        @change=${(event: Event) => this.#show(valueOf(event), this.#period)}
      >
        ${modes}
      </select>
      ${shown === nextMode ? nothing : play}
      <div class="row" role="group" aria-label=${boardText.period}>${periods}</div>`;
  }

  #table({ entries, you }: Board): TemplateResult {
    if (entries.length === 0) return html`<p>${boardText.empty}</p>`;
    const { id, describeMode, texts } = this.#page.listing;
    const isYours = ({ replay }: { replay: string }): boolean => replay === you?.replay;
    const rows = you && !entries.some(isYours) ? [...entries, you] : entries;
    const cells = rows.map((row) => [
      row.rank,
      html`<a href=${siteUrl(`${id}/#replay=${row.replay}`)} title=${boardText.watch}
          ><bdi>${row.name}</bdi></a
        >
        ${isYours(row) ? boardText.you : nothing}`,
      row.score,
    ]);
    const caption = describeMode(this.#shown?.mode ?? '');
    return table(
      caption,
      [boardText.rank, boardText.player, texts.scoreName],
      cells,
      rows.findIndex(isYours),
    );
  }

  protected override render(): TemplateResult {
    const board = this.#board;
    const you = typeof board === 'object' && board.you;
    const { scoreName } = this.#page.listing.texts;
    // The player's own rank comes first, since their row may be fifty rows down.
    return html`${you ? html`<p class="own-rank">${boardText.ownRank({ rank: you.rank, scoreName, score: you.score })}</p>` : nothing}
    ${this.#membership()} ${this.renderStatus()} ${this.#pickers()}
    ${typeof board === 'string' ? html`<p role="status">${board}</p>` : this.#table(board)}`;
  }
}

customElements.define('public-board', PublicBoard);
