import { html, nothing, type TemplateResult } from 'lit';
import { labelOf, type Listing } from '../../games/contract/listing.js';
import { locale } from '../../i18n/locale.js';
import { longestStreak } from '../../lib/dates.js';
import { siteUrl } from '../../lib/site-url.js';
import { subscribeWhileConnected } from '../../lib/store.js';
import { today } from '../../lib/today.js';
import { allDailies, seriesHere, streakOf, wasPlayed } from '../../services/storage/dailies.js';
import type { History, Result } from '../../services/storage/history.js';
import { localStore, recordChanges } from '../../services/storage/local-store.js';
import { titleOf } from '../../services/storage/titles.js';
import { controlsText, navText } from '../../ui/messages/index.js';
import { Panel, valueOf } from '../../ui/panel.js';
import { table } from '../../ui/table.js';
import { chart } from './chart.js';
import { progressText } from './messages/index.js';
import { FEWEST_GAMES, trendOf } from './trend.js';

const FIRST_ROWS = 10;
const MORE_ROWS = 100;

function oneDecimal(number: number): string {
  return number.toLocaleString(locale(), { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

function describeTrend(results: readonly Result[]): string {
  // Practice repeats a puzzle that has been seen, so it would flatter.
  const trend = trendOf(results.filter(({ kind }) => kind !== 'practice').map(({ score }) => score));
  if (!trend) return progressText.noTrend({ fewest: FEWEST_GAMES });
  return `${progressText.trends[trend.direction]} ${progressText.averages({ games: trend.games, lately: oneDecimal(trend.lately), before: oneDecimal(trend.before) })}`;
}

/** One game's figures, bests, chart and replays. */
class GameProgress extends Panel {
  static override properties = {
    listing: {},
    history: {},
    chosenMode: { state: true },
    rows: { state: true },
  };
  declare listing: Listing;
  declare history: History;
  declare private chosenMode: string | undefined;
  declare private rows: number;

  constructor() {
    super();
    this.rows = FIRST_ROWS;
    subscribeWhileConnected(this, [
      today,
      recordChanges('best/'),
      recordChanges('daily/'),
      recordChanges('title/'),
    ]);
  }

  #nameOf(mode: string): string {
    const { id, describeMode } = this.listing;
    // A list whose first game was practice is the missed words of another game.
    const isMissedWords = this.history.results.find((result) => result.mode === mode)?.kind === 'practice';
    return describeMode(mode, titleOf(id, mode) ?? (isMissedWords ? progressText.missedWords : undefined));
  }

  #row({ id, at, kind, score }: Result): unknown[] {
    const when = new Date(at).toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'short' });
    const link = html`<a
      href=${siteUrl(`${this.listing.id}/#history=${id}`)}
      aria-label=${progressText.watchOf({ when })}
      >${controlsText.watch}</a
    >`;
    return [
      kind === 'free' ? when : progressText.whenAndKind({ when, kind: labelOf(progressText.kinds, kind) }),
      score,
      this.history.withReplay.has(id) ? link : progressText.replayRemoved,
    ];
  }

  #games(all: readonly Result[]): TemplateResult {
    const { showsTrend, texts } = this.listing;
    const modes = [...new Set(all.map(({ mode }) => mode))];
    const shownMode = modes.find((mode) => mode === this.chosenMode) ?? all.at(-1)?.mode;
    const results = all.filter(({ mode }) => mode === shownMode);
    const rows = results
      .slice(-this.rows)
      .reverse()
      .map((result) => this.#row(result));
    const options = modes.map(
      (mode) => html`<option value=${mode} .selected=${mode === shownMode}>${this.#nameOf(mode)}</option>`,
    );
    const more = html`<button class="button" @click=${() => (this.rows += MORE_ROWS)}>
      ${progressText.more}
    </button>`;
    return html`<label
        >${progressText.mode}<select @change=${(event: Event) => (this.chosenMode = valueOf(event))}>
          ${options}
        </select></label
      >
      ${showsTrend ? html`<p class="trend">${describeTrend(results)}</p>` : nothing}
      ${results.length > 1 ? chart(results) : nothing}
      ${table(progressText.games, [progressText.when, texts.scoreName, progressText.replay], rows)}
      ${results.length > this.rows ? more : nothing}`;
  }

  #figures(played: number): TemplateResult[] {
    const { id } = this.listing;
    const dates = allDailies().flatMap(({ game, date }) =>
      game === seriesHere(id) && wasPlayed(id, date, today.value) ? date : [],
    );
    const figures = [
      [progressText.played, played],
      [progressText.streak, streakOf(id, today.value)],
      [progressText.longestStreak, longestStreak(dates)],
    ];
    return figures.map(
      ([name, value]) =>
        html`<div>
          <dt>${name}</dt>
          <dd>${value}</dd>
        </div>`,
    );
  }

  protected override render(): TemplateResult {
    const { id } = this.listing;
    const { title, scoreName } = this.listing.texts;
    const results = this.history.results.filter(({ game }) => game === id);
    const bests = localStore
      .bests()
      .filter(({ game }) => game === id)
      .map(({ mode, score }) => [this.#nameOf(mode), score])
      .sort();
    const hasDailies = allDailies().some(({ game }) => game === seriesHere(id));
    if (results.length === 0 && bests.length === 0 && !hasDailies) {
      return html`<section class="box one-line" aria-label=${title}>
        <h2>${title}</h2>
        <p>${progressText.nothingYet}</p>
        <a href=${siteUrl(`${id}/`)} aria-label=${navText.playGame({ game: title })}>${navText.play}</a>
      </section>`;
    }
    return html`<section class="box stack" aria-label=${title}>
      <h2>${title}</h2>
      <dl class="figures">${this.#figures(results.length)}</dl>
      ${bests.length > 0 ? table(progressText.bests, [progressText.mode, scoreName], bests) : nothing}
      ${results.length > 0 ? this.#games(results) : nothing}
    </section>`;
  }
}

customElements.define('game-progress', GameProgress);
