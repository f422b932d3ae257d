import { html, type TemplateResult } from 'lit';
import { locale } from '../../i18n/locale.js';
import type { Result } from '../../services/storage/history.js';
import { progressText } from './messages/index.js';

const MOST_POINTS = 100;

function topOf(results: readonly Result[]): number {
  return Math.max(1, ...results.map(({ score }) => score));
}

/** Scores in the order played, from 0 up. It stretches to any size. */
export function sparkline(results: readonly Result[]): TemplateResult {
  const top = topOf(results);
  const points = results.map(
    ({ score }, index) => `${(index / (results.length - 1)) * 100} ${100 - (score / top) * 100}`,
  );
  return html`<svg class="sparkline" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    <path class="area" d="M0 100L${points.join('L')}V100z" />
    <path d="M${points.join('L')}" />
    <path class="latest" d="M${points.at(-1)}h0" />
  </svg>`;
}

/** The latest scores, with their scale and their dates. */
export function chart(results: readonly Result[]): TemplateResult {
  const shown = results.slice(-MOST_POINTS);
  const day = (result?: Result): string =>
    new Date(result?.at ?? 0).toLocaleDateString(locale(), { dateStyle: 'medium' });
  return html`<div class="chart soft" role="img" aria-label=${progressText.chart({ count: shown.length })}>
    <div class="scale"><span>${topOf(shown)}</span><span>0</span></div>
    ${sparkline(shown)}
    <div class="days"><span>${day(shown[0])}</span><span>${day(shown.at(-1))}</span></div>
  </div>`;
}
