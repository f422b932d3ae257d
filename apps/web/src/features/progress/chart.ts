import { html, svg, type TemplateResult } from 'lit';
import { locale } from '../../i18n/locale.js';
import type { Result } from '../../services/storage/history.js';
import { progressText } from './messages/index.js';

const MOST_POINTS = 100;

/** The latest scores in the order played. It stretches to any width, so its labels are HTML. */
export function chart(results: readonly Result[]): TemplateResult {
  const shown = results.slice(-MOST_POINTS);
  const top = Math.max(1, ...shown.map(({ score }) => score));
  const points = shown.map(
    ({ score }, index) => `${((index + 0.5) / shown.length) * 100} ${100 - (score / top) * 100}`,
  );
  const day = (result?: Result): string =>
    new Date(result?.at ?? 0).toLocaleDateString(locale(), { dateStyle: 'medium' });
  return html`<div class="chart" role="img" aria-label=${progressText.chart({ count: shown.length })}>
    <div class="scale"><span>${top}</span><span>0</span></div>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      ${svg`<path class="grid" d="M0 0h100M0 50h100M0 100h100" /><path d="M${points.join('L')}" /><path class="dots" d="M${points.join('h0M')}h0" />`}
    </svg>
    <div class="days"><span>${day(shown[0])}</span><span>${day(shown.at(-1))}</span></div>
  </div>`;
}
