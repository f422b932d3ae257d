import { html, nothing, type TemplateResult } from 'lit';
import { labelOf, type Listing } from '../../games/listing/listing.js';
import { locale } from '../../i18n/locale.js';
import { longestStreak } from '../../lib/dates.js';
import { siteUrl } from '../../lib/site-url.js';
import { follow } from '../../lib/store.js';
import { today } from '../../lib/today.js';
import { allDailies, seriesHere, streakOf, wasPlayed } from '../../services/storage/dailies.js';
import type { History, Result } from '../../services/storage/history.js';
import { records, shelf } from '../../services/storage/local-store.js';
import { titleOf } from '../../services/storage/titles.js';
import { text } from '../../texts/index.js';
import { Panel, valueOf } from '../../ui/panel.js';
import { table } from '../../ui/table.js';
import { chart } from './chart.js';
import { FEWEST_GAMES, trendOf } from './trend.js';

const FIRST_ROWS = 10;
const MORE_ROWS = 100;
const texts = text.progress;

function describeTrend(results: readonly Result[]): string {
  // Practice repeats a puzzle that has been seen, so it would flatter.
  const trend = trendOf(results.filter(({ kind }) => kind !== 'practice').map(({ score }) => score));
  if (!trend) return texts.noTrend(FEWEST_GAMES);
  return `${texts.trends[trend.direction]} ${texts.averages(trend.games, trend.lately, trend.before)}`;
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
    follow(this, [today, records('best/'), records('daily/'), records('title/')]);
  }

  #nameOf(mode: string): string {
    const { id, describeMode } = this.listing;
    // A list whose first game was practice is the missed words of another game.
    const isMissedWords = this.history.results.find((result) => result.mode === mode)?.kind === 'practice';
    return describeMode(mode, titleOf(id, mode) ?? (isMissedWords ? texts.missedWords : undefined));
  }

  #row({ id, at, kind, score }: Result): unknown[] {
    const when = new Date(at).toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'short' });
    const link = html`<a
      href=${siteUrl(`${this.listing.id}/#history=${id}`)}
      aria-label=${texts.watchOf(when)}
      >${text.controls.watch}</a
    >`;
    return [
      kind === 'free' ? when : texts.whenAndKind(when, labelOf(texts.kinds, kind)),
      score,
      this.history.withReplay.has(id) ? link : texts.replayRemoved,
    ];
  }

  #games(all: readonly Result[]): TemplateResult {
    const {
      trains,
      texts: { scoreName },
    } = this.listing;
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
    const more = html`<button class="button" @click=${() => (this.rows += MORE_ROWS)}>${texts.more}</button>`;
    return html`<label
        >${texts.mode}<select @change=${(event: Event) => (this.chosenMode = valueOf(event))}>
          ${options}
        </select></label
      >
      ${trains ? html`<p class="trend">${describeTrend(results)}</p>` : nothing}
      ${results.length > 1 ? chart(results) : nothing}
      ${table(texts.games, [texts.when, scoreName, texts.replay], rows)}
      ${results.length > this.rows ? more : nothing}`;
  }

  #figures(played: number): TemplateResult[] {
    const { id } = this.listing;
    const dates = allDailies().flatMap(({ game, date }) =>
      game === seriesHere(id) && wasPlayed(id, date, today.value) ? date : [],
    );
    const figures = [
      [texts.played, played],
      [texts.streak, streakOf(id, today.value)],
      [texts.longestStreak, longestStreak(dates)],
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
    const {
      id,
      texts: { title, scoreName },
    } = this.listing;
    const results = this.history.results.filter(({ game }) => game === id);
    const bests = shelf
      .bests()
      .filter(({ game }) => game === id)
      .map(({ mode, score }) => [this.#nameOf(mode), score])
      .sort();
    const hasDailies = allDailies().some(({ game }) => game === seriesHere(id));
    if (results.length === 0 && bests.length === 0 && !hasDailies) {
      return html`<section class="box one-line" aria-label=${title}>
        <h2>${title}</h2>
        <p>${texts.nothingYet}</p>
        <a href=${siteUrl(`${id}/`)} aria-label=${text.home.playGame(title)}>${text.home.play}</a>
      </section>`;
    }
    return html`<section class="box stack" aria-label=${title}>
      <h2>${title}</h2>
      <dl class="figures">${this.#figures(results.length)}</dl>
      ${bests.length > 0 ? table(texts.bests, [texts.mode, scoreName], bests) : nothing}
      ${results.length > 0 ? this.#games(results) : nothing}
    </section>`;
  }
}

customElements.define('game-progress', GameProgress);
