import { locale } from '../../i18n/locale.js';
import type { Result } from '../../services/storage/history.js';
import { progressText } from './messages/index.js';

const WINDOW = 10;
const FEWEST_GAMES = 6;

export interface Trend {
  /** How many games each average covers. */
  readonly games: number;
  readonly before: number;
  readonly lately: number;
  readonly direction: 'up' | 'steady' | 'down';
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Sets the latest games beside those before. A change counts only if it is over twice its standard error. */
export function trendOf(scores: readonly number[]): Trend | null {
  if (scores.length < FEWEST_GAMES) return null;
  const games = Math.min(WINDOW, Math.floor(scores.length / 2));
  const groups = [scores.slice(-2 * games, -games), scores.slice(-games)];
  const [before = 0, lately = 0] = groups.map(mean);
  const squares = groups.flatMap((group) => group.map((score) => (score - mean(group)) ** 2));
  const error = Math.sqrt((mean(squares) * 2) / (games - 1));
  const direction = Math.abs(lately - before) <= 2 * error ? 'steady' : lately > before ? 'up' : 'down';
  return { games, before, lately, direction };
}

function oneDecimal(number: number): string {
  return number.toLocaleString(locale(), { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

export function describeTrend(results: readonly Result[]): string {
  // Practice repeats a puzzle that has been seen, so it would flatter.
  const trend = trendOf(results.filter(({ kind }) => kind !== 'practice').map(({ score }) => score));
  if (!trend) return progressText.noTrend({ fewest: FEWEST_GAMES });
  return `${progressText.trends[trend.direction]} ${progressText.averages({ games: trend.games, lately: oneDecimal(trend.lately), before: oneDecimal(trend.before) })}`;
}
