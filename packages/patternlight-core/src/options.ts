import { choiceOf, parseFields, type OptionTable, type Parsed } from '@orbit-arcade/game-kit';

/** How a game of PatternLight is set up. */
export interface PatternLightOptions {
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
  sequence: choiceOf(['fresh', 'growing'], 'fresh'),
  order: choiceOf(['forward', 'reverse'], 'forward'),
  pace: { ...choiceOf(['calm', 'normal', 'brisk'], 'normal'), isPersonal: true },
  regain: choiceOf([false, true], false),
};

export function parseOptions(input: unknown = {}): Parsed<PatternLightOptions> {
  return parseFields<PatternLightOptions>(input, PATTERNLIGHT_OPTIONS);
}
