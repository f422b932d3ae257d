import { parseOptions, type PatternLightOptions } from './options.js';

/** What a mode's name says about its games. */
export interface PatternLightMode extends PatternLightOptions {
  /** Whether a scoreboard ranks it. Every mode is ranked. */
  readonly isRanked: boolean;
}

export function modeOf({ sequence, order, pace, regain }: PatternLightOptions): string {
  return `${sequence}-${order}-${pace}${regain ? '-regain' : ''}`;
}

/** Reads a mode such as `fresh-forward-normal`. It gives `null` for one that this version does not know. */
export function readPatternLightMode(mode: string): PatternLightMode | null {
  const [sequence, order, pace, regain] = mode.split('-');
  const parsed = parseOptions({ sequence, order, pace, regain: regain === 'regain' });
  if (!parsed.ok || modeOf(parsed.value) !== mode) return null;
  return { ...parsed.value, isRanked: true };
}
