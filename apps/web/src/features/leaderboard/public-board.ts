import type { Recording } from '@orbit-arcade/game-kit';
import { html, nothing, type TemplateResult } from 'lit';
import { isUnderWay } from '../../game-host/game-element.js';
import type { Stage } from '../../game-host/play-context.js';
import { loadEngineIn } from '../../games/listing/listing.js';
import { messageOf } from '../../lib/errors.js';
import { siteUrl } from '../../lib/site-url.js';
import { follow } from '../../lib/store.js';
import { call, type BoardRow } from '../../services/api/client.js';
import { currentPlayer, hiddenKey, join, unknownKey } from '../../services/api/player.js';
import { deliveries, flush } from '../../services/outbox/outbox.js';
import { findUnsent, UNSENT } from '../../services/outbox/unsent-results.js';
import { wordsLanguage } from '../../services/storage/language-choices.js';
import { records } from '../../services/storage/local-store.js';
import { text } from '../../texts/index.js';
import { nicknameForm } from '../../ui/name-form.js';
import { Panel, valueOf } from '../../ui/panel.js';
import { storageWarning } from '../../ui/storage-warning.js';
import { table } from '../../ui/table.js';
import { playerTrouble } from './player-warning.js';
import { nearest, rankedModes, type RankedMode } from './ranked-modes.js';
import type { Ranking } from './ranking.js';

interface Board {
  readonly entries: readonly BoardRow[];
  readonly you: BoardRow | null;
}

const texts = text.board;

/** The public boards of one game, with a way to join them and a way to play for them. */
export class PublicBoard extends Panel {
  readonly #stage: Stage;
  readonly #ranking: Ranking;
  readonly #modes: readonly RankedMode[];
  #shown: RankedMode | undefined;
  #period = 'all';
  /** The board, or what to say in its place. It is never one of another mode or period than those chosen. */
  #board: Board | string = '';
  #loads = 0;
  /** Set on joining here, with the game on show if that was waiting to be claimed. */
  #joined: { readonly claimed: Recording | undefined } | undefined;

  constructor(stage: Stage, ranking: Ranking, modes: readonly RankedMode[]) {
    super();
    this.#ranking = ranking;
    this.#stage = stage;
    this.#modes = modes;
    this.#shown = nearest(modes, stage.game.options ?? {});
    follow(this, [unknownKey, hiddenKey, records(UNSENT)]);
    follow(this, [records('player'), deliveries], () => void this.#load());
    void this.#load();
  }

  static async open(stage: Stage, ranking: Ranking): Promise<PublicBoard> {
    return new PublicBoard(
      stage,
      ranking,
      rankedModes(stage.listing, await loadEngineIn(stage.listing, wordsLanguage)),
    );
  }

  async #load(): Promise<void> {
    const load = ++this.#loads;
    this.#board = text.controls.loading;
    this.requestUpdate();
    const path = `boards/${this.#stage.listing.id}?mode=${this.#shown?.mode ?? ''}&period=${this.#period}`;
    const board = await call<Board>('GET', path, currentPlayer()?.key).catch(messageOf);
    if (load !== this.#loads) return;
    this.#board = board;
    this.requestUpdate();
  }

  #show(mode: string | undefined, period: string): Promise<void> {
    this.#shown = this.#modes.find((each) => each.mode === mode);
    this.#period = period;
    return this.#load();
  }

  /** Joins, and sends the games that were waiting for that. */
  async #join(name: string): Promise<void> {
    const { recording } = this.#stage.game;
    const claimed = (recording && findUnsent(recording)?.recording) ?? undefined;
    await join(name);
    await flush();
    this.#joined = { claimed };
  }

  /** What joining has brought, as things stand now. */
  #welcome(claimed: Recording | undefined): string {
    const { game, listing, mode } = this.#stage;
    if (claimed) return findUnsent(claimed) ? texts.joinedAndWaiting : texts.joinedAndClaimed;
    if (isUnderWay(game) && this.#ranking.standing === 'ranked') return texts.joinedMidGame;
    if (game.nextSeed) return texts.joinedAndRanked;
    const isModeRanked = this.#modes.some((each) => each.mode === mode);
    return isModeRanked ? texts.joined : `${texts.joined} ${listing.texts.rankedHint ?? ''}`;
  }

  protected override willUpdate(): void {
    if (this.#joined) this.news = this.#welcome(this.#joined.claimed);
  }

  #playShown(): void {
    this.#stage.game.choose(this.#shown?.choices ?? {});
    this.closest('dialog')?.close();
  }

  #membership(): TemplateResult {
    const player = currentPlayer();
    const account = siteUrl('progress/#account');
    if (!player) {
      const onName = this.submitting((name) => this.#join(name));
      return html`<p>${text.account.pitch} <a href=${account}>${texts.haveCode}</a></p>
        ${nicknameForm(text.account.nickname, text.account.join, onName)}`;
    }
    return html`<p>${texts.playingAs} <bdi>${player.name}</bdi>. <a href=${account}>${texts.manage}</a></p>
      ${playerTrouble(player)} ${this.#joined ? storageWarning(text.account.safariAdvice) : nothing}`;
  }

  #pickers(): TemplateResult {
    const { listing, mode: nextMode } = this.#stage;
    const shown = this.#shown?.mode;
    const modes = this.#modes.map(
      ({ mode }) =>
        html`<option value=${mode} .selected=${mode === shown}>${listing.describeMode(mode)}</option>`,
    );
    const periods = Object.entries(texts.periods).map(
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
      ${isUnderWay(this.#stage.game) ? texts.playThisModeNext : texts.playThisMode}
    </button>`;
    return html`<select
        aria-label=${texts.mode}
        @change=${(event: Event) => this.#show(valueOf(event), this.#period)}
      >
        ${modes}
      </select>
      ${shown === nextMode ? nothing : play}
      <div class="row" role="group" aria-label=${texts.period}>${periods}</div>`;
  }

  #table({ entries, you }: Board): TemplateResult {
    if (entries.length === 0) return html`<p>${texts.empty}</p>`;
    const {
      id,
      describeMode,
      texts: { scoreName },
    } = this.#stage.listing;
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
    const caption = describeMode(this.#shown?.mode ?? '');
    return table(caption, [texts.rank, texts.player, scoreName], cells, rows.findIndex(isYours));
  }

  protected override render(): TemplateResult {
    const board = this.#board;
    const you = typeof board === 'object' && board.you;
    const { scoreName } = this.#stage.listing.texts;
    // The player's own rank comes first, since their row may be fifty rows down.
    return html`${you ? html`<p class="own-rank">${texts.ownRank(you.rank, scoreName, you.score)}</p>` : nothing}
    ${this.#membership()} ${this.renderNews()} ${this.#pickers()}
    ${typeof board === 'string' ? html`<p role="status">${board}</p>` : this.#table(board)}`;
  }
}

customElements.define('public-board', PublicBoard);
