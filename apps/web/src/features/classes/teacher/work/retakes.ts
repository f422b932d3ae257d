import { html, nothing, type TemplateResult } from 'lit';
import { byName } from '../../../../lib/by-name.js';
import { callApi } from '../../../../services/api/client.js';
import { askToPick } from '../../../../ui/sheet.js';
import type { Game } from '../client/class-client.js';
import { ClassPanel } from '../client/class-panel.js';
import { gamesText, reportText } from '../messages/index.js';

/** For a test: lets a pupil who has finished it sit it again. */
export class Retakes extends ClassPanel {
  #sittings: readonly Game[] = [];

  show(games: readonly Game[]): void {
    this.#sittings = games.filter(({ counts, score }) => counts && score !== null);
    this.requestUpdate();
  }

  async #allow(): Promise<string> {
    const { client } = this;
    const sittings = byName(this.#sittings.map(({ id, pupil }) => ({ id, name: client.nameOf(pupil) })));
    const choices = sittings.map(({ id, name }) => [id, name] as const);
    const field = { label: reportText.pupil, choices, action: gamesText.allow };
    const game = await askToPick(gamesText.retakes, field, gamesText.aboutRetakes);
    const sitting = sittings.find(({ id }) => id === game);
    if (!sitting) return '';
    await client.change(
      callApi('PUT /classes/{class}/games/{game}/retake', client.about({ game: sitting.id })),
    );
    return gamesText.allowed(sitting);
  }

  protected override render(): TemplateResult {
    return html`<div class="row on-screen">
      ${this.#sittings.length > 0 ? this.button(gamesText.retakes, () => this.#allow()) : nothing}
      ${this.renderStatus()}
    </div>`;
  }
}

customElements.define('test-retakes', Retakes);
