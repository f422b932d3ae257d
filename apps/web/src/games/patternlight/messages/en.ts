import type { PatternLightOptions } from '@orbit-arcade/patternlight-core';

export const patternlight = {
  title: 'PatternLight',
  scale: 'Full marks are for getting through {count} levels.',
  tagline: 'Watch the lights, then repeat the pattern.',
  description: 'Watch four pads light up, then repeat the order. A free memory game for all ages.',
  scoreName: 'Level',
  scoreInSentence: 'level',
  options: { sequence: 'Lights', order: 'Order', pace: 'Speed', regain: 'Win back hearts' } satisfies Record<
    keyof PatternLightOptions,
    string
  >,
  values: {
    fresh: 'New each level',
    growing: 'Same, plus one',
    forward: 'In order',
    reverse: 'Backwards',
    calm: 'Slow',
    normal: 'Normal',
    brisk: 'Fast',
    false: 'Off',
    true: 'On',
  },
  level: 'Level {level}',
  boast: '🔴🟡🟢🔵 Level {level}',
  modes: {
    fresh: 'Classic',
    growing: 'Same lights, plus one',
    reverse: 'backwards',
    calm: 'slow',
    brisk: 'fast',
    regain: 'hearts come back',
  },
} as const;
