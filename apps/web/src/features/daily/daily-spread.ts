import { figure } from '@orbit-arcade/elements/design';
import { html, nothing, type TemplateResult } from 'lit';
import type { Listing } from '../../games/contract/listing.js';
import {
  allDailies,
  dailyResult,
  seriesHere,
  streakOf,
  type DailyResult,
} from '../../services/storage/dailies.js';
import { dailyText } from './messages/index.js';

/** The player's streak, and how all their first tries at a game have gone, with a date's own bar marked. */
export function dailySpread({ id, spread }: Listing, date: string): TemplateResult {
  const barOf = (result: DailyResult | undefined): number =>
    typeof result === 'number' ? spread.findLastIndex((least) => result >= least) : -1;
  const played = allDailies().filter(({ game }) => game === seriesHere(id));
  const counts = spread.map((_, bar) => played.filter(({ result }) => barOf(result) === bar).length);
  const bars = spread.map((least, bar) => {
    const count = counts[bar] ?? 0;
    const isThis = bar === barOf(dailyResult(id, date));
    return html`<li
      class=${isThis ? 'this' : ''}
      aria-current=${isThis || nothing}
      .style=${`--share:${count / Math.max(1, ...counts)}`}
    >
      <span class="unseen">${dailyText.bar({ least, count })}</span>
      <b aria-hidden="true">${count || ''}</b><i></i><small aria-hidden="true">${least}+</small>
    </li>`;
  });
  return html`${figure(dailyText.streak, streakOf(id, date))}
    <ol aria-label=${dailyText.spread}>
      ${bars}
    </ol>`;
}
