import { button } from '@orbit-arcade/elements/design';
import { dailyNumber } from '@orbit-arcade/game-kit';
import { html, nothing, type TemplateResult } from 'lit';
import type { Listing } from '../../games/contract/listing.js';
import { LISTINGS } from '../../games/listings.js';
import { picture } from '../../games/pictures.js';
import { writeDuration } from '../../i18n/locale.js';
import { untilTomorrow, writeDate } from '../../lib/dates.js';
import { siteUrl } from '../../lib/site-url.js';
import { subscribeWhileConnected } from '../../lib/store.js';
import { minutes, today } from '../../lib/today.js';
import { dailyResult, isScored, practiceScore, streakOf, wasPlayed } from '../../services/storage/dailies.js';
import { wordsLanguage } from '../../services/storage/language-choices.js';
import { recordChanges } from '../../services/storage/local-store.js';
import { copyBox } from '../../ui/copy-box.js';
import { controlsText, navText } from '../../ui/messages/index.js';
import { Panel } from '../../ui/panel.js';
import { openSheet } from '../../ui/sheet.js';
import { dailiesText } from './messages/index.js';
import { nextDaily } from './next-daily.js';

function statusOf(listing: Listing, date: string): string {
  const result = dailyResult(listing.id, date);
  const unplayed = date === today.value ? 'waiting' : 'missed';
  const status =
    typeof result === 'number' ? listing.describeDaily(result) : dailiesText.statuses[result ?? unplayed];
  const practice = practiceScore(listing.id, date);
  return practice === undefined
    ? status
    : dailiesText.practised({ status, result: listing.describeDaily(practice) });
}

function linkTo({ id, texts: { title } }: Listing, date: string): TemplateResult {
  const result = dailyResult(id, date);
  const isToday = date === today.value;
  const [label, fragment] =
    result === 'started'
      ? [dailiesText.goOn, `daily=${date}`]
      : isToday
        ? [result === undefined ? navText.play : dailiesText.open, 'daily']
        : [dailiesText.practise, `practice=${date}`];
  return html`<a class="button slim" href=${siteUrl(`${id}/#${fragment}`)} aria-label="${label}: ${title}"
    >${label}</a
  >`;
}

function row(listing: Listing, date: string): TemplateResult {
  const { id, texts } = listing;
  const streak = date === today.value ? streakOf(id, date) : 0;
  return html`<li class="${isScored(id, date) ? 'done' : ''}">
    ${picture(id)}
    <div>
      <h3>${texts.title}</h3>
      <p>${statusOf(listing, date)}</p>
      ${streak > 1 ? html`<p class="soft">${dailiesText.streak({ count: streak })}</p>` : nothing}
    </div>
    ${linkTo(listing, date)}
  </li>`;
}

/** It has scores, and nothing that would spoil a puzzle. */
function shareText(date: string): string | undefined {
  const lines = LISTINGS.flatMap((listing) => {
    const result = dailyResult(listing.id, date);
    return typeof result === 'number'
      ? dailiesText.line({
          emblem: listing.emblem,
          game: listing.texts.title,
          result: listing.describeDaily(result),
        })
      : [];
  });
  if (lines.length === 0) return undefined;
  return [
    dailiesText.heading({ number: dailyNumber(date), date: writeDate(date, 'short') }),
    ...lines,
    siteUrl(`daily/${wordsLanguage === 'en' ? '' : `?words=${wordsLanguage}`}#day=${date}`),
  ].join('\n');
}

/** One day's three puzzles: how they went, the next one to play, and one text to share. */
export class DaySummary extends Panel {
  readonly #chosen: string | undefined;

  /** With no date it shows today, and goes on to tomorrow at midnight. */
  constructor(date: string | undefined) {
    super();
    this.#chosen = date;
    subscribeWhileConnected(this, [today, minutes, recordChanges('daily/'), recordChanges('practised/')]);
  }

  #whatNext(date: string): TemplateResult {
    if (date !== today.value)
      return html`<a class="button main" href=${siteUrl('daily/')}>${dailiesText.toToday}</a>`;
    const step = nextDaily(date);
    if (step) return html`<a class="button main" href=${siteUrl(step.path)}>${step.label}</a>`;
    return html`<p class="countdown">
      ${dailiesText.tomorrow({ duration: writeDuration(untilTomorrow(new Date())) })}
    </p>`;
  }

  protected override render(): TemplateResult {
    const date = this.#chosen ?? today.value;
    const shared = shareText(date);
    const played = LISTINGS.filter(({ id }) => wasPlayed(id, date, today.value)).length;
    const isWhole = LISTINGS.every(({ id }) => isScored(id, date));
    return html`<section class="card stack ${isWhole ? 'whole-day' : ''}">
      <div class="day-head">
        <h2>
          ${isWhole ? dailiesText.allDone({ all: played }) : dailiesText.progress({ count: played, all: LISTINGS.length })}
        </h2>
        <p>${writeDate(date, 'long')}</p>
      </div>
      ${this.#whatNext(date)}
      <ul class="puzzles">
        ${LISTINGS.map((listing) => row(listing, date))}
      </ul>

      ${shared ? button(controlsText.share, () => openSheet(writeDate(date, 'long'), copyBox(dailiesText.share, shared, { canShare: true })), { kind: date === today.value && !nextDaily(date) ? 'main' : '' }) : nothing}
    </section>`;
  }
}

customElements.define('day-summary', DaySummary);
