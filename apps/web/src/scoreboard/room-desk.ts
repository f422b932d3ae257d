import { html, type TemplateResult } from 'lit';
import { leaveFor, siteUrl } from '../address.js';
import { shelf } from '../data/shelf.js';
import { listingOf } from '../games/index.js';
import { text } from '../texts/index.js';
import { copyBox } from '../ui/copy-box.js';
import { download } from '../ui/download.js';
import { Panel } from '../ui/panel.js';
import { qrCode } from '../ui/qr-code.js';
import { confirmFirst } from '../ui/sheet.js';
import { table } from '../ui/table.js';
import { call, request, type Room } from './api.js';

interface Ownership {
  readonly id: string;
  readonly key: string;
}

interface RoomResult {
  readonly id: string;
  readonly name: string;
  readonly score: number;
  readonly missed: readonly string[];
}

const texts = text.room;

async function readResults({ id, key }: Ownership): Promise<readonly RoomResult[]> {
  return (await call<{ results: RoomResult[] }>('GET', `rooms/${id}/results`, key)).results;
}

/** What a room's owner sees. */
export class RoomDesk extends Panel {
  readonly #ownership: Ownership;
  readonly #room: Room;
  #results: readonly RoomResult[];

  constructor(ownership: Ownership, room: Room, results: readonly RoomResult[]) {
    super();
    this.#ownership = ownership;
    this.#room = room;
    this.#results = results;
  }

  static async open(ownership: Ownership): Promise<RoomDesk> {
    const [room, results] = await Promise.all([
      call<Room>('GET', `rooms/${ownership.id}`),
      readResults(ownership),
    ]);
    return new RoomDesk(ownership, room, results);
  }

  #request(method: string, path = ''): Promise<Response> {
    const { id, key } = this.#ownership;
    return request(method, `rooms/${id}${path}`, key);
  }

  async #refresh(): Promise<void> {
    this.#results = await readResults(this.#ownership);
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

  #row(result: RoomResult): unknown[] {
    const { name, score, missed } = result;
    const replay = siteUrl(`${this.#room.game}/#replay=${result.id}.${this.#ownership.key}`);
    const actions = html`<div class="row">
      <a href=${replay} aria-label=${texts.watchOf(name)}>${text.controls.watch}</a>
      <button
        class="button slim"
        aria-label=${texts.removeOf(name)}
        @click=${this.pressing(() => this.#remove(result))}
      >
        ${texts.remove}
      </button>
    </div>`;
    return [name, score, missed.join(', '), actions];
  }

  protected override render(): TemplateResult {
    const { game, title } = this.#room;
    const link = siteUrl(`${game}/#room=${this.#ownership.id}`);
    const headings = [text.board.player, texts.score, texts.missed, texts.actions];
    const rows = this.#results.map((result) => this.#row(result));
    return html`<section class="box stack">
        <h2>${title || listingOf(game).texts.title}</h2>
        ${copyBox(texts.playersLink, link)} ${qrCode(link, texts.playersQrCode)}
      </section>
      <section class="box stack">
        <h2>${texts.results}</h2>
        ${rows.length > 0 ? table(texts.everyGame, headings, rows) : html`<p>${texts.nobodyYet}</p>`}
        <div class="row">
          <button class="button" @click=${this.pressing(() => this.#refresh())}>${texts.refresh}</button>
          <button class="button" @click=${this.pressing(() => this.#download())}>${texts.download}</button>
          <button class="button danger" @click=${this.pressing(() => this.#delete())}>${texts.delete}</button>
        </div>
        ${this.renderNews()} ${copyBox(texts.ownersLink, location.href)}
      </section>`;
  }
}

customElements.define('room-desk', RoomDesk);
