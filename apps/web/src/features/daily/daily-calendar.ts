import { icon, ICONS } from '@orbit-arcade/elements/design';
import { html, type TemplateResult } from 'lit';
import { daysOfMonth, monthAfter, writeDate } from '../../lib/dates.js';
import { subscribeWhileConnected } from '../../lib/store.js';
import { today } from '../../lib/today.js';
import { recordChanges } from '../../services/storage/local-store.js';
import { Panel } from '../../ui/panel.js';
import { dayLink } from './day-link.js';
import { dailiesText } from './messages/index.js';

/** Seven days from a Monday, for the names of the columns. */
const WEEK = daysOfMonth('2024-01').slice(0, 7);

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
      ${icon(by > 0 ? ICONS.next : ICONS.previous)}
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
        ${daysOfMonth(this.#month).map((date) => dayLink(date, this.#chosen))}
      </div>
      <p class="soft">${dailiesText.aboutCalendar}</p>`;
  }
}

customElements.define('daily-calendar', DailyCalendar);
