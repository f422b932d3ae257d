import { nextPad, padShownAt } from './rules.js';
import { TRAINING_TURNS, type PatternLightState } from './state.js';

export interface PatternLightView {
  /** `watching` is the second before a showing. `right` and `wrong` are the verdicts. */
  readonly phase: 'watching' | 'showing' | 'repeating' | 'right' | 'wrong' | 'over';
  readonly level: number;
  readonly hearts: number;
  /** The pad now shown. */
  readonly lit: number | null;
  /** The right presses so far in this turn. */
  readonly repeated: number;
  readonly reshowsLeft: number;
  /** The lights so far in this showing. */
  readonly shown: number;
  /** After a wrong press: its place in the turn, from 0, and the pad that was right. */
  readonly miss: { readonly place: number; readonly rightPad: number } | null;
  /** Only training has it: how many turns have been taken, and how many it has. */
  readonly turns?: { readonly taken: number; readonly count: number };
}

export interface PatternLightOutcome {
  /** The highest level reached. In training, the highest that was passed. */
  readonly score: number;
}

export function view(state: PatternLightState): PatternLightView {
  const { phase, level, hearts, step, reshowsLeft } = state;
  const lit = phase === 'showing' ? padShownAt(state, step) : null;
  const rightPad = phase === 'wrong' || phase === 'over' ? nextPad(state) : null;
  return {
    phase,
    level,
    hearts,
    lit,
    repeated: phase === 'repeating' ? step : 0,
    reshowsLeft,
    shown: phase === 'showing' ? Math.floor(step / 2) + 1 : 0,
    miss: rightPad === null ? null : { place: step, rightPad },
    ...(state.training && { turns: { taken: state.training.turns, count: TRAINING_TURNS } }),
  };
}

export function outcome({ phase, level, training }: PatternLightState): PatternLightOutcome | null {
  return phase === 'over' ? { score: training?.longest ?? level } : null;
}
