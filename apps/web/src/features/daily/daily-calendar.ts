import { html, nothing, type TemplateResult } from 'lit';
import { GAMES } from '../../games/index.js';
import { daysOfMonth, monthAfter, writeDate } from '../../lib/dates.js';
import { siteUrl } from '../../lib/site-url.js';
import { subscribeWhileConnected } from '../../lib/store.js';
import { today } from '../../lib/today.js';
import { wasPlayed } from '../../services/storage/dailies.js';
import { recordChanges } from '../../services/storage/local-store.js';
import { icon } from '../../ui/icons.js';
import { Panel } from '../../ui/panel.js';
import { dailiesText } from './messages/index.js';

/** Seven days from a Monday, for the names of the columns. */
const WEEK = daysOfMonth('2024-01').slice(0, 7);

function day(date: string, chosen: string | undefined): TemplateResult {
  const number = Number(date.slice(-2));
  if (date > today.value) return html`<span class="day">${number}</span>`;
  const played = GAMES.filter(({ id }) => wasPlayed(id, date, today.value));
  const written = writeDate(date, 'long');
  const games = played.map(({ texts }) => texts.title).join(', ');
  const label = games
    ? dailiesText.day({ date: written, games })
    : dailiesText.dayNotPlayed({ date: written });
  return html`<a
    class="day ${played.length === GAMES.length ? 'whole' : ''} ${date === (chosen ?? today.value) ? 'chosen' : ''}"
    href=${siteUrl(`daily/#day=${date}`)}
    aria-label=${label}
    aria-current=${date === today.value ? 'date' : nothing}
    >${number}<span
      >${GAMES.map((game) => html`<i class=${played.includes(game) ? 'done' : ''}></i>`)}</span
    ></a
  >`;
}

/** A month of daily puzzles, with a dot for each one that was played. A day leads to its puzzles. */
export class DailyCalendar extends Panel {
  readonly #chosen: string | undefined;
  #month: string;

  constructor(chosen?: string) {
    super();
    this.#chosen = chosen;
    this.#month = (chosen ?? today.value).slice(0, 'YYYY-MM'.length);
    subscribeWhileConnected(this, [today, recordChanges('daily/')]);
  }

  #turnButton(by: 1 | -1): TemplateResult {
    const month = monthAfter(this.#month, by);
    const isFuture = `${month}-01` > today.value;
    const turn = (): void => {
      if (!isFuture) this.#month = month;
      this.requestUpdate();
    };
    const label = by > 0 ? dailiesText.nextMonth : dailiesText.previousMonth;
    return html`<button
      class="tool"
      data-repeats
      aria-label=${label}
      aria-disabled=${isFuture}
      @click=${turn}
    >
      ${icon(by > 0 ? 'next' : 'previous')}
    </button>`;
  }

  protected override render(): TemplateResult {
    const first = `${this.#month}-01`;
    const daysSinceMonday = (new Date(first).getUTCDay() + 6) % 7;
    return html`<div class="month-head">
        ${this.#turnButton(-1)}
        <h3 aria-live="polite">${writeDate(first, 'month')}</h3>
        ${this.#turnButton(1)}
      </div>
      <div class="month">
        ${WEEK.map((date) => html`<b aria-hidden="true">${writeDate(date, 'weekday')}</b>`)}
        ${Array.from({ length: daysSinceMonday }, () => html`<span></span>`)}
        ${daysOfMonth(this.#month).map((date) => day(date, this.#chosen))}
      </div>
      <p class="soft">${dailiesText.aboutCalendar}</p>`;
  }
}

customElements.define('daily-calendar', DailyCalendar);
