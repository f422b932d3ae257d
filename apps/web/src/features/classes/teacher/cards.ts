import { emptyState, ICONS } from '@orbit-arcade/elements/design';
import { html, type TemplateResult } from 'lit';
import { byName } from '../../../lib/by-name.js';
import { siteUrl } from '../../../lib/site-url.js';
import { callApi } from '../../../services/api/client.js';
import type { ApiAnswer } from '../../../services/api/routes.js';
import { qrCode } from '../../../ui/qr-code.js';
import type { ClassClient } from './client/class-client.js';
import { LoadingPanel } from './client/class-panel.js';
import { siteAddress } from './client/wording.js';
import { pupilsText, reportText } from './messages/index.js';

type Card = ApiAnswer<'GET /classes/{class}/cards'>['cards'][number];

/** The pupils' cards, to print and cut out. Given a pupil's id, it has only theirs. */
export class Cards extends LoadingPanel<Card[]> {
  readonly #only: string;

  constructor(client: ClassClient, only: string) {
    super(client);
    this.#only = only;
  }

  protected async load(): Promise<Card[]> {
    const { cards } = await callApi('GET /classes/{class}/cards', this.client.about());
    return byName(cards.filter(({ id }) => !this.#only || id === this.#only));
  }

  #card({ name, card: code }: Card): TemplateResult {
    return html`<li>
      ${qrCode(siteUrl(`class/#card=${code}`), pupilsText.qrCodeOf({ name }), { canSave: false })}
      <div>
        <h3><bdi>${name}</bdi></h3>
        <p class="soft"><bdi>${this.client.state.title}</bdi></p>
        <p class="soft">${pupilsText.howToUseCard({ site: siteAddress() })}</p>
        <p class="code" translate="no">${code.slice(0, 5)}-${code.slice(5)}</p>
      </div>
    </li>`;
  }

  protected draw(cards: Card[]): unknown {
    if (cards.length === 0)
      return html`<div class="card">${emptyState(ICONS.plus, pupilsText.noCards)}</div>`;
    return html`<div class="stack on-screen">
        <h2>${pupilsText.cards}</h2>
        <p>${pupilsText.aboutCards}</p>
        <div class="row">
          <button class="button strong" @click=${() => print()}>${reportText.print}</button>
        </div>
      </div>
      <ul class="pupil-cards">
        ${cards.map((each) => this.#card(each))}
      </ul>`;
  }
}

customElements.define('pupil-cards', Cards);
