import { html, type TemplateResult } from 'lit';
import { siteUrl } from '../address.js';
import { shelf } from '../data/shelf.js';
import { listingOf } from '../games.js';
import { readFragment } from '../links.js';
import { call, request, type Room } from '../scoreboard/api.js';
import { copyBox } from '../ui/copy-box.js';
import { showDeadEnd } from '../ui/dead-end.js';
import { download } from '../ui/download.js';
import { Panel } from '../ui/panel.js';
import { qrCode } from '../ui/qr-code.js';
import { confirmFirst } from '../ui/sheet.js';
import { table } from '../ui/table.js';
import { beginVisit } from '../visit.js';

interface RoomResult {
  readonly id: string;
  readonly name: string;
  readonly score: number;
  readonly missed: readonly string[];
}

const [id = '', key = ''] = readFragment(location.hash).value.split('.');
const path = `rooms/${encodeURIComponent(id)}`;

async function readResults(): Promise<readonly RoomResult[]> {
  return (await call<{ results: RoomResult[] }>('GET', `${path}/results`, key)).results;
}

/** What a room's owner sees. */
class RoomDesk extends Panel {
  readonly #room: Room;
  #results: readonly RoomResult[];

  constructor(room: Room, results: readonly RoomResult[]) {
    super();
    this.#room = room;
    this.#results = results;
  }

  async #refresh(): Promise<void> {
    this.#results = await readResults();
  }

  async #remove(result: RoomResult): Promise<void> {
    if (!(await confirmFirst('Remove this result?', `${result.name}, ${result.score}`, 'Remove'))) return;
    await request('DELETE', `${path}/results/${result.id}`, key);
    await this.#refresh();
  }

  async #download(): Promise<void> {
    download('results.csv', await (await request('GET', `${path}/results.csv`, key)).blob());
  }

  async #close(): Promise<void> {
    if (!(await confirmFirst('Delete this room?', 'Its words, players and results go for good.', 'Delete')))
      return;
    await request('DELETE', path, key);
    shelf.write(`room/${id}`, undefined);
    location.assign(siteUrl('make/'));
  }

  protected override render(): TemplateResult {
    const { game, title } = this.#room;
    const link = siteUrl(`${game}/#room=${id}`);
    const rows = this.#results.map((result) => [
      result.name,
      result.score,
      result.missed.join(', '),
      html`<div class="row">
        <a href=${siteUrl(`${game}/#replay=${result.id}.${key}`)} aria-label="Watch ${result.name}">Watch</a>
        <button
          class="button slim"
          aria-label="Remove ${result.name}"
          @click=${() => this.attempt(() => this.#remove(result))}
        >
          Remove
        </button>
      </div>`,
    ]);
    return html`<section class="box stack">
        <h2>${title || listingOf(game).title}</h2>
        ${copyBox('Link for players', link)} ${qrCode(link, 'QR code for players')}
      </section>
      <section class="box stack">
        <h2>Results</h2>
        ${rows.length > 0 ? table('Every finished game', ['Player', 'Score', 'Missed words', 'Actions'], rows) : html`<p>Nobody has finished yet.</p>`}
        <div class="row">
          <button class="button" @click=${() => this.attempt(() => this.#refresh())}>Refresh</button>
          <button class="button" @click=${() => this.attempt(() => this.#download())}>Download CSV</button>
          <button class="button danger" @click=${() => this.attempt(() => this.#close())}>
            Delete the room
          </button>
        </div>
        ${this.renderNews()} ${copyBox('Your own link to this page. Keep it private', location.href)}
      </section>`;
  }
}

customElements.define('room-desk', RoomDesk);

Promise.all([call<Room>('GET', path), readResults()])
  .then(([room, results]) => document.querySelector('main')?.append(new RoomDesk(room, results)))
  .catch(showDeadEnd);
addEventListener('hashchange', () => location.reload());
beginVisit();
