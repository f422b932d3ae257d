import { html, nothing, type TemplateResult } from 'lit';
import { siteUrl } from '../address.js';
import { readFragment } from '../links.js';
import { copyBox } from '../ui/copy-box.js';
import { Panel, submitted } from '../ui/panel.js';
import { qrCode } from '../ui/qr-code.js';
import { confirmFirst } from '../ui/sheet.js';
import { call, request } from './api.js';
import { JOIN_PITCH, nicknameForm } from './join-form.js';
import { currentPlayer, join, recover, recoveryCodeOf, setPlayer, type Player } from './player.js';

/** Joining, linking devices, renaming and deleting. */
export class AccountPanel extends Panel {
  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('player-change', () => this.requestUpdate());
    addEventListener('hashchange', () => this.#followLink());
    this.#followLink();
  }

  #followLink(): void {
    const { kind, value } = readFragment(location.hash);
    if (kind === 'recover' || kind === 'account') void this.updateComplete.then(() => this.scrollIntoView());
    if (kind !== 'recover') return;
    history.replaceState(null, '', location.pathname);
    void this.attempt(async () => {
      const question =
        'The bests on this device will be shared with that player, and your next games will count for them.';
      return (await confirmFirst('Link this device?', question, 'Link it')) ? this.#recover(value) : '';
    });
  }

  async #recover(code: string): Promise<string> {
    await recover(code);
    dispatchEvent(new Event('progress-change'));
    return 'This device is linked, and your bests are here.';
  }

  async #rename({ key }: Player, wanted: string): Promise<string> {
    const { name } = await call<Player>('PATCH', 'me', key, { name: wanted });
    setPlayer({ key, name });
    return 'Renamed.';
  }

  async #delete({ key }: Player): Promise<string> {
    if (
      !(await confirmFirst(
        'Delete your player?',
        'Your nickname, ranks, replays and bests leave the scoreboard for good.',
        'Delete',
      ))
    )
      return '';
    await request('DELETE', 'me', key);
    setPlayer(undefined);
    return 'Everything about you is gone from the scoreboard.';
  }

  #joined(player: Player): TemplateResult {
    const code = recoveryCodeOf(player);
    return html`${nicknameForm('Nickname', 'Rename', (name) => this.attempt(() => this.#rename(player, name)), player.name)}
      <details>
        <summary>Show my recovery code</summary>
        <div class="stack">
          <p>
            It links another device, or restores this one. Keep it to yourself: whoever has it can play as
            you.
          </p>
          ${copyBox('Recovery code', code)}
          ${qrCode(siteUrl(`progress/#recover=${code}`), 'QR code that links another device')}
        </div>
      </details>
      <div class="row">
        <button class="button danger" @click=${() => this.attempt(() => this.#delete(player))}>
          Delete my player
        </button>
      </div>`;
  }

  protected override render(): TemplateResult {
    const player = currentPlayer();
    const onCode = (event: SubmitEvent): Promise<void> =>
      this.attempt(() => this.#recover(submitted(event, 'code')));
    return html`<section class="box stack">
      <h2>Scoreboard</h2>
      ${player ? this.#joined(player) : nothing}
      ${
        player
          ? nothing
          : html`<p>${JOIN_PITCH}</p>
              ${nicknameForm('Nickname', 'Join', (name) => this.attempt(() => join(name)))}
              <form class="row" @submit=${onCode}>
                <label
                  >Recovery code<input name="code" required autocomplete="off" spellcheck="false"
                /></label>
                <button class="button">Link this device</button>
              </form>`
      }
      ${this.renderNews()}
    </section>`;
  }
}

customElements.define('account-panel', AccountPanel);
