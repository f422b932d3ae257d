// The first thing on the progress page: streaks, and each game's best and trend.
import { emptyState, figure, ICONS } from '@orbit-arcade/elements/design';
import { html, nothing, type TemplateResult } from 'lit';
import type { Listing } from '../../games/contract/listing.js';
import { LISTINGS } from '../../games/listings.js';
import { picture } from '../../games/pictures.js';
import { dayBefore, longestStreak, streakUpTo, writeDate } from '../../lib/dates.js';
import { siteUrl } from '../../lib/site-url.js';
import { today } from '../../lib/today.js';
import { allDailies, streakOf, wasPlayed } from '../../services/storage/dailies.js';
import type { Result } from '../../services/storage/history.js';
import { localStore } from '../../services/storage/local-store.js';
import { navText } from '../../ui/messages/index.js';
import { dayLink } from '../daily/day-link.js';
import { dailiesText, dailyText } from '../daily/messages/index.js';
import { nextDaily } from '../daily/next-daily.js';
import { sparkline } from './chart.js';
import { progressText } from './messages/index.js';
import { nameOfMode } from './mode-name.js';
import { describeTrend } from './trend.js';

const RECENT_GAMES = 30;

function hasAnyDaily(date: string): boolean {
  return LISTINGS.some(({ id }) => wasPlayed(id, date, today.value));
}

function lastWeek(): TemplateResult {
  const dates = [today.value];
  while (dates.length < 7) dates.unshift(dayBefore(dates[0] ?? ''));
  return html`<div class="month">
    ${dates.map((date) => html`<b aria-hidden="true">${writeDate(date, 'weekday')}</b>`)}
    ${dates.map((date) => dayLink(date))}
  </div>`;
}

/** A day counts towards these streaks if any of its puzzles was played. */
function overview(played: number, dates: readonly string[]): TemplateResult {
  const { path, label } = nextDaily(today.value) ?? { path: 'daily/', label: dailyText.seeSummary };
  return html`<section class="card overview" aria-label=${progressText.allGames}>
    <div class="figures">
      ${figure(progressText.streak, streakUpTo(today.value, hasAnyDaily), 'lead')}
      ${figure(progressText.longestStreak, longestStreak(dates))} ${figure(progressText.played, played)}
    </div>
    <div class="stack">
      ${lastWeek()}
      <p class="soft">${progressText.aboutDays}</p>
    </div>
    <div class="row">
      <a class="button main" href=${siteUrl(path)}>${label}</a>
      <a class="button quiet" href=${siteUrl('daily/')}>${dailiesText.pastDays}</a>
    </div>
  </section>`;
}

/** The mode that has been played most lately. Scores of different modes cannot be compared. */
function mostPlayedMode(results: readonly Result[]): string | undefined {
  const recent = results
    .slice(-RECENT_GAMES)
    .map(({ mode }) => mode)
    .reverse();
  const countOf = (mode: string): number => recent.filter((each) => each === mode).length;
  return recent.toSorted((a, b) => countOf(b) - countOf(a))[0];
}

function gameCard(listing: Listing, all: readonly Result[]): TemplateResult {
  const { id, texts } = listing;
  const results = all.filter(({ game }) => game === id);
  const bests = localStore.bests().filter(({ game }) => game === id);
  const mode = mostPlayedMode(results) ?? bests[0]?.mode;
  const ofMode = results.filter((result) => result.mode === mode);
  const best = bests.find((each) => each.mode === mode)?.score;
  const link =
    mode === undefined
      ? html`<a
          class="button quiet"
          href=${siteUrl(`${id}/`)}
          aria-label=${navText.playGame({ game: texts.title })}
          >${navText.play}</a
        >`
      : html`<a
          class="button quiet"
          href="#history=${id}"
          aria-label=${progressText.historyOf({ game: texts.title })}
          >${progressText.tabs.history}</a
        >`;
  return html`<section class="card stack game-summary" aria-label=${texts.title}>
    <header>
      ${picture(id)}
      <h2>${texts.title}</h2>
      ${link}
    </header>
    <div class="figures">
      ${figure(progressText.played, results.length)} ${figure(progressText.streak, streakOf(id, today.value))}
      ${figure(progressText.best, best ?? '–')}
    </div>
    ${ofMode.length > 1 ? sparkline(ofMode.slice(-RECENT_GAMES)) : nothing}
    <p class="soft">
      ${mode === undefined ? progressText.nothingYet : html`<b>${nameOfMode(listing, mode, results)}</b> ${describeTrend(ofMode)}`}
    </p>
  </section>`;
}

export function summary(results: readonly Result[]): TemplateResult {
  const dates = [...new Set(allDailies().map(({ date }) => date))].filter(hasAnyDaily);
  if (results.length + dates.length + localStore.bests().length > 0)
    return html`${overview(results.length, dates)}
      <div class="game-summaries">${LISTINGS.map((listing) => gameCard(listing, results))}</div>`;
  const play = html`<a class="button main" href=${siteUrl(nextDaily(today.value)?.path)}
    >${dailyText.begin}</a
  >`;
  return html`<div class="card">${emptyState(ICONS.chart, progressText.welcome, play)}</div>`;
}
