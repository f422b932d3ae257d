import { html, nothing, type TemplateResult } from 'lit';
import { leaveFor, siteUrl } from '../address.js';
import { shelf } from '../data/shelf.js';
import { listingOf } from '../games/index.js';
import { text } from '../texts/index.js';
import { copyBox } from '../ui/copy-box.js';
import { download } from '../ui/download.js';
import { Panel } from '../ui/panel.js';
import { qrCode } from '../ui/qr-code.js';
import { confirmFirst } from '../ui/sheet.js';
import { storageWarning } from '../ui/storage-warning.js';
import { table } from '../ui/table.js';
import { call, request, type Room } from './api.js';

interface Ownership {
  readonly id: string;
  readonly key: string;
}

interface RoomResult {
  readonly id: string;
  readonly player: string;
  /** Opens this one replay, so that its link is safe to pass on. */
  readonly watchKey: string;
  readonly name: string;
  readonly score: number;
  readonly missed: readonly string[];
}

interface Guest {
  readonly id: string;
  readonly name: string;
}

interface Page {
  /** Those who have given a name, and have no result. */
  readonly players: readonly Guest[];
  readonly offset: number;
  readonly results: readonly RoomResult[];
  readonly total: number;
}

const PAGE = 100;
const texts = text.room;

async function readPage({ id, key }: Ownership, offset: number): Promise<Page> {
  const [page, guests] = await Promise.all([
    call<Pick<Page, 'results' | 'total'>>('GET', `rooms/${id}/results?offset=${offset}&limit=${PAGE}`, key),
    call<Pick<Page, 'players'>>('GET', `rooms/${id}/players`, key),
  ]);
  return { offset, ...page, ...guests };
}

/** What a room's owner sees. */
export class RoomDesk extends Panel {
  readonly #ownership: Ownership;
  readonly #room: Room;
  #page: Page;

  constructor(ownership: Ownership, room: Room, page: Page) {
    super();
    this.#ownership = ownership;
    this.#room = room;
    this.#page = page;
  }

  static async open(ownership: Ownership): Promise<RoomDesk> {
    const [room, page] = await Promise.all([
      call<Room>('GET', `rooms/${ownership.id}`),
      readPage(ownership, 0),
    ]);
    return new RoomDesk(ownership, room, page);
  }

  #request(method: string, path = ''): Promise<Response> {
    const { id, key } = this.#ownership;
    return request(method, `rooms/${id}${path}`, key);
  }

  async #refresh(offset = this.#page.offset): Promise<void> {
    this.#page = await readPage(this.#ownership, offset);
    // The last result of the last page may have been removed.
    if (this.#page.results.length === 0 && offset > 0) await this.#refresh(Math.max(0, offset - PAGE));
  }

  async #removePupil({ id, name }: Guest): Promise<void> {
    if (!(await confirmFirst(texts.askToRemovePupil, texts.removePupilWarning(name), texts.remove))) return;
    await this.#request('DELETE', `/players/${id}`);
    await this.#refresh();
  }

  async #remove({ id, name, score }: RoomResult): Promise<void> {
    if (!(await confirmFirst(texts.askToRemove, texts.resultOf(name, score), texts.remove))) return;
    await this.#request('DELETE', `/results/${id}`);
    await this.#refresh();
  }

  async #download(): Promise<void> {
    const response = await this.#request('GET', '/results.csv');
    download('results.csv', await response.blob());
  }

  async #delete(): Promise<void> {
    if (!(await confirmFirst(texts.askToDelete, texts.deleteWarning, texts.confirmDelete))) return;
    await this.#request('DELETE');
    shelf.write(`room/${this.#ownership.id}`, undefined);
    await leaveFor(siteUrl('make/'));
  }

  #removePupilButton(guest: Guest): TemplateResult {
    return html`<button
      class="button slim"
      aria-label=${texts.removePupilOf(guest.name)}
      @click=${this.pressing(() => this.#removePupil(guest))}
    >
      ${texts.removePupil}
    </button>`;
  }

  #withoutResults(): TemplateResult {
    const rows = this.#page.players.map((guest) => [guest.name, this.#removePupilButton(guest)]);
    return html`<details>
      <summary>${texts.withoutResults}</summary>
      ${table(texts.withoutResults, [text.board.player, texts.actions], rows)}
    </details>`;
  }

  #row(result: RoomResult): unknown[] {
    const { name, score, missed } = result;
    const replay = siteUrl(`${this.#room.game}/#replay=${result.id}.${result.watchKey}`);
    const actions = html`<div class="row">
      <a href=${replay} aria-label=${texts.watchOf(name)}>${text.controls.watch}</a>
      <button
        class="button slim"
        aria-label=${texts.removeOf(name)}
        @click=${this.pressing(() => this.#remove(result))}
      >
        ${texts.remove}
      </button>
      ${this.#removePupilButton({ id: result.player, name })}
    </div>`;
    return [name, score, missed.join(', '), actions];
  }

  #paging(): TemplateResult {
    const { offset, results, total } = this.#page;
    const turn = (label: string, to: number): TemplateResult =>
      html`<button
        class="button"
        ?disabled=${to < 0 || to >= total}
        @click=${this.pressing(() => this.#refresh(to))}
      >
        ${label}
      </button>`;
    return html`<div class="row">
      ${turn(texts.previous, offset - PAGE)} ${turn(texts.next, offset + PAGE)}
      <p role="status">${texts.range(offset + 1, offset + results.length, total)}</p>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { game, title, endsAt } = this.#room;
    const end = endsAt && new Date(endsAt).toLocaleDateString(undefined, { dateStyle: 'long' });
    const link = siteUrl(`${game}/#room=${this.#ownership.id}`);
    const headings = [text.board.player, texts.score, texts.missed, texts.actions];
    const rows = this.#page.results.map((result) => this.#row(result));
    return html`<section class="box stack">
        <h2>${title || listingOf(game).texts.title}</h2>
        ${end ? html`<p class="warning">${texts.endsOn(end)}</p>` : nothing}
        ${copyBox(texts.playersLink, link)} ${qrCode(link, texts.playersQrCode)}
      </section>
      <section class="box stack">
        <h2>${texts.results}</h2>
        ${this.#page.total > PAGE ? this.#paging() : nothing}
        ${rows.length > 0 ? table(texts.everyGame, headings, rows) : html`<p>${texts.nobodyYet}</p>`}
        ${this.#page.players.length > 0 ? this.#withoutResults() : nothing}
        <div class="row">
          <button class="button" @click=${this.pressing(() => this.#refresh())}>${texts.refresh}</button>
          <button class="button" @click=${this.pressing(() => this.#download())}>${texts.download}</button>
          <button class="button danger" @click=${this.pressing(() => this.#delete())}>${texts.delete}</button>
        </div>
        ${this.renderNews()} ${copyBox(texts.ownersLink, location.href)} ${storageWarning(texts.safariAdvice)}
      </section>`;
  }
}

customElements.define('room-desk', RoomDesk);
