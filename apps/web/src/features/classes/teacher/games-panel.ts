import { html, nothing, type TemplateResult } from 'lit';
import { locale } from '../../../i18n/locale.js';
import { siteUrl } from '../../../lib/site-url.js';
import { follow } from '../../../lib/store.js';
import { text } from '../../../texts/index.js';
import { Panel } from '../../../ui/panel.js';
import { confirmFirst } from '../../../ui/sheet.js';
import { table } from '../../../ui/table.js';
import type { OpenRoom } from './room-client.js';

export interface FinishedGame {
  readonly id: string;
  /** Opens this one replay, so that its link is safe to pass on. */
  readonly watchKey: string;
  readonly name: string;
  readonly score: number;
  readonly finishedAt: number;
  readonly missed: readonly string[];
}

interface Page {
  readonly results: readonly FinishedGame[];
  readonly total: number;
}

const PAGE = 100;
const texts = text.desk;

function readPage(open: OpenRoom, offset: number, limit = PAGE): Promise<Page> {
  return open.read(`results?offset=${offset}&limit=${limit}`);
}

export async function readAllGames(open: OpenRoom): Promise<FinishedGame[]> {
  const games: FinishedGame[] = [];
  for (;;) {
    const { results, total } = await readPage(open, games.length, 50 * PAGE);
    games.push(...results);
    if (results.length === 0 || games.length >= total) return games;
  }
}

/** Every finished game, to watch or remove. They are fetched only while they are on show. */
export class GamesPanel extends Panel {
  readonly #open: OpenRoom;
  #page: Page | undefined;
  #offset = 0;
  /** The offset that was last asked for, which may not have come yet. */
  #wanted = 0;

  constructor(open: OpenRoom) {
    super();
    this.#open = open;
    follow(this, [open], () => this.#loadIfOpen());
  }

  #loadIfOpen(): void {
    if (this.querySelector('details')?.open) void this.attempt(() => this.#load(this.#wanted));
  }

  async #load(offset: number): Promise<void> {
    this.#wanted = offset;
    const page = await readPage(this.#open, offset);
    if (offset !== this.#wanted) return;
    this.#page = page;
    this.#offset = offset;
    // The last result of the last page may have been removed.
    if (this.#page.results.length === 0 && offset > 0) await this.#load(Math.max(0, offset - PAGE));
  }

  async #remove({ id, name, score }: FinishedGame): Promise<void> {
    if (await confirmFirst(texts.askToRemove, texts.resultOf(name, score), texts.remove))
      await this.#open.removeGame(id);
  }

  #row(game: FinishedGame): unknown[] {
    const { id, watchKey, name, score, missed, finishedAt } = game;
    const replay = siteUrl(`${this.#open.room.game}/#replay=${id}.${watchKey}`);
    const actions = html`<div class="row">
      <a href=${replay} aria-label=${texts.watchOf(name)}>${text.controls.watch}</a>
      ${this.rowButton(texts.remove, texts.removeOf(name), () => this.#remove(game))}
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
        @click=${this.pressing(() => this.#load(to))}
      >
        ${label}
      </button>`;
    return html`<div class="row">
      ${turn(texts.previous, offset - PAGE)} ${turn(texts.next, offset + PAGE)}
      <p role="status">${texts.range(offset + 1, offset + results.length, total)}</p>
    </div>`;
  }

  #games(page: Page): unknown {
    if (page.total === 0) return html`<p>${text.room.nobodyYet}</p>`;
    const headings = [text.report.pupil, texts.score, texts.finishedAt, texts.missed, texts.actions];
    const rows = page.results.map((game) => this.#row(game));
    return [page.total > PAGE ? this.#paging(page) : nothing, table(texts.bestFirst, headings, rows)];
  }

  protected override render(): TemplateResult {
    return html`<details class="box" @toggle=${() => this.#loadIfOpen()}>
      <summary>${texts.everyGame}</summary>
      <div class="stack">${this.#page && this.#games(this.#page)} ${this.renderNews()}</div>
    </details>`;
  }
}

customElements.define('room-games', GamesPanel);
