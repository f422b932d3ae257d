import { html, nothing, type TemplateResult } from 'lit';
import { siteUrl } from '../address.js';
import { dateOf, longestStreak } from '../data/calendar.js';
import { allDailies, streakOf } from '../data/dailies.js';
import type { Result } from '../data/history.js';
import { shelf } from '../data/shelf.js';
import type { Listing } from '../games.js';
import { Panel } from '../ui/panel.js';
import { table } from '../ui/table.js';
import { chart } from './chart.js';
import { FEWEST_GAMES, trendOf } from './trend.js';

const VERDICTS = {
  up: 'You are improving.',
  steady: 'You are holding steady.',
  down: 'You have dipped lately.',
};

function describeTrend(results: readonly Result[]): string {
  // Practice repeats a puzzle that has been seen, so it would flatter.
  const trend = trendOf(results.filter(({ kind }) => kind !== 'practice').map(({ score }) => score));
  if (!trend) return `Play ${FEWEST_GAMES} games in this mode to see whether you are improving.`;
  const { direction, games, lately, before } = trend;
  return `${VERDICTS[direction]} Your last ${games} games average ${lately.toFixed(1)}, against ${before.toFixed(1)} for the ${games} before.`;
}

/** One game's figures, bests, chart and replays. */
export class GameProgress extends Panel {
  readonly #listing: Listing;
  readonly #results: readonly Result[];
  #mode: string | undefined;
  #rows = 10;

  constructor(listing: Listing, results: readonly Result[]) {
    super();
    this.#listing = listing;
    this.#results = results;
    this.#mode = results.at(-1)?.mode;
  }

  #history(mode: string): TemplateResult {
    const { id, describeMode, scoreName, trains } = this.#listing;
    const results = this.#results.filter((result) => result.mode === mode);
    const modes = [...new Set(this.#results.map((result) => result.mode))];
    const rows = results
      .slice(-this.#rows)
      .reverse()
      .map((result) => {
        const when = new Date(result.at).toLocaleString(undefined, {
          dateStyle: 'medium',
          timeStyle: 'short',
        });
        const link = html`<a
          href=${siteUrl(`${id}/#history=${result.id}`)}
          aria-label="Watch the game of ${when}"
          >Watch</a
        >`;
        return [result.kind === 'free' ? when : `${when} (${result.kind})`, result.score, link];
      });
    return html`<label
        >Mode<select
          @change=${(event: Event) => this.attempt(() => void (this.#mode = (event.target as HTMLSelectElement).value))}
        >
          ${modes.map((each) => html`<option value=${each} ?selected=${each === mode}>${describeMode(each)}</option>`)}
        </select></label
      >
      ${trains ? html`<p class="trend">${describeTrend(results)}</p>` : nothing} ${chart(results)}
      ${table('Games, newest first', ['When', scoreName, 'Replay'], rows)}
      ${results.length > this.#rows ? html`<button class="button" @click=${() => this.attempt(() => (this.#rows += 100))}>Show more</button>` : nothing}`;
  }

  protected override render(): TemplateResult {
    const { id, title, describeMode, scoreName } = this.#listing;
    const bests = shelf
      .bests()
      .filter(({ game }) => game === id)
      .map(({ mode, score }) => [describeMode(mode), score])
      .sort();
    const figures = {
      'Games played': this.#results.length,
      'Daily streak': streakOf(id, dateOf(new Date())),
      'Longest streak': longestStreak(
        allDailies()
          .filter(({ game }) => game === id)
          .map(({ date }) => date),
      ),
    };
    return html`<section class="box stack" aria-label=${title}>
      <h2>${title}</h2>
      <dl class="figures">
        ${Object.entries(figures).map(
          ([name, value]) =>
            html`<div>
              <dt>${name}</dt>
              <dd>${value}</dd>
            </div>`,
        )}
      </dl>
      ${bests.length > 0 ? table('Bests', ['Mode', scoreName], bests) : nothing}
      ${this.#mode ? this.#history(this.#mode) : html`<p>Nothing yet. <a href=${siteUrl(`${id}/`)}>Play ${title}</a></p>`}
    </section>`;
  }
}

customElements.define('game-progress', GameProgress);
