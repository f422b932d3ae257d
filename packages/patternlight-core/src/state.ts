import type { PatternLightOptions } from './options.js';

export const HEARTS = 3;
export const RESHOWS = 3;
export const TRAINING_TURNS = 10;

export interface Progress {
  readonly options: PatternLightOptions;
  readonly seed: string;
  readonly level: number;
  readonly hearts: number;
  readonly reshowsLeft: number;
  /** How many showings have begun. */
  readonly showings: number;
  readonly pads: readonly number[];
  /** While showing, the lights and gaps that have passed. While repeating, the right presses so far. */
  readonly step: number;
  /** The pad of the last wrong press. */
  readonly wrongPad?: number;
  /** Only training has it: the turns that have been taken, and the most lights that were repeated in one. */
  readonly training?: { readonly turns: number; readonly longest: number };
  /** When time alone moves the phase on. */
  readonly until: number | null;
}

/** Plain JSON. Its fields hold the sequence and are not part of the interface: read `view`. */
export type PatternLightState =
  | (Progress & { readonly phase: 'watching' | 'showing' | 'repeating' | 'right' | 'wrong' })
  | (Progress & { readonly phase: 'over' });
