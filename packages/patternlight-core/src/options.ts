import { oneOf, parseFields, type Parsed } from '@orbit-arcade/game-kit';

export interface PatternLightOptions {
  /** A new sequence each level, or the last one plus a light. */
  readonly sequence: 'fresh' | 'growing';
  readonly order: 'forward' | 'reverse';
  /** 1,000, 700 or 450 ms a light. */
  readonly pace: 'calm' | 'normal' | 'brisk';
  /** Whether each success wins back a heart. */
  readonly regain: boolean;
}

export function parseOptions(input: unknown = {}): Parsed<PatternLightOptions> {
  return parseFields<PatternLightOptions>(input, {
    sequence: { ...oneOf(['fresh', 'growing']), fallback: 'fresh' },
    order: { ...oneOf(['forward', 'reverse']), fallback: 'forward' },
    pace: { ...oneOf(['calm', 'normal', 'brisk']), fallback: 'normal' },
    regain: { ...oneOf([false, true]), fallback: false },
  });
}

export function modeOf({ sequence, order, pace, regain }: PatternLightOptions): string {
  return `${sequence}-${order}-${pace}${regain ? '-regain' : ''}`;
}
