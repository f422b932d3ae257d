import { html, nothing, type TemplateResult } from 'lit';
import { GAMES } from '../../games/index.js';
import { daysOfMonth, monthAfter, writeDate } from '../../lib/dates.js';
import { siteUrl } from '../../lib/site-url.js';
import { follow } from '../../lib/store.js';
import { today } from '../../lib/today.js';
import { wasPlayed } from '../../services/storage/dailies.js';
import { records } from '../../services/storage/local-store.js';
import { text } from '../../texts/index.js';
import { icon } from '../../ui/icons.js';
import { Panel } from '../../ui/panel.js';

/** Seven days from a Monday, for the names of the columns. */
const WEEK = daysOfMonth('2024-01').slice(0, 7);
const texts = text.dailies;

function day(date: string, chosen: string | undefined): TemplateResult {
  const number = Number(date.slice(-2));
  if (date > today.value) return html`<span class="day">${number}</span>`;
  const played = GAMES.filter(({ id }) => wasPlayed(id, date, today.value));
  const label = texts.day(
    writeDate(date, 'long'),
    played.map(({ texts: { title } }) => title),
  );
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
    follow(this, [today, records('daily/')]);
  }

  #turnButton(by: 1 | -1): TemplateResult {
    const month = monthAfter(this.#month, by);
    const isFuture = `${month}-01` > today.value;
    const turn = (): void => {
      if (!isFuture) this.#month = month;
      this.requestUpdate();
    };
    const label = by > 0 ? texts.nextMonth : texts.previousMonth;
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
      <p class="soft">${texts.aboutCalendar}</p>`;
  }
}

customElements.define('daily-calendar', DailyCalendar);
