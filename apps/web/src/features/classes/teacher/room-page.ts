import { tickBox } from '@orbit-arcade/elements/design';
import type { WordListEntry } from '@orbit-arcade/words/list';
import { html, nothing, type TemplateResult } from 'lit';
import { listingOf } from '../../../games/listings.js';
import { dateOf, writeDate } from '../../../lib/dates.js';
import { siteUrl } from '../../../lib/site-url.js';
import { today } from '../../../lib/today.js';
import { callApi } from '../../../services/api/client.js';
import type { ApiAnswer, ApiRequest, Room } from '../../../services/api/routes.js';
import { copyBox } from '../../../ui/copy-box.js';
import { askWithForm, confirmFirst } from '../../../ui/sheet.js';
import { courseText } from '../../word-lists/messages/index.js';
import { LONGEST_WORD } from '../../word-lists/rows.js';
import { openPaper } from '../../word-lists/shareable-game.js';
import { wordsOf } from '../rooms/activity.js';
import type { ClassClient } from './client/class-client.js';
import { LoadingPanel } from './client/class-panel.js';
import { lastDayOf, roomName, writeDates } from './client/wording.js';
import { GameList } from './game-list.js';
import { reportText, settingsText, workText } from './messages/index.js';
import { RoomReport } from './report/room-report.js';
import { dateFields, timesOf, type Days } from './work/date-fields.js';
import { Retakes } from './work/retakes.js';
import { openInMaker } from './work/reuse-words.js';

type Changes = ApiRequest<'PATCH /rooms/{id}'>['body'];

/** One piece of work: its report, its words, its games, and for whom and when it is set. */
export class RoomPage extends LoadingPanel<ApiAnswer<'GET /rooms/{id}'>> {
  readonly #id: string;
  readonly #report: RoomReport;
  readonly #games: GameList;
  readonly #retakes = new Retakes(this.client);
  /** The dates, while they are being changed. */
  #days: Days | undefined;

  constructor(client: ClassClient, id: string) {
    super(client);
    this.#id = id;
    this.#report = new RoomReport(client, () => this.data as Room);
    this.#games = new GameList(client, 'pupil');
  }

  protected async load(): Promise<ApiAnswer<'GET /rooms/{id}'>> {
    const { client } = this;
    const [room, { games, rooms }] = await Promise.all([
      callApi('GET /rooms/{id}', client.about({ id: this.#id })),
      client.readAllGames({ room: this.#id }),
    ]);
    this.#games.show(games, rooms);
    this.#retakes.show(games);
    return room;
  }

  async #change(body: Changes): Promise<void> {
    await this.client.change(callApi('PATCH /rooms/{id}', { ...this.client.about({ id: this.#id }), body }));
    await this.reload();
  }

  async #saveDays(days: Days): Promise<string> {
    await this.#change(timesOf(days));
    this.#days = undefined;
    return workText.datesSaved;
  }

  async #correct({ word, also = [], clue = '' }: WordListEntry): Promise<void> {
    const field = (label: string, value: string, longest: number): TemplateResult =>
      html`<label class="whole-line"
        >${label}<input ?required=${value === word} maxlength=${longest} autocapitalize="off" .value=${value}
      /></label>`;
    const fields = html`${field(reportText.word, word, LONGEST_WORD)}
    ${field(workText.also, also.join('; '), 400)} ${field(reportText.clue, clue, 200)}`;
    const [right, others = '', newClue = ''] = await askWithForm(
      workText.correctOf({ word }),
      fields,
      workText.correct,
      workText.aboutCorrecting,
    );
    if (!right) return;
    const entry = {
      word: right,
      also: others.split(';').flatMap((other) => other.trim() || []),
      clue: newClue,
    };
    await this.client.change(
      callApi('POST /rooms/{id}/corrections', {
        ...this.client.about({ id: this.#id }),
        body: { word, entry },
      }),
    );
  }

  async #delete(): Promise<void> {
    const { client } = this;
    if (!(await confirmFirst(workText.askToDelete, workText.deleteWarning, settingsText.confirmDelete)))
      return;
    await callApi('DELETE /classes/{class}/rooms/{id}', client.about({ id: this.#id }));
    location.assign(client.link('work'));
  }

  #words(room: Room): TemplateResult {
    const words = wordsOf(room);
    const items = words.map(
      (entry) =>
        html`<li>
          <p>
            <bdi>${[entry.word, ...(entry.also ?? [])].join(' / ')}</bdi>
            <bdi class="soft">${entry.clue}</bdi>
          </p>
          ${this.forOwner(this.rowButton(workText.correct, workText.correctOf(entry), () => this.#correct(entry)))}
        </li>`,
    );
    return html`<details class="card on-screen">
      <summary>${words.length > 0 ? workText.words({ count: words.length }) : workText.game}</summary>
      ${
        words.length > 0
          ? html`<ul class="items ruled">
              ${items}
            </ul>`
          : nothing
      }
      <div class="row">
        ${this.button(workText.openInMaker, () => openInMaker(room))}
        ${words.length > 0 ? this.button(courseText.print, () => openPaper(room.game, room)) : nothing}
      </div>
    </details>`;
  }

  #settings(room: Room): TemplateResult {
    const { groups } = this.client.state;
    const days = this.#days ?? {
      from: dateOf(new Date(room.opensAt)),
      until: room.closesAt === null ? '' : lastDayOf(room.closesAt),
    };
    const boxes = groups.map(({ id, name }) =>
      tickBox(name, room.groups.includes(id), (isOn) =>
        this.runTask(() =>
          this.#change({
            groups: groups.flatMap((group) =>
              (group.id === id ? isOn : room.groups.includes(group.id)) ? group.id : [],
            ),
          }),
        ),
      ),
    );
    const setDays = (changed: Days): void => {
      this.#days = changed;
      this.requestUpdate();
    };
    return html`<details class="card on-screen">
      <summary>${workText.settings}</summary>
      <div class="stack">
        <div class="fields">
          ${dateFields(days, setDays)} ${this.button(workText.saveDates, () => this.#saveDays(days))}
        </div>
        ${
          groups.length > 0
            ? html`<fieldset>
                <legend>${workText.onlyFor}</legend>
                <div class="row memberships">${boxes}</div>
              </fieldset>`
            : nothing
        }
        ${tickBox(workText.showsRanking, room.showsRanking, (showsRanking) => this.runTask(() => this.#change({ showsRanking })))}
        ${copyBox(workText.link, siteUrl(`${room.game}/#room=${room.id}`))}
        <div class="row">${this.button(workText.delete, () => this.#delete(), 'danger')}</div>
      </div>
    </details>`;
  }

  protected draw(room: ApiAnswer<'GET /rooms/{id}'>): unknown {
    const { client } = this;
    const ends = room.endsAt && workText.endsOn({ date: writeDate(dateOf(new Date(room.endsAt)), 'long') });
    return html`<section class="card stack">
        <h2><bdi>${roomName(client, room)}</bdi></h2>
        <p class="soft">
          <bdi class="on-paper">${client.title} · ${writeDate(today.value, 'long')} · </bdi
          >${writeDates(room)} <span class="on-screen">${ends}</span>
        </p>
        ${this.#report}
        ${listingOf(room.game).isTest?.(room.options) ? this.forOwner(this.#retakes) : nothing}
      </section>
      ${this.#words(room)} ${this.#games} ${this.forOwner(this.#settings(room))}`;
  }
}

customElements.define('room-page', RoomPage);
