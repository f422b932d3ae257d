import { card } from '@orbit-arcade/elements/design';
import { html, nothing } from 'lit';
import { siteUrl } from '../../lib/site-url.js';
import { hasPublicBoards, lastHadBoards, readAbout } from '../../services/api/about.js';
import { callApi } from '../../services/api/client.js';
import { currentPlayer } from '../../services/api/player.js';
import type { ApiAnswer } from '../../services/api/routes.js';
import { Panel } from '../../ui/panel.js';
import { clubsText } from './messages/index.js';

/** A way to the player's clubs, or to making one. It is empty on a site that has none. */
export class ClubsCard extends Panel {
  #hasClubs = lastHadBoards();
  #clubs: ApiAnswer<'GET /clubs'>['clubs'] = [];

  protected override firstUpdated(): void {
    void this.runTask(async () => {
      this.#hasClubs = hasPublicBoards(await readAbout());
      const key = this.#hasClubs && currentPlayer()?.key;
      if (key) this.#clubs = (await callApi('GET /clubs', { key })).clubs;
    });
  }

  protected override render(): unknown {
    this.hidden = !this.#hasClubs;
    if (!this.#hasClubs) return nothing;
    const links = this.#clubs.map(
      ({ id, name }) =>
        html`<a class="button strong" href=${siteUrl(`club/#club=${id}`)}><bdi>${name}</bdi></a>`,
    );
    if (this.status)
      return card(clubsText.title, [
        this.renderStatus(),
        html`<div class="row"><a class="button" href=${siteUrl('club/')}>${clubsText.yours}</a></div>`,
      ]);
    const all = html`<a class="button ${links.length > 0 ? 'quiet' : ''}" href=${siteUrl('club/')}
      >${clubsText.make}</a
    >`;
    return card(
      clubsText.title,
      html`${links.length > 0 ? nothing : html`<p>${clubsText.pitch}</p>`}
        <div class="row">${links}${all}</div>`,
    );
  }
}

customElements.define('clubs-card', ClubsCard);
