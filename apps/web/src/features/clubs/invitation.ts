import { html, nothing, type TemplateResult } from 'lit';
import { reopen } from '../../lib/current-link.js';
import { ApiError, callApi } from '../../services/api/client.js';
import { currentPlayer } from '../../services/api/player.js';
import type { ApiAnswer } from '../../services/api/routes.js';
import { Panel } from '../../ui/panel.js';
import { clubsText } from './messages/index.js';
import { keyOfMember, nicknameField } from './nickname.js';

type Club = ApiAnswer<'GET /club-links/{link}'>;

/** Asks before joining, since a link may have come from anyone. */
class ClubInvitation extends Panel {
  readonly #link: string;
  readonly #club: Club;
  #needsAnotherName = false;

  constructor(link: string, club: Club) {
    super();
    this.#link = link;
    this.#club = club;
  }

  async #join(): Promise<void> {
    const key = await keyOfMember(this.querySelector('form') as HTMLFormElement);
    await callApi('PUT /club-links/{link}/member', { key, path: { link: this.#link } }).catch(
      (error: unknown) => {
        this.#needsAnotherName ||= error instanceof ApiError && error.reason === 'nickname-taken';
        throw error;
      },
    );
    if (this.isConnected) reopen(`#club=${this.#club.id}`);
  }

  protected override render(): TemplateResult {
    const player = currentPlayer();
    return html`<section class="card stack">
      <h2><bdi>${this.#club.name}</bdi></h2>
      <p>${clubsText.invited}</p>
      <form class="stack" @submit=${this.onSubmit(() => this.#join())}>
        ${nicknameField(this.#needsAnotherName)}
        <div class="row">
          <button class="button main">
            ${player && !this.#needsAnotherName ? clubsText.joinAs({ name: player.name }) : clubsText.join}
          </button>
        </div>
      </form>
      ${this.renderStatus()}
    </section>`;
  }
}

customElements.define('club-invitation', ClubInvitation);

/** A family keeps using the link in its chat, so a member goes straight in. */
export async function openInvitation(link: string): Promise<unknown> {
  const key = currentPlayer()?.key;
  const [club, mine] = await Promise.all([
    callApi('GET /club-links/{link}', { path: { link } }),
    key ? callApi('GET /clubs', { key }) : undefined,
  ]);
  if (!mine?.clubs.some(({ id }) => id === club.id)) return new ClubInvitation(link, club);
  reopen(`#club=${club.id}`);
  return nothing;
}
