import { card, figure, table } from '@orbit-arcade/elements/design';
import { html, nothing, type TemplateResult } from 'lit';
import { dateOf, daysAfter, writeDate } from '../../../lib/dates.js';
import { subscribeWhileConnected } from '../../../lib/store.js';
import { today } from '../../../lib/today.js';
import { callApi } from '../../../services/api/client.js';
import type { ApiAnswer } from '../../../services/api/routes.js';
import type { ClassClient, ListedRoom } from './client/class-client.js';
import { LoadingPanel } from './client/class-panel.js';
import { inARow, pupilLink } from './client/wording.js';
import { firstSteps } from './first-steps.js';
import { reportText, settingsText, todayText, workText } from './messages/index.js';
import { Newcomers } from './newcomers.js';
import { ownLink } from './own-link.js';
import { roomList } from './work-list.js';

type Overview = ApiAnswer<'GET /classes/{class}/overview'>;
type Row = Overview['pupils'][number];

const DAYS_SHOWN = 7;
const WORDS_NAMED = 6;
const HARD_WORDS_SHOWN = 10;

/** One slip in a list is no cause for worry. Three words still wrong are, or half of a short list. */
function isStruggling({ missed, tried }: Row): boolean {
  return missed.length >= 3 || (missed.length > 0 && missed.length >= tried / 2);
}

function daysOf({ playedAt }: Row): Set<string> {
  return new Set(playedAt.map((time) => dateOf(new Date(time))));
}

function dayHeading(day: string): TemplateResult {
  return html`<span aria-hidden="true" title=${writeDate(day, 'day')}>${writeDate(day, 'initial')}</span
    ><span class="unseen">${writeDate(day, 'day')}</span>`;
}

/** The teacher's first page: who needs them, which words need teaching, and who has practised. */
export class Today extends LoadingPanel<{ overview: Overview; rooms: readonly ListedRoom[] }> {
  readonly #newcomers: Newcomers;

  constructor(client: ClassClient) {
    super(client);
    this.#newcomers = new Newcomers(client);
    subscribeWhileConnected(this, [today], () => void this.reload());
  }

  protected async load(): Promise<{ overview: Overview; rooms: readonly ListedRoom[] }> {
    const [overview, { rooms }] = await Promise.all([
      callApi('GET /classes/{class}/overview', this.client.about()),
      callApi('GET /classes/{class}/rooms', { ...this.client.about(), query: { open: 'true' } }),
    ]);
    return { overview, rooms };
  }

  #whoNeedsMe(rows: readonly Row[], hasOpenWork: boolean): TemplateResult {
    const { client } = this;
    const struggling = rows.filter(isStruggling).sort((a, b) => b.missed.length - a.missed.length);
    const notBegun = rows.filter(({ set, begun }) => set > 0 && begun === 0);
    const items = struggling.map(
      ({ id, missed, tried }) =>
        html`<li>
          <div>
            <p>
              ${pupilLink(client, id)}
              <span class="soft">${todayText.stillMisses({ count: missed.length, tried })}</span>
            </p>
            <p>${inARow(missed.slice(0, WORDS_NAMED))}${missed.length > WORDS_NAMED ? ' …' : ''}</p>
          </div>
        </li>`,
    );
    const withoutWork = rows.filter(
      ({ id, set }) => hasOpenWork && set === 0 && client.listed.some((pupil) => pupil.id === id),
    );
    const named = (heading: string, pupils: readonly Row[]): unknown =>
      pupils.length > 0
        ? html`<h3>${heading}</h3>
            <p>${inARow(pupils.map(({ id }) => pupilLink(client, id)))}</p>`
        : nothing;
    const isAllWell =
      struggling.length + notBegun.length + withoutWork.length + client.newcomers.length === 0;
    return card(
      todayText.whoNeedsYou,
      html`${this.#newcomers}
      ${
        items.length > 0
          ? html`<h3>${todayText.struggling}</h3>
              <ul class="items ruled">
                ${items}
              </ul>`
          : nothing
      }
      ${named(todayText.notBegun({ count: notBegun.length }), notBegun)}
      ${named(todayText.withoutWork({ count: withoutWork.length }), withoutWork)}
      ${isAllWell ? html`<p>${todayText.nobody}</p>` : nothing}`,
    );
  }

  #wordsToTeach({ words }: Overview): TemplateResult {
    const items = words.slice(0, HARD_WORDS_SHOWN).map(
      ({ word, tried, missedBy, wrote }) =>
        html`<li>
          <details>
            <summary>
              <bdi>${word}</bdi>
              <span class="soft">${todayText.missedBy({ count: missedBy.length, tried })}</span>
              <span class="wrote">${inARow(wrote)}</span>
            </summary>
            <p>${inARow(missedBy.map((id) => pupilLink(this.client, id)))}</p>
          </details>
        </li>`,
    );
    return card(
      todayText.wordsToTeach,
      items.length > 0
        ? html`<p class="soft">${todayText.aboutWords}</p>
            <ul class="hard-words">
              ${items}
            </ul>`
        : html`<p>${todayText.noWords}</p>`,
    );
  }

  #whoHasPractised(rows: readonly Row[]): TemplateResult {
    const days = Array.from({ length: DAYS_SHOWN }, (_, place) =>
      daysAfter(today.value, place + 1 - DAYS_SHOWN),
    );
    const practised = new Map(rows.map((row) => [row, days.map((day) => daysOf(row).has(day))]));
    const outOfAll = (count: number): string => reportText.outOf({ part: count, all: rows.length });
    const tick = html`<span class="practised" role="img" aria-label=${todayText.practised}>✓</span>`;
    const cells = rows.map((row) => [
      pupilLink(this.client, row.id),
      ...(practised.get(row) ?? []).map((hasPlayed) => (hasPlayed ? tick : '')),
      row.set > 0 ? `${row.done}/${row.set}` : '',
    ]);
    const headings = [reportText.pupil, ...days.map(dayHeading), todayText.done];
    const weeks = [...practised.values()];
    return card(
      todayText.whoHasPractised,
      html`<div class="figures">
          ${figure(todayText.today, outOfAll(weeks.filter((week) => week.at(-1)).length))}
          ${figure(todayText.thisWeek, outOfAll(weeks.filter((week) => week.includes(true)).length))}
        </div>
        <div class="day-by-day scrolls" tabindex="0" role="group" aria-label=${todayText.dayByDay}>
          ${table(todayText.dayByDay, headings, cells)}
        </div>`,
    );
  }

  protected draw({ overview, rooms }: { overview: Overview; rooms: readonly ListedRoom[] }): unknown {
    const { client } = this;
    if (client.state.rooms === 0 && client.canChange)
      return html`${firstSteps(client)}
      ${client.newcomers.length > 0 ? card(todayText.whoNeedsYou, this.#newcomers) : nothing}
      ${card(settingsText.yourLink, ownLink(client))}`;
    const known = new Map(overview.pupils.map((row) => [row.id, row]));
    const rows = [...client.listed, ...client.newcomers].flatMap(({ id }) => known.get(id) ?? []);
    return html`<div class="columns">
      <div class="stack">${this.#whoNeedsMe(rows, rooms.length > 0)} ${this.#wordsToTeach(overview)}</div>
      <div class="stack">
        ${this.#whoHasPractised(rows)}
        ${card(workText.now, rooms.length > 0 ? roomList(client, rooms) : html`<p>${workText.nothingNow}</p>`)}
      </div>
    </div>`;
  }
}

customElements.define('class-today', Today);
