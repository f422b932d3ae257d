import { card } from '@orbit-arcade/elements/design';
import { html, type TemplateResult } from 'lit';
import { currentLink, reopen } from '../../lib/current-link.js';
import { siteUrl } from '../../lib/site-url.js';
import { subscribeWhileConnected } from '../../lib/store.js';
import { callApi } from '../../services/api/client.js';
import {
  currentPlayer,
  hiddenKey,
  isSyncing,
  join,
  rename,
  setPlayer,
  syncBests,
  unknownKey,
  type Player,
} from '../../services/api/player.js';
import { flushOutbox } from '../../services/outbox/outbox.js';
import { recordChanges } from '../../services/storage/local-store.js';
import { beginSyncing } from '../../services/storage/unsynced.js';
import { copyBox } from '../../ui/copy-box.js';
import { nameForm } from '../../ui/name-form.js';
import { Panel } from '../../ui/panel.js';
import { qrCode } from '../../ui/qr-code.js';
import { confirmFirst } from '../../ui/sheet.js';
import { syncSoon, syncTrouble } from '../sync/keep-in-sync.js';
import { accountText, boardText } from './messages/index.js';
import { playerWarning } from './player-warning.js';
import { findByCode, recoveryCodeOf } from './recovery-code.js';

/** Joining, linking devices, renaming and deleting. */
export class AccountPanel extends Panel {
  constructor() {
    super();
    subscribeWhileConnected(this, [
      recordChanges('player'),
      recordChanges('sync'),
      unknownKey,
      hiddenKey,
      syncTrouble,
    ]);
    subscribeWhileConnected(this, [currentLink], () => this.#followLink());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    void this.updateComplete.then(() => this.#followLink());
  }

  #followLink(): void {
    const { kind, value } = currentLink.value;
    if (kind === 'account') this.scrollIntoView({ block: 'nearest' });
    if (kind !== 'recover') return;
    reopen('#account');
    void this.runTask(() => this.#followCode(value));
  }

  /** A link may have come from anyone, so it asks first, and says whom this device would lose. */
  async #followCode(code: string): Promise<string> {
    const next = await findByCode(code);
    const current = currentPlayer();
    const warning =
      current && current.key !== next.key
        ? accountText.switchWarning({ current: current.name, next: next.name })
        : accountText.linkWarning({ name: next.name });
    return (await confirmFirst(accountText.askToLink, warning, accountText.confirmLink))
      ? this.#link(next)
      : '';
  }

  async #link(player: Player): Promise<string> {
    setPlayer(player);
    beginSyncing(player.key);
    void flushOutbox();
    const [hasBests] = await Promise.all([syncBests(), syncSoon()]);
    return hasBests && !syncTrouble.value ? accountText.linked : accountText.linkedInPart;
  }

  async #join(name: string): Promise<void> {
    await join(name);
    await flushOutbox();
  }

  async #rename(player: Player, wanted: string): Promise<string> {
    await rename(player, wanted);
    return accountText.renamed;
  }

  async #delete({ key }: Player): Promise<string> {
    if (!(await confirmFirst(accountText.askToDelete, accountText.deleteWarning, accountText.confirmDelete)))
      return '';
    await callApi('DELETE /me', { key });
    setPlayer(undefined);
    return accountText.deleted;
  }

  #sync({ key }: Player): TemplateResult {
    if (!isSyncing())
      return html`<p>${accountText.syncOffer}</p>
        <div class="row">${this.button(accountText.beginSync, () => beginSyncing(key))}</div>`;
    return html`<p class="soft">
      ${syncTrouble.value ? accountText.notSynced({ why: syncTrouble.value }) : accountText.aboutSync}
    </p>`;
  }

  #member(player: Player): TemplateResult {
    const code = recoveryCodeOf(player);
    const onName = this.onSubmit((name) => this.#rename(player, name));
    return html`${playerWarning(player)}
      ${nameForm(accountText.nickname, accountText.rename, onName, { name: player.name })}
      ${this.#sync(player)}
      <details>
        <summary>${accountText.showCode}</summary>
        <div class="stack">
          <p>${accountText.aboutCode}</p>
          ${copyBox(accountText.code, code)}
          ${qrCode(siteUrl(`progress/#recover=${code}`), accountText.qrCode)}
        </div>
      </details>
      <div class="row">${this.button(accountText.delete, () => this.#delete(player), 'danger')}</div>`;
  }

  #visitor(): TemplateResult {
    return html`<p>${accountText.pitch}</p>
      ${nameForm(
        accountText.nickname,
        accountText.join,
        this.onSubmit((name) => this.#join(name)),
      )}
      <form class="row" @submit=${this.onSubmit(async (code) => this.#link(await findByCode(code)))}>
        <label>${accountText.code}<input name="code" required autocomplete="off" spellcheck="false" /></label>
        <button class="button">${accountText.link}</button>
      </form>`;
  }

  protected override render(): TemplateResult {
    const player = currentPlayer();
    return card(boardText.title, [player ? this.#member(player) : this.#visitor(), this.renderStatus()]);
  }
}

customElements.define('account-panel', AccountPanel);
