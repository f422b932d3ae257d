import { card } from '@orbit-arcade/elements/design';
import { html } from 'lit';
import { ClubsCard } from '../features/clubs/clubs-card.js';
import { DailyCalendar } from '../features/daily/daily-calendar.js';
import { DaySummary } from '../features/daily/day-summary.js';
import { dailiesText } from '../features/daily/messages/index.js';
import { checkDate } from '../lib/dates.js';
import { today } from '../lib/today.js';
import { showLinked } from '../ui/linked-page.js';
import { startPage } from './start-page.js';

void startPage(() =>
  showLinked(({ value }) => {
    const date = checkDate(value) && value < today.value ? value : undefined;
    scrollTo(0, 0);
    return html`<div class="columns">
      <div class="stack">${new DaySummary(date)} ${new ClubsCard()}</div>
      ${card(dailiesText.pastDays, new DailyCalendar(date))}
    </div>`;
  }),
);
