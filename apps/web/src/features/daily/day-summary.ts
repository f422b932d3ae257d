import { html, nothing, type TemplateResult } from 'lit';
import { GAMES } from '../../games/index.js';
import type { Listing } from '../../games/listing/listing.js';
import { picture } from '../../games/pictures.js';
import { untilTomorrow, writeDate } from '../../lib/dates.js';
import { siteUrl } from '../../lib/site-url.js';
import { follow } from '../../lib/store.js';
import { minutes, today } from '../../lib/today.js';
import { dailyResult, isScored, practiceScore, streakOf, wasPlayed } from '../../services/storage/dailies.js';
import { wordsLanguage } from '../../services/storage/language-choices.js';
import { records } from '../../services/storage/local-store.js';
import { text } from '../../texts/index.js';
import { copyBox } from '../../ui/copy-box.js';
import { Panel } from '../../ui/panel.js';
import { nextDaily } from './next-daily.js';

const texts = text.dailies;

function statusOf(listing: Listing, date: string): string {
  const result = dailyResult(listing.id, date);
  const unplayed = date === today.value ? 'waiting' : 'missed';
  const status =
    typeof result === 'number' ? listing.describeDaily(result) : texts.statuses[result ?? unplayed];
  const practice = practiceScore(listing.id, date);
  return practice === undefined ? status : texts.practised(status, listing.describeDaily(practice));
}

function linkTo({ id, texts: { title } }: Listing, date: string): TemplateResult {
  const result = dailyResult(id, date);
  const isToday = date === today.value;
  const [label, fragment] =
    result === 'started'
      ? [texts.goOn, `daily=${date}`]
      : isToday
        ? [result === undefined ? text.home.play : texts.open, 'daily']
        : [texts.practise, `practice=${date}`];
  return html`<a class="button slim" href=${siteUrl(`${id}/#${fragment}`)} aria-label="${label}: ${title}"
    >${label}</a
  >`;
}

function row(listing: Listing, date: string): TemplateResult {
  const {
    id,
    texts: { title },
  } = listing;
  const streak = date === today.value ? streakOf(id, date) : 0;
  return html`<li class="${id} ${isScored(id, date) ? 'done' : ''}">
    ${picture(id)}
    <div>
      <h3>${title}</h3>
      <p>${statusOf(listing, date)}</p>
      ${streak > 1 ? html`<p class="soft">${texts.streak(streak)}</p>` : nothing}
    </div>
    ${linkTo(listing, date)}
  </li>`;
}

/** It has scores, and nothing that would spoil a puzzle. */
function shareText(date: string): string | undefined {
  const lines = GAMES.flatMap((listing) => {
    const result = dailyResult(listing.id, date);
    return typeof result === 'number'
      ? texts.line(listing.emblem, listing.texts.title, listing.describeDaily(result))
      : [];
  });
  if (lines.length === 0) return undefined;
  return [
    texts.heading(writeDate(date, 'long')),
    ...lines,
    siteUrl(wordsLanguage === 'en' ? 'daily/' : `daily/?words=${wordsLanguage}`),
  ].join('\n');
}

/** One day's three puzzles: how they went, the next one to play, and one text to share. */
export class DaySummary extends Panel {
  readonly #chosen: string | undefined;

  /** With no date it shows today, and goes on to tomorrow at midnight. */
  constructor(date: string | undefined) {
    super();
    this.#chosen = date;
    follow(this, [today, minutes, records('daily/'), records('practised/')]);
  }

  #whatNext(date: string): TemplateResult {
    if (date !== today.value)
      return html`<a class="button main" href=${siteUrl('daily/')}>${texts.toToday}</a>`;
    const step = nextDaily(date);
    if (step) return html`<a class="button main" href=${siteUrl(step.path)}>${step.label}</a>`;
    return html`<p class="countdown">${texts.tomorrow(untilTomorrow(new Date()))}</p>`;
  }

  protected override render(): TemplateResult {
    const date = this.#chosen ?? today.value;
    const shared = shareText(date);
    const played = GAMES.filter(({ id }) => wasPlayed(id, date, today.value)).length;
    const isWhole = GAMES.every(({ id }) => isScored(id, date));
    return html`<section class="box stack ${isWhole ? 'whole-day' : ''}">
      <div class="day-head">
        <h2>${isWhole ? texts.allDone(played) : texts.progress(played, GAMES.length)}</h2>
        <p>${writeDate(date, 'long')}</p>
      </div>
      <ul class="puzzles">
        ${GAMES.map((listing) => row(listing, date))}
      </ul>
      ${this.#whatNext(date)} ${shared ? copyBox(texts.share, shared, true) : nothing}
    </section>`;
  }
}

customElements.define('day-summary', DaySummary);
