import { html } from 'lit';
import { DailyCalendar } from '../features/daily/daily-calendar.js';
import { DaySummary } from '../features/daily/day-summary.js';
import { checkDate } from '../lib/dates.js';
import { today } from '../lib/today.js';
import { text } from '../texts/index.js';
import { showLinked } from '../ui/linked-page.js';
import { beginVisit } from './start-page.js';

showLinked(({ value }) => {
  const date = checkDate(value) && value < today.value ? value : undefined;
  scrollTo(0, 0);
  return html`${new DaySummary(date)}
    <section class="box stack">
      <h2>${text.dailies.pastDays}</h2>
      ${new DailyCalendar(date)}
    </section>`;
});
beginVisit();
