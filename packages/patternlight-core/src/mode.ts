import { parseOptions, type PatternLightOptions } from './options.js';

/** What a mode's name says about its games. */
export interface PatternLightMode extends PatternLightOptions {
  /** Whether a scoreboard ranks it. Training is not, as each player starts it at a level of their own. */
  readonly isRanked: boolean;
}

export function modeOf({ goal, sequence, order, pace, regain }: PatternLightOptions): string {
  return [sequence, order, pace, regain && 'regain', goal].filter(Boolean).join('-');
}

/** Reads a mode such as `fresh-forward-normal`. It gives `null` for one that this version does not know. */
export function readPatternLightMode(mode: string): PatternLightMode | null {
  const [sequence, order, pace, last] = mode.split('-');
  const parsed = parseOptions({
    sequence,
    order,
    pace,
    regain: last === 'regain',
    goal: last === 'train' ? last : 'climb',
  });
  if (!parsed.ok || modeOf(parsed.value) !== mode) return null;
  return { ...parsed.value, isRanked: !parsed.value.goal };
}
