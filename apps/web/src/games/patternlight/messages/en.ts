import type { PatternLightOptions } from '@orbit-arcade/patternlight-core';

export const patternlight = {
  title: 'PatternLight',
  scale: 'Full marks are for getting through {count} levels.',
  tagline: 'Watch the lights, then repeat the pattern.',
  description:
    'Watch four pads light up, then repeat the order. A free game that keeps your memory in shape.',
  scoreName: 'Level',
  scoreInSentence: 'level',
  options: { sequence: 'Sequence', order: 'Order', pace: 'Pace', regain: 'Win back hearts' } satisfies Record<
    keyof PatternLightOptions,
    string
  >,
  values: {
    fresh: 'New each level',
    growing: 'Growing',
    forward: 'In order',
    reverse: 'Backwards',
    calm: 'Calm',
    normal: 'Normal',
    brisk: 'Brisk',
    false: 'Off',
    true: 'On',
  },
  level: 'Level {level}',
  boast: '🔴🟡🟢🔵 Level {level}',
  modes: {
    fresh: 'Classic',
    growing: 'Growing sequence',
    reverse: 'backwards',
    calm: 'calm pace',
    brisk: 'brisk pace',
    regain: 'hearts come back',
  },
} as const;
