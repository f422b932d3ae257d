import { table } from '@orbit-arcade/elements/design';
import { html, nothing, type TemplateResult } from 'lit';
import { locale } from '../../../i18n/locale.js';
import { siteUrl } from '../../../lib/site-url.js';
import { subscribeWhileConnected } from '../../../lib/store.js';
import { callApi } from '../../../services/api/client.js';
import type { ApiAnswer } from '../../../services/api/routes.js';
import { controlsText } from '../../../ui/messages/index.js';
import { Panel } from '../../../ui/panel.js';
import { confirmFirst } from '../../../ui/sheet.js';
import { roomText } from '../pupil/messages/index.js';
import { dashboardText, reportText } from './messages/index.js';
import type { RoomClient } from './room-client.js';

type Page = ApiAnswer<'GET /rooms/{id}/results'>;
export type FinishedGame = Page['results'][number];

const PAGE = 100;

function readPage(client: RoomClient, offset: number, limit = PAGE): Promise<Page> {
  return callApi('GET /rooms/{id}/results', {
    ...client.owner,
    query: { offset: String(offset), limit: String(limit) },
  });
}

export async function readAllGames(client: RoomClient): Promise<FinishedGame[]> {
  const games: FinishedGame[] = [];
  for (;;) {
    const { results, total } = await readPage(client, games.length, 50 * PAGE);
    games.push(...results);
    if (results.length === 0 || games.length >= total) return games;
  }
}

/** Every finished game, to watch or remove. They are fetched only while they are on show. */
export class GamesPanel extends Panel {
  readonly #client: RoomClient;
  #page: Page | undefined;
  #offset = 0;
  /** The offset that was last asked for, which may not have come yet. */
  #wanted = 0;

  constructor(client: RoomClient) {
    super();
    this.#client = client;
    subscribeWhileConnected(this, [client], () => this.#loadIfOpen());
  }

  #loadIfOpen(): void {
    if (this.querySelector('details')?.open) void this.runTask(() => this.#load(this.#wanted));
  }

  async #load(offset: number): Promise<void> {
    this.#wanted = offset;
    const page = await readPage(this.#client, offset);
    if (offset !== this.#wanted) return;
    this.#page = page;
    this.#offset = offset;
    // The last result of the last page may have been removed.
    if (this.#page.results.length === 0 && offset > 0) await this.#load(Math.max(0, offset - PAGE));
  }

  async #remove({ id, name, score }: FinishedGame): Promise<void> {
    const { askToRemove, resultOf, remove } = dashboardText;
    if (await confirmFirst(askToRemove, resultOf({ name, score }), remove)) await this.#client.removeGame(id);
  }

  #row(game: FinishedGame): unknown[] {
    const { id, watchKey, name, score, missed, finishedAt } = game;
    const replay = siteUrl(`${this.#client.room.game}/#replay=${id}.${watchKey}`);
    const actions = html`<div class="row">
      <a href=${replay} aria-label=${dashboardText.watchOf({ name })}>${controlsText.watch}</a>
      ${this.rowButton(dashboardText.remove, dashboardText.removeOf({ name }), () => this.#remove(game))}
    </div>`;
    const when = new Date(finishedAt).toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'short' });
    return [name, score, when, missed.join(', '), actions];
  }

  #paging({ results, total }: Page): TemplateResult {
    const offset = this.#offset;
    const turn = (label: string, to: number): TemplateResult =>
      html`<button
        class="button"
        ?disabled=${to < 0 || to >= total}
        @click=${this.onPress(() => this.#load(to))}
      >
        ${label}
      </button>`;
    return html`<div class="row">
      ${turn(dashboardText.previous, offset - PAGE)} ${turn(dashboardText.next, offset + PAGE)}
      <p role="status">${dashboardText.range({ first: offset + 1, last: offset + results.length, total })}</p>
    </div>`;
  }

  #games(page: Page): unknown {
    if (page.total === 0) return html`<p>${roomText.nobodyYet}</p>`;
    const { score, finishedAt, missed, actions } = dashboardText;
    const headings = [reportText.pupil, score, finishedAt, missed, actions];
    const rows = page.results.map((game) => this.#row(game));
    return [page.total > PAGE ? this.#paging(page) : nothing, table(dashboardText.bestFirst, headings, rows)];
  }

  protected override render(): TemplateResult {
    return html`<details class="card" @toggle=${() => this.#loadIfOpen()}>
      <summary>${dashboardText.everyGame}</summary>
      <div class="stack">${this.#page && this.#games(this.#page)} ${this.renderStatus()}</div>
    </details>`;
  }
}

customElements.define('room-games', GamesPanel);
