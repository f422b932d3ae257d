import { html, type TemplateResult } from 'lit';
import { link } from '../../lib/current-link.js';
import { siteUrl } from '../../lib/site-url.js';
import { follow } from '../../lib/store.js';
import { call, request } from '../../services/api/client.js';
import {
  currentPlayer,
  findByCode,
  hiddenKey,
  join,
  recoveryCodeOf,
  setPlayer,
  syncBests,
  unknownKey,
  type Player,
} from '../../services/api/player.js';
import { flush } from '../../services/outbox/outbox.js';
import { records } from '../../services/storage/local-store.js';
import { text } from '../../texts/index.js';
import { copyBox } from '../../ui/copy-box.js';
import { nicknameForm } from '../../ui/name-form.js';
import { Panel } from '../../ui/panel.js';
import { qrCode } from '../../ui/qr-code.js';
import { confirmFirst } from '../../ui/sheet.js';
import { playerTrouble } from './player-warning.js';

const texts = text.account;

/** Joining, linking devices, renaming and deleting. */
export class AccountPanel extends Panel {
  constructor() {
    super();
    follow(this, [records('player'), unknownKey, hiddenKey]);
    follow(this, [link], () => this.#followLink());
  }

  protected override firstUpdated(): void {
    this.#followLink();
  }

  #followLink(): void {
    const { kind, value } = link.value;
    if (kind === 'recover' || kind === 'account') this.scrollIntoView();
    if (kind !== 'recover') return;
    history.replaceState(null, '', location.pathname);
    void this.attempt(() => this.#followCode(value));
  }

  /** A link may have come from anyone, so it asks first, and says whom this device would lose. */
  async #followCode(code: string): Promise<string> {
    const next = await findByCode(code);
    const current = currentPlayer();
    const warning =
      current && current.key !== next.key
        ? texts.switchWarning(current.name, next.name)
        : texts.linkWarning(next.name);
    return (await confirmFirst(texts.askToLink, warning, texts.confirmLink)) ? this.#link(next) : '';
  }

  async #link(player: Player): Promise<string> {
    setPlayer(player);
    void flush();
    return (await syncBests()) ? texts.linked : texts.linkedWithoutBests;
  }

  async #join(name: string): Promise<void> {
    await join(name);
    await flush();
  }

  async #rename({ key }: Player, wanted: string): Promise<string> {
    const { name } = await call<Player>('PATCH', 'me', key, { name: wanted });
    setPlayer({ key, name });
    return texts.renamed;
  }

  async #delete({ key }: Player): Promise<string> {
    if (!(await confirmFirst(texts.askToDelete, texts.deleteWarning, texts.confirmDelete))) return '';
    await request('DELETE', 'me', key);
    setPlayer(undefined);
    return texts.deleted;
  }

  #member(player: Player): TemplateResult {
    const code = recoveryCodeOf(player);
    const onName = this.submitting((name) => this.#rename(player, name));
    return html`${playerTrouble(player)}
      ${nicknameForm(texts.nickname, texts.rename, onName, { name: player.name })}
      <details>
        <summary>${texts.showCode}</summary>
        <div class="stack">
          <p>${texts.aboutCode}</p>
          ${copyBox(texts.code, code)} ${qrCode(siteUrl(`progress/#recover=${code}`), texts.qrCode)}
        </div>
      </details>
      <div class="row">
        <button class="button danger" @click=${this.pressing(() => this.#delete(player))}>
          ${texts.delete}
        </button>
      </div>`;
  }

  #visitor(): TemplateResult {
    return html`<p>${texts.pitch}</p>
      ${nicknameForm(
        texts.nickname,
        texts.join,
        this.submitting((name) => this.#join(name)),
      )}
      <form class="row" @submit=${this.submitting(async (code) => this.#link(await findByCode(code)))}>
        <label>${texts.code}<input name="code" required autocomplete="off" spellcheck="false" /></label>
        <button class="button">${texts.link}</button>
      </form>`;
  }

  protected override render(): TemplateResult {
    const player = currentPlayer();
    return html`<section class="box stack">
      <h2>${text.board.title}</h2>
      ${player ? this.#member(player) : this.#visitor()} ${this.renderNews()}
    </section>`;
  }
}

customElements.define('account-panel', AccountPanel);
