import {
  accept,
  addedChoiceOf,
  choiceOf,
  oneOf,
  parseFields,
  type OptionTable,
  type Parsed,
} from '@orbit-arcade/game-kit';

const USUAL_START = 3;

/** How a game of PatternLight is set up. */
export interface PatternLightOptions {
  /** `train` is ten turns with no hearts: a light more after a right one, and a light fewer after a miss. Parsed options leave `climb` out. */
  readonly goal?: 'climb' | 'train';
  /** The level at which training starts, 1 to 30. Only training has it. */
  readonly startLevel?: number;
  /** A new sequence each level, or the last one plus a light. */
  readonly sequence: 'fresh' | 'growing';
  readonly order: 'forward' | 'reverse';
  /** 1,000, 700 or 450 ms a light. */
  readonly pace: 'calm' | 'normal' | 'brisk';
  /** Whether each success wins back a heart. */
  readonly regain: boolean;
}

/** PatternLight's options, with their choices and defaults. */
export const PATTERNLIGHT_OPTIONS: OptionTable<PatternLightOptions> = {
  goal: { ...addedChoiceOf(['climb', 'train'], 'climb'), replaces: ['regain'] },
  startLevel: { kind: 'value', ...oneOf([], [1, 30]), fallback: undefined },
  sequence: choiceOf(['fresh', 'growing'], 'fresh'),
  order: choiceOf(['forward', 'reverse'], 'forward'),
  pace: { ...choiceOf(['calm', 'normal', 'brisk'], 'normal'), isPersonal: true },
  regain: choiceOf([false, true], false),
};

export function parseOptions(input: unknown = {}): Parsed<PatternLightOptions> {
  const parsed = parseFields<PatternLightOptions>(input, PATTERNLIGHT_OPTIONS);
  if (!parsed.ok) return parsed;
  const { startLevel = USUAL_START, ...options } = parsed.value;
  return accept(options.goal ? { ...options, regain: false, startLevel } : options);
}
